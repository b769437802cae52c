//! A model of a spreadsheet, and of release 1.0, for the tests to pass a history through.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::formats::csv;
use crate::formats::history::columns::{Columns, IN_VERSION_1};
use crate::rules::record::Record;

/// How a spreadsheet saves a file, and so how it opens it again.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub encoding: &'static Encoding,
    pub has_bom: bool,
    pub separator: char,
    pub quotes_all: bool,
    pub line_end: &'static str,
}

impl Format {
    pub const GAMES: Self = Self {
        encoding: UTF_8,
        has_bom: true,
        separator: ',',
        quotes_all: false,
        line_end: "\r\n",
    };

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self.encoding {
            order if order == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            order if order == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding => encoding.encode(text).0.into_owned(),
        }
    }

    pub fn is_utf16(self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    /// As a strict reader does: one encoding for the whole file, and quotes that run over lines.
    pub fn open(self, file: &[u8]) -> Vec<Vec<String>> {
        let text = self.encoding.decode(file).0;
        let mut reader = csv_core::ReaderBuilder::new().delimiter(self.separator as u8).build();
        let (mut rest, mut rows, mut row) = (text.as_bytes(), Vec::new(), Vec::new());
        let (mut cell, mut length) = (vec![0; text.len() + 1], 0);
        loop {
            let (result, read, written) = reader.read_field(rest, &mut cell[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                csv_core::ReadFieldResult::End => return rows,
                csv_core::ReadFieldResult::Field { record_end } => {
                    row.push(
                        String::from_utf8(cell[..std::mem::take(&mut length)].into()).unwrap(),
                    );
                    rows.extend(record_end.then(|| std::mem::take(&mut row)));
                }
                _ => {}
            }
        }
    }

    /// Short rows are padded to the longest.
    pub fn save(self, rows: &[Vec<String>]) -> Vec<u8> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let quoted =
            |cell: &str| match self.quotes_all || cell.contains([self.separator, '"', '\n']) {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.to_owned(),
            };
        let line = |row: &Vec<String>| {
            let cells = (0..width).map(|at| row.get(at).map_or(String::new(), |cell| quoted(cell)));
            cells.collect::<Vec<_>>().join(&self.separator.to_string()) + self.line_end
        };
        let bom = if self.has_bom { "\u{FEFF}" } else { "" };
        self.encode(&rows.iter().map(line).fold(bom.to_owned(), |text, line| text + &line))
    }

    /// Release 1.0 kept to the separator and to UTF-16, and to nothing else.
    pub fn append_as_first_release(self, file: &mut Vec<u8>, record: &Record, date: &str) {
        let format = if self.is_utf16() { self } else { Self::GAMES };
        let lead = if file.ends_with(&format.encode("\n")) { "" } else { "\r\n" };
        let cells = Columns::first(IN_VERSION_1).row(record, date);
        let cells: Vec<_> = cells.iter().map(|cell| csv::quote(cell)).collect();
        file.extend(
            format.encode(&format!("{lead}{}\r\n", cells.join(&self.separator.to_string()))),
        );
    }
}
