//! A history: a line for each finished round. Every later release must read versions 1 and 2,
//! whatever a spreadsheet has done to them.

mod append;
mod columns;
mod dates;
mod two_orders;

use std::borrow::Cow;

use super::csv::{self, MOST_COLUMNS, SEPARATORS, Splitter};
use super::text;
use crate::rules::record::Record;
pub use append::{addition, in_utf8};
use columns::{Columns, IN_VERSION_1};
pub use dates::respell_dates;
use two_orders::{Judge, Reading};

/// How often a row may have been taken for a single cell, and quoted for it.
const MOST_WRAPPINGS: usize = 3;
const MOST_WAITING: usize = 5000;

/// Calls `add` for each round, and gives back the numbers of the lines passed over.
pub fn read(bytes: &[u8], mut add: impl FnMut(Record)) -> Vec<usize> {
    let (mut reader, mut passed_over) = (HistoryReader::default(), Vec::new());
    // A row in doubt is settled by those around it, so under such a header all wait their turn.
    let (mut waiting, mut judge) = (Vec::new(), Judge::default());
    for (line, number) in text::salvage(bytes).lines().zip(1..) {
        let is_in_order = reader.columns.are_as_written() && waiting.is_empty();
        match reader.line(line) {
            Some(Row::Round(Reading::Sure(record))) if is_in_order => add(record),
            Some(Row::Round(reading)) => waiting.push(reading),
            Some(Row::Other) => {}
            None => passed_over.push(number),
        }
        if waiting.len() == MOST_WAITING {
            judge.settle(std::mem::take(&mut waiting), &mut add);
        }
    }
    judge.settle(waiting, &mut add);
    passed_over
}

enum Row {
    Round(Reading),
    /// A header, or a blank.
    Other,
}

/// Reads each line by itself, since the game adds its own to a spreadsheet's copy.
struct HistoryReader {
    splitters: [Splitter; SEPARATORS.len()],
    columns: Columns,
    /// That of the last header, or else of the first round.
    separator: Option<char>,
}

impl Default for HistoryReader {
    fn default() -> Self {
        Self {
            splitters: SEPARATORS.map(Splitter::new),
            columns: Columns::first(IN_VERSION_1),
            separator: None,
        }
    }
}

impl HistoryReader {
    fn line(&mut self, line: &str) -> Option<Row> {
        let mut line = Cow::from(line.trim_matches(['\0', '\x1A']));
        for _ in 0..=MOST_WRAPPINGS {
            // Spreadsheets pad short rows, with a separator that may not be the row's own.
            let row = line.trim_end_matches(SEPARATORS);
            if row.trim_matches([',', ';', '\t', ' ', '"']).is_empty() || row.starts_with("sep=") {
                return Some(Row::Other);
            }
            if let Some(understood) = self.row(row) {
                return Some(understood);
            }
            line = csv::unwrapped(row.starts_with('"').then_some(row)?).into();
        }
        None
    }

    fn row(&mut self, row: &str) -> Option<Row> {
        for (splitter, separator) in self.splitters.iter_mut().zip(SEPARATORS) {
            let cells: Vec<_> = splitter.cells(row).take(MOST_COLUMNS).collect();
            if let Some(reading) = Reading::of(&cells, &self.columns) {
                self.separator.get_or_insert(separator);
                return Some(Row::Round(reading));
            } else if let Some(columns) = Columns::named_by(&cells) {
                (self.columns, self.separator) = (columns, Some(separator));
                return Some(Row::Other);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests;
