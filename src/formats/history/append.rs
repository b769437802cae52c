//! Adds rounds to a history in the form in which it now is.

use std::borrow::Cow;

use super::Reader;
use super::columns::{Columns, IN_VERSION_1, NAMES};
use super::two_orders::MARKED_DATE;
use crate::formats::csv;
use crate::formats::text::{Charset, Patchwork};
use crate::rules::record::Record;

const LINE_END: &str = "\r\n";

/// The bytes to append to `file` for `rounds`.
pub fn addition(file: &[u8], rounds: &[Record]) -> Vec<u8> {
    let header = NAMES.join(",") + LINE_END;
    // Excel needs the BOM to see UTF-8.
    let own_start = format!("\u{FEFF}{header}").into_bytes();
    let rows = |columns, separator| -> String {
        rounds.iter().map(|record| line(record, columns, separator)).collect()
    };
    if let Some(missing) = own_start.strip_prefix(file) {
        return [missing, rows(Columns::AS_WRITTEN, ',').as_bytes()].concat();
    }
    // The usual file needn't be read through.
    for width in [NAMES.len(), IN_VERSION_1] {
        if file.starts_with(format!("\u{FEFF}{}{LINE_END}", NAMES[..width].join(",")).as_bytes()) {
            return (closing(file, file, Charset::Utf8) + &rows(Columns::first(width), ',')).into();
        }
    }

    let padding = Patchwork::padding(file);
    let file = [file, padding].concat();
    let (Patchwork { text, charset }, mut reader) = (Patchwork::read(&file), Reader::default());
    for line in text.lines() {
        // Only a header can change the form, and every header has a Result.
        if reader.separator.is_none() || line.contains("esult") || line.contains("ESULT") {
            reader.line(line);
        }
    }
    let columns = if reader.separator.is_none() { Columns::AS_WRITTEN } else { reader.columns };
    let added = [
        closing(&file, text.as_bytes(), charset),
        if reader.separator.is_none() { header } else { String::new() },
        rows(columns, reader.separator.unwrap_or(',')),
    ];
    [padding, &charset.encode(&added.concat(), &file)].concat()
}

/// What ends the last line, which may have been cut short.
fn closing(file: &[u8], text: &[u8], charset: Charset) -> String {
    // After a cut at an odd byte, the bytes and the text may disagree.
    let ends_with =
        |end| matches!(text, [.., b'\n' | b'\r']) && file.ends_with(&charset.encode(end, file));
    match csv::ends_inside_quotes(text) {
        true => format!("\"{LINE_END}"),
        false if ends_with("\n") => String::new(),
        false if ends_with("\r") => "\n".to_owned(),
        false => LINE_END.to_owned(),
    }
}

fn line(record: &Record, columns: Columns, separator: char) -> String {
    let date = &record.date;
    let mut cells = columns.row(record, date);
    if !columns.are_as_written() && Columns::first_release_record(&cells).is_some() {
        cells = columns.row(record, date.get(..MARKED_DATE.len()).unwrap_or(date));
    }
    let quoted: Vec<Cow<str>> = cells.iter().map(|cell| csv::quote(cell)).collect();
    quoted.join(&separator.to_string()) + LINE_END
}
