//! Draws lines of text as a DOS screen would. Colours and cursor moves are obeyed, and every other
//! code ends here.

use std::collections::BTreeMap;

use vte::{Params, Parser, Perform};

use super::inks::Inks;
use super::origin::Origin;
use super::pen::Pen;
use super::picture::{Picture, Symbol};
use crate::basic::colors::Style;
use crate::formats::notes::Mistake;
use crate::glyphs;

pub const TAB_STOP: u16 = 8;
/// What DOS shows for the bytes 1 to 31.
pub const LOW_GLYPHS: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
/// Enough to measure any picture that someone meant to use.
const MOST_SYMBOLS: usize = 250_000;

#[derive(Default)]
pub struct Canvas {
    pub inks: Inks,
    origin: Origin,
    pen: Pen,
    /// Spaces too, as `@paint` may give them a background.
    symbols: BTreeMap<(u16, u16), Symbol>,
    row: u16,
    column: u16,
    saved: (u16, u16),
    line: u32,
}

impl Canvas {
    pub fn new(origin: Origin, inks: Inks) -> Self {
        Self { origin, inks, ..Self::default() }
    }

    pub fn draw_line(&mut self, line: &str, number: usize) -> Result<(), Mistake> {
        self.line = number as u32;
        // With codes, a space at the end may have a colour.
        let line = if self.origin.has_codes { line } else { line.trim_end() };
        // A parser to a line, so that a code which never ends spoils no more than that.
        Parser::new().advance(self, line.as_bytes());
        (self.row, self.column) = (self.row.saturating_add(1), 0);
        if self.symbols.len() >= MOST_SYMBOLS {
            let cause =
                format!("the picture has over {MOST_SYMBOLS} characters, which is far too large");
            return Err(Mistake::at(number, 1, cause));
        }
        Ok(())
    }

    pub fn paint(&mut self, place: (u16, u16), style: Style) {
        self.symbols.entry(place).and_modify(|symbol| symbol.style = style);
    }

    /// How many rows have been drawn, blank ones included.
    pub fn rows(&self) -> u16 {
        self.symbols
            .last_key_value()
            .map_or(0, |(&(row, _), _)| row.saturating_add(1))
            .max(self.row)
    }

    /// Leaves the canvas blank.
    pub fn take(&mut self) -> Picture {
        (self.row, self.saved) = (0, (0, 0));
        std::mem::take(&mut self.symbols)
            .into_values()
            .filter(|symbol| !symbol.is_blank())
            .collect()
    }

    fn wrap_if_due(&mut self) {
        if self.origin.wraps_at.is_some_and(|columns| self.column >= columns) {
            (self.row, self.column) = (self.row.saturating_add(1), 0);
        }
    }

    fn add_accent(&mut self, accent: char) {
        let before = self.symbols.range_mut((self.row, 0)..(self.row, self.column)).next_back();
        if let Some(free) =
            before.and_then(|(_, symbol)| symbol.accents.iter_mut().find(|it| it.is_none()))
        {
            *free = Some(accent);
        }
    }
}

impl Perform for Canvas {
    fn print(&mut self, c: char) {
        let c = if c == '\x7F' { '⌂' } else { c };
        if glyphs::is_command(c) || self.symbols.len() >= MOST_SYMBOLS {
            return;
        }
        if glyphs::cells(c) == 0 {
            return self.add_accent(c);
        }
        self.wrap_if_due();
        let (style, is_visible) = self.pen.style(self.inks.style_of(c), self.origin.blink);
        let Self { row, column, line, .. } = *self;
        let glyph = if is_visible { c } else { ' ' };
        let accents = Default::default();
        self.symbols.insert((row, column), Symbol { row, column, glyph, accents, style, line });
        self.column = column.saturating_add(glyphs::cells(c) as u16);
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            0 => self.print(' '),
            b'\t' => (self.column % TAB_STOP..TAB_STOP).for_each(|_| self.print(' ')),
            // Among codes, these two are the bell and backspace.
            7 | 8 if self.origin.has_codes => {}
            _ => LOW_GLYPHS
                .chars()
                .nth(usize::from(byte) - 1)
                .into_iter()
                .for_each(|c| self.print(c)),
        }
    }

    fn csi_dispatch(&mut self, params: &Params, private: &[u8], is_cut_short: bool, action: char) {
        if is_cut_short || !private.is_empty() {
            return;
        }
        if action == 'm' {
            return self.pen.set(params);
        }
        if matches!(action, 'A'..='D' | 's') {
            self.wrap_if_due();
        }
        let number = |at| params.iter().nth(at).map_or(1, |param: &[u16]| param[0].max(1));
        let (row, column, count) = (self.row, self.column, number(0));
        let last_column = self.origin.wraps_at.map_or(u16::MAX, |columns| columns - 1);
        (self.row, self.column) = match action {
            'A' => (row.saturating_sub(count), column),
            'B' => (row.saturating_add(count), column),
            'C' => (row, column.saturating_add(count).min(last_column.saturating_add(1))),
            'D' => (row, column.saturating_sub(count)),
            'E' => (row.saturating_add(count), 0),
            'F' => (row.saturating_sub(count), 0),
            'G' => (row, last_column.min(count - 1)),
            'd' => (count - 1, column),
            'H' | 'f' => (count - 1, last_column.min(number(1) - 1)),
            's' => return self.saved = (row, column),
            'u' => self.saved,
            _ => return,
        };
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        match (intermediates, action) {
            ([], b'7') => self.saved = (self.row, self.column),
            ([], b'8') => (self.row, self.column) = self.saved,
            _ => {}
        }
    }
}
