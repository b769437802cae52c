//! Works out the bytes that turn what the terminal shows into what it should show.

use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, SetAttribute};

use super::palette::{Depth, Palette};
use crate::basic::colors::Style;
use crate::basic::screen::{Cell, Screen};

pub struct Painter {
    palette: Palette,
    shown: Option<Screen>,
    style: Option<Style>,
}

impl Painter {
    pub fn new(depth: Depth) -> Self {
        Self { palette: Palette::new(depth), shown: None, style: None }
    }

    /// Makes the next painting a whole one.
    pub fn forget(&mut self) {
        (self.shown, self.style) = (None, None);
    }

    pub fn changes_to(&mut self, view: Screen) -> String {
        let shown = self.shown.take().filter(|shown| shown.size() == view.size());
        let mut cells = String::new();
        let mut shown_rows = shown.iter().flat_map(Screen::rows);
        for (row, new) in view.rows().enumerate() {
            self.paint_row(&mut cells, row, new, shown_rows.next());
        }
        drop(shown_rows);

        let mut text = String::new();
        let cursor = shown.as_ref().map(|shown| shown.cursor);
        if !cells.is_empty() || cursor != Some(view.cursor) {
            if cursor.is_none() {
                add(&mut text, SetAttribute(Attribute::Reset));
            }
            if cursor != Some(None) {
                add(&mut text, Hide);
            }
            text.push_str(&cells);
            if let Some((row, column)) = view.cursor {
                add(&mut text, MoveTo(column as u16 - 1, row as u16 - 1));
                add(&mut text, Show);
            }
        }
        self.shown = Some(view);
        text
    }

    fn paint_row(&mut self, text: &mut String, row: usize, new: &[Cell], old: Option<&[Cell]>) {
        if old == Some(new) {
            return;
        }
        // Where the terminal's cursor is, if it is in this row.
        let mut at: Option<usize> = None;
        for (column, cell) in new.iter().enumerate() {
            if old.is_some_and(|old| !is_stale(old, new, column)) {
                continue;
            }
            match at.replace(column + 1).map(|at| &new[at..column]) {
                Some([]) => {}
                // A few spaces are shorter than a jump over them.
                Some(gap) if gap.len() < 6 && gap.iter().all(Cell::is_space) => {
                    gap.iter().for_each(|space| self.put(text, space))
                }
                _ => add(text, MoveTo(column as u16, row as u16)),
            }
            self.put(text, cell);
        }
    }

    fn put(&mut self, text: &mut String, cell: &Cell) {
        // A space has no ink, so any will do.
        if cell.is_space() && self.style.is_some_and(|style| style.paper == cell.style.paper) {
            return text.push(' ');
        }
        if self.style != Some(cell.style) {
            self.palette.change(self.style.replace(cell.style), cell.style, text);
        }
        cell.chars().for_each(|c| text.push(c));
    }
}

/// In some fonts a block overhangs its cell, and would leave a sliver in the space beside it.
fn is_stale(old: &[Cell], new: &[Cell], column: usize) -> bool {
    let lost_block =
        |at: usize| old[at] != new[at] && old[at].chars().any(|c| ('▀'..='▓').contains(&c));
    old[column] != new[column]
        || (new[column].is_space()
            && (column.saturating_sub(1)..new.len().min(column + 2)).any(lost_block))
}

fn add(text: &mut String, command: impl Command) {
    // Writing to a string can't fail.
    let _ = command.write_ansi(text);
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use proptest::prelude::*;

    use super::*;
    use crate::basic::colors::Color;
    use crate::basic::screen::Size;
    use crate::basic::section::Section;

    const SIZE: Size = Size { columns: 14, rows: 3 };

    fn emulator() -> vt100::Parser {
        let cells = |count| NonZeroU16::new(count as u16).unwrap();
        vt100::Parser::new(cells(SIZE.rows), cells(SIZE.columns), 0)
    }

    #[test]
    fn the_spaces_beside_a_block_that_has_gone_are_painted_again() {
        let changes_after = |c: &str| {
            let (mut painter, mut view) = (Painter::new(Depth::NoColor), Screen::new(SIZE));
            painter.changes_to(view.locate(1, 5).print(c).clone());
            painter.changes_to(view.locate(1, 5).print("x").clone())
        };
        assert_eq!(changes_after("█"), "\x1b[1;4H x ");
        assert_eq!(changes_after("a"), "\x1b[1;5Hx");
    }

    #[derive(Clone, Debug)]
    enum Stroke {
        Print(String, Style),
        Clear,
        ShowCursor,
        Cls,
    }

    fn stroke() -> impl Strategy<Value = (usize, usize, Stroke)> {
        let color = || prop::sample::select(Color::all().to_vec());
        let paper = prop_oneof![Just(Color::all()[0]), color()];
        let print = ("([ab █▄é日]|о\u{301}){1,6}", color(), paper)
            .prop_map(|(text, ink, paper)| Stroke::Print(text, Style { ink, paper }));
        let stroke = prop_oneof![
            12 => print,
            2 => Just(Stroke::Clear),
            2 => Just(Stroke::ShowCursor),
            1 => Just(Stroke::Cls),
        ];
        (1..=SIZE.rows, 1..=SIZE.columns, stroke)
    }

    fn assert_shows(terminal: &vt100::Screen, view: &Screen) {
        let rgb = |color: Color| {
            let [red, green, blue] = color.rgb();
            vt100::Color::Rgb(red, green, blue)
        };
        for (cells, row) in view.rows().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                let (shown, text) =
                    (terminal.cell(row, column).unwrap(), String::from_iter(cell.chars()));
                assert_eq!(shown.contents(), text, "at {row}, {column}");
                assert!(text.is_empty() || shown.bgcolor() == rgb(cell.style.paper));
                assert!(text.trim().is_empty() || shown.fgcolor() == rgb(cell.style.ink));
            }
        }
        let (row, column) = terminal.cursor_position();
        let cursor = (usize::from(row) + 1, usize::from(column) + 1);
        assert_eq!((!terminal.hide_cursor()).then_some(cursor), view.cursor);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(400))]

        #[test]
        fn a_terminal_shows_each_screen_whatever_it_showed_before(
            paintings in prop::collection::vec(prop::collection::vec(stroke(), 0..5), 1..8),
        ) {
            let (mut painter, mut terminal) = (Painter::new(Depth::TrueColor), emulator());
            let mut view = Screen::new(SIZE);
            for strokes in paintings {
                for (row, column, stroke) in strokes {
                    view.locate(row, column);
                    match stroke {
                        Stroke::Print(text, style) => _ = view.color(style).print(&text),
                        Stroke::Clear => view.clear(Section { top: row, left: column, bottom: row, right: column }),
                        Stroke::ShowCursor => view.show_cursor(),
                        Stroke::Cls => view.cls(),
                    }
                }
                terminal.process(painter.changes_to(view.clone()).as_bytes());
                assert_shows(terminal.screen(), &view);
                prop_assert_eq!(painter.changes_to(view.clone()), "");
            }
        }
    }
}
