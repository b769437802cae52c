//! Adds rounds to a history with the separator and the columns that it now has.

use std::borrow::Cow;

use super::HistoryReader;
use super::columns::{Columns, IN_VERSION_1, NAMES};
use super::two_orders::MARKED_DATE;
use crate::formats::csv;
use crate::formats::text::{self, BOM};
use crate::rules::record::Record;

const LINE_END: &str = "\r\n";

/// A history that a spreadsheet saved in another encoding, as the game writes it. None if it is so
/// already. Excel needs the BOM to see UTF-8.
pub fn in_utf8(file: &[u8]) -> Option<Vec<u8>> {
    (!is_marked(file))
        .then(|| format!("{BOM}{}", text::salvage(file).replace('\n', LINE_END)).into())
}

/// Whether `file` starts with the BOM, or was cut short inside it.
fn is_marked(file: &[u8]) -> bool {
    file.iter().zip(BOM.bytes()).all(|(&byte, expected)| byte == expected)
}

/// The bytes to append to `file` for `rounds`. None if it must first be put `in_utf8`.
pub fn addition(file: &[u8], rounds: &[Record]) -> Option<Vec<u8>> {
    let added = continuation(file, rounds);
    // A spreadsheet may have meant plain ASCII to be in its code page. UTF-16 has NULs.
    let is_utf8 = || {
        str::from_utf8(file).is_ok() && !file.contains(&0) && (added.is_ascii() || !file.is_ascii())
    };
    (is_marked(file) || is_utf8()).then_some(added)
}

/// A whole history.
pub fn write(rounds: &[Record]) -> Vec<u8> {
    continuation(&[], rounds)
}

fn continuation(file: &[u8], rounds: &[Record]) -> Vec<u8> {
    let header = NAMES.join(",") + LINE_END;
    let own_start = format!("{BOM}{header}").into_bytes();
    let rows = |columns, separator| -> String {
        rounds.iter().map(|record| line(record, columns, separator)).collect()
    };
    if let Some(missing) = own_start.strip_prefix(file) {
        return [missing, rows(Columns::AS_WRITTEN, ',').as_bytes()].concat();
    }
    // The usual file needn't be read through.
    for width in [NAMES.len(), IN_VERSION_1] {
        if file.starts_with(format!("{BOM}{}{LINE_END}", NAMES[..width].join(",")).as_bytes()) {
            return [closing(file), &rows(Columns::first(width), ',')].concat().into();
        }
    }

    let mut reader = HistoryReader::default();
    for line in text::salvage(file).lines() {
        // Only a header can change the columns or the separator, and every header has a Result.
        if reader.separator.is_none() || line.contains("esult") || line.contains("ESULT") {
            reader.line(line);
        }
    }
    let columns = if reader.separator.is_none() { Columns::AS_WRITTEN } else { reader.columns };
    let header = if reader.separator.is_none() { &header } else { "" };
    [closing(file), header, &rows(columns, reader.separator.unwrap_or(','))].concat().into()
}

/// What ends the last line, which may have been cut short.
fn closing(file: &[u8]) -> &'static str {
    match file.last() {
        _ if csv::ends_inside_quotes(file.strip_prefix(BOM.as_bytes()).unwrap_or(file)) => "\"\r\n",
        Some(b'\n') => "",
        Some(b'\r') => "\n",
        _ => LINE_END,
    }
}

fn line(record: &Record, columns: Columns, separator: char) -> String {
    let date = &record.date;
    let mut cells = columns.row(record, date);
    // A row that could be taken for release 1.0's is marked, as `two_orders` expects.
    if !columns.are_as_written() && Columns::first_release_record(&cells).is_some() {
        cells = columns.row(record, date.get(..MARKED_DATE.len()).unwrap_or(date));
    }
    let quoted: Vec<Cow<str>> = cells.iter().map(|cell| csv::quote(cell)).collect();
    quoted.join(&separator.to_string()) + LINE_END
}
