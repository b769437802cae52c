//! Splits one row into cells. Going row by row keeps a stray quote from swallowing a whole file.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Splitter {
    separator: u8,
    reader: Reader,
    unquoted: Vec<u8>,
}

impl Splitter {
    /// `separator` is a comma, a semicolon or a tab.
    pub fn new(separator: char) -> Self {
        let separator = separator as u8;
        Self {
            separator,
            reader: ReaderBuilder::new().delimiter(separator).build(),
            unquoted: Vec::new(),
        }
    }

    /// The cells of `row`, without their quotes or the spaces around them.
    pub fn cells<'a>(&mut self, row: &'a str) -> Vec<Cow<'a, str>> {
        let (mut cells, mut rest) = (Vec::with_capacity(8), Some(row));
        // People type a space before an opening quote, which CSV doesn't allow.
        while let Some(text) = rest.map(|text| text.trim_start_matches(' ')) {
            let (cell, after) = if text.starts_with('"') {
                self.quoted_cell(text)
            } else {
                let end =
                    text.bytes().position(|byte| byte == self.separator).unwrap_or(text.len());
                (text[..end].trim().into(), text.get(end + 1..))
            };
            cells.push(cell);
            rest = after;
        }
        cells
    }

    /// The first cell of `text`, and what follows its separator if it has one.
    fn quoted_cell<'a>(&mut self, text: &'a str) -> (Cow<'a, str>, Option<&'a str>) {
        self.unquoted.resize(self.unquoted.len().max(text.len()), 0);
        self.reader.reset();
        let (result, read, written) = self.reader.read_field(text.as_bytes(), &mut self.unquoted);
        let cell = String::from_utf8_lossy(&self.unquoted[..written]).trim().to_owned();
        (cell.into(), text.get(read..).filter(|_| matches!(result, ReadFieldResult::Field { .. })))
    }
}

pub fn quote(cell: &str) -> Cow<'_, str> {
    if cell.contains([',', ';', '"']) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        cell.into()
    }
}

/// A whole number, also as a spreadsheet may write it: `3`, `3,00`, `3E+00`.
pub fn whole_number(cell: &str) -> Option<usize> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    Some(number as usize).filter(|&whole| whole as f64 == number)
}
