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
        for column in
            (0..new.len()).filter(|&column| old.is_none_or(|old| is_stale(old, new, column)))
        {
            // A few spaces are shorter than a jump over them.
            let gap = at
                .map(|at| at..column)
                .filter(|gap| gap.len() < 6 && new[gap.clone()].iter().all(Cell::is_space));
            if gap.is_none() {
                add(text, MoveTo(column as u16, row as u16));
            }
            new[gap.map_or(column, |gap| gap.start)..=column]
                .iter()
                .for_each(|cell| self.put(text, cell));
            at = Some(column + 1);
        }
    }

    fn put(&mut self, text: &mut String, cell: &Cell) {
        let suits = |style: Style| {
            style == cell.style || (cell.is_space() && style.paper == cell.style.paper)
        };
        if !self.style.is_some_and(suits) {
            self.palette.change(self.style.replace(cell.style), cell.style, text);
        }
        text.extend(cell.chars());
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
