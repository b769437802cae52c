//! A history: a line for each finished round. Every later release must read versions 1 and 2,
//! whatever a spreadsheet has done to them. `docs/history.md` has the columns.
//!
//! It is written as UTF-8 with a BOM and CRLF, and only ever added to. One in another encoding is
//! changed back at the next round, and the old file is kept in `OLD`. A line of an unknown version
//! is passed over. The game goes by the order of the lines, and only the report by their dates.

mod append;
mod columns;
mod dates;
mod two_orders;

use std::borrow::Cow;

use super::csv::{self, MOST_COLUMNS, SEPARATORS, Splitter};
use super::text;
use crate::rules::record::Record;
pub use append::{addition, in_utf8, write};
use columns::{Columns, IN_VERSION_1};
pub use dates::respell_dates;

/// A spreadsheet that expects another separator takes a whole row for one cell, and saves it in
/// quotes. That may have happened up to so many times.
const MOST_WRAPPINGS: usize = 3;

/// Calls `add` for each round, and gives back the numbers of the lines passed over.
pub fn read(bytes: &[u8], mut add: impl FnMut(Record)) -> Vec<usize> {
    let (mut reader, mut passed_over) = (HistoryReader::default(), Vec::new());
    for (line, number) in text::salvage(bytes).lines().zip(1..) {
        match reader.line(line) {
            Some(Row::Round(record)) => add(record),
            Some(Row::Other) => {}
            None => passed_over.push(number),
        }
    }
    passed_over
}

/// The rounds, and the numbers of the lines passed over.
pub fn rounds(bytes: &[u8]) -> (Vec<Record>, Vec<usize>) {
    let mut rounds = Vec::new();
    let passed_over = read(bytes, |record| rounds.push(record));
    (rounds, passed_over)
}

/// Whether a round comes near its start, or it is the history of someone who has yet to play.
pub fn is_history(bytes: &[u8]) -> bool {
    !rounds(&bytes[..bytes.len().min(4096)]).0.is_empty() || bytes == write(&[])
}

enum Row {
    Round(Record),
    /// A header, or a blank.
    Other,
}

/// Reads each line by itself, since a file may mix a spreadsheet's lines with the game's.
struct HistoryReader {
    splitters: [Splitter; SEPARATORS.len()],
    columns: Columns,
    /// The separator of the last header, or else of the first round.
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
            if let Some(record) = two_orders::record(&cells, &self.columns) {
                self.separator.get_or_insert(separator);
                return Some(Row::Round(record));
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
