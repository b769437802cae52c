//! Splits one row into cells. Going row by row keeps a stray quote from swallowing a whole file.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Splitter {
    separator: char,
    reader: Reader,
}

impl Splitter {
    /// `separator` is a comma, a semicolon or a tab.
    pub fn new(separator: char) -> Self {
        Self { separator, reader: ReaderBuilder::new().delimiter(separator as u8).build() }
    }

    /// The cells of `row`, without their quotes or the spaces around them.
    pub fn cells<'a>(&mut self, row: &'a str) -> Vec<Cow<'a, str>> {
        if !row.contains('"') {
            return row.split(self.separator).map(|cell| cell.trim().into()).collect();
        }
        let (mut input, mut output) = (row.as_bytes(), vec![0; row.len() + 1]);
        let (mut cells, mut filled) = (Vec::new(), 0);
        self.reader.reset();
        loop {
            // People type a space before an opening quote, which CSV doesn't allow.
            input = &input[input.iter().take_while(|&&byte| byte == b' ').count()..];
            let (result, read, written) = self.reader.read_field(input, &mut output[filled..]);
            (input, filled) = (&input[read..], filled + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(String::from_utf8_lossy(&output[..filled]).trim().to_owned().into());
                    filled = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
            }
        }
    }
}

pub fn quote(cell: &str) -> Cow<'_, str> {
    if cell.contains([',', ';', '"']) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        cell.into()
    }
}

/// A whole number, also as a spreadsheet may write it: `3`, `3.0`, `3,00`.
pub fn whole_number(cell: &str) -> Option<usize> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
