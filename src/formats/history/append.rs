//! Adds rounds to a history with the separator and the columns that it now has.

use std::borrow::Cow;

use super::columns::{Columns, IN_VERSION_1, IN_VERSION_2, NAMES};
use super::two_orders::MARKED_DATE;
use super::{HistoryReader, LINE_END};
use crate::formats::csv;
use crate::formats::text::{self, BOM};
use crate::rules::record::Record;

/// How the game starts a history, in the version that has so many columns.
fn start(columns: usize) -> String {
    format!("{BOM}{}{LINE_END}", NAMES[..columns].join(","))
}

pub fn is_only_header(file: &[u8]) -> bool {
    [IN_VERSION_1, IN_VERSION_2, NAMES.len()]
        .iter()
        .any(|&columns| file == start(columns).as_bytes())
}

/// A history that has an earlier version's header, with this one's. A spreadsheet takes a first row
/// with empty cells for data, and sorts it in among the rest.
pub fn with_new_header(file: &[u8]) -> Option<Vec<u8>> {
    Some([start(NAMES.len()).as_bytes(), under_old_header(file)?].concat())
}

fn under_old_header(file: &[u8]) -> Option<&[u8]> {
    [IN_VERSION_1, IN_VERSION_2]
        .iter()
        .find_map(|&columns| file.strip_prefix(start(columns).as_bytes()))
}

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

/// The bytes to append to `file` for `rounds`. None if it must first be put `in_utf8`, or
/// `with_new_header`.
pub fn addition(file: &[u8], rounds: &[Record]) -> Option<Vec<u8>> {
    if under_old_header(file).is_some() {
        return None;
    }
    let added = continuation(file, rounds);
    // A spreadsheet may have meant plain ASCII to be in its code page. UTF-16 has NULs.
    let is_utf8 = || {
        str::from_utf8(file).is_ok() && !file.contains(&0) && (added.is_ascii() || !file.is_ascii())
    };
    (is_marked(file) || is_utf8()).then_some(added)
}

/// `file` with `rounds` at its end, once it has been made fit for them.
pub fn with_rounds(file: Vec<u8>, rounds: &[Record]) -> Vec<u8> {
    let mut file = with_new_header(&file).or_else(|| in_utf8(&file)).unwrap_or(file);
    file.extend(continuation(&file, rounds));
    file
}

/// A whole history.
pub fn write(rounds: &[Record]) -> Vec<u8> {
    continuation(&[], rounds)
}

fn continuation(file: &[u8], rounds: &[Record]) -> Vec<u8> {
    let header = NAMES.join(",") + LINE_END;
    let own_start = start(NAMES.len()).into_bytes();
    let rows = |columns, separator| -> String {
        rounds.iter().map(|record| line(record, columns, separator)).collect()
    };
    if let Some(missing) = own_start.strip_prefix(file) {
        return [missing, rows(Columns::AS_WRITTEN, ',').as_bytes()].concat();
    }
    // The usual file needn't be read through.
    if file.starts_with(&own_start) {
        return [closing(file), &rows(Columns::AS_WRITTEN, ',')].concat().into();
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
    let date = &record.date.map(|date| date.to_string()).unwrap_or_default();
    let mut cells = columns.row(record, date);
    // A row that could be taken for release 1.0's is marked, as `two_orders` expects.
    if !columns.are_as_written() && Columns::first_release_record(&cells).is_some() {
        cells = columns.row(record, date.get(..MARKED_DATE.len()).unwrap_or(date));
    }
    let quoted: Vec<Cow<str>> = cells.iter().map(|cell| csv::quote(cell)).collect();
    quoted.join(&separator.to_string()) + LINE_END
}
