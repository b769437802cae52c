//! Splits one row into cells. Going row by row keeps a stray quote from swallowing a whole file.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Further columns are ignored.
pub const MOST_COLUMNS: usize = 128;

pub struct Splitter {
    separator: u8,
    reader: Reader,
    unquoted: Vec<u8>,
}

impl Splitter {
    /// `separator` is ASCII.
    pub fn new(separator: char) -> Self {
        let separator = separator as u8;
        Self {
            separator,
            reader: ReaderBuilder::new().delimiter(separator).build(),
            unquoted: Vec::new(),
        }
    }

    /// The cells of `row`, without their quotes or the spaces around them.
    pub fn cells<'a>(&mut self, row: &'a str) -> impl Iterator<Item = Cow<'a, str>> {
        let mut rest = Some(row);
        std::iter::from_fn(move || {
            // People type a space before an opening quote, which CSV doesn't allow.
            let text = rest?.trim_start_matches(' ');
            let (cell, after) = if text.starts_with('"') {
                self.quoted_cell(text)
            } else {
                let end =
                    text.bytes().position(|byte| byte == self.separator).unwrap_or(text.len());
                (text[..end].trim().into(), text.get(end + 1..))
            };
            rest = after;
            Some(cell)
        })
    }

    /// The first cell of `text`, and what follows its separator if it has one.
    fn quoted_cell<'a>(&mut self, text: &'a str) -> (Cow<'a, str>, Option<&'a str>) {
        // Most have no quote inside, and need no copy.
        if let Some((inside, after)) = text[1..].split_once('"')
            && after.bytes().next().is_none_or(|next| next == self.separator)
        {
            return (inside.trim().into(), after.get(1..));
        }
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

/// `row` with one layer of quoting less, for a row that a spreadsheet took for a single cell.
pub fn unwrapped(row: &str) -> String {
    let (mut chars, mut is_inside, mut inner) = (row.chars().peekable(), false, String::new());
    while let Some(c) = chars.next() {
        if c != '"' || (is_inside && chars.next_if_eq(&'"').is_some()) {
            inner.push(c);
        } else {
            is_inside = !is_inside;
        }
    }
    inner
}

/// Whether a spreadsheet would reach the end of `file` with a quoted cell still open.
pub fn ends_inside_quotes(file: &[u8]) -> bool {
    let (mut is_inside, mut closed_at) = (false, None);
    for at in (0..file.len()).filter(|&at| file[at] == b'"') {
        let before = at.checked_sub(1);
        if is_inside {
            (is_inside, closed_at) = (false, Some(at));
        } else {
            is_inside =
                before == closed_at || before.is_none_or(|it| b",;\t\r\n".contains(&file[it]));
        }
    }
    is_inside
}

/// A whole number, also as a spreadsheet may write it: `3`, `3,00`, `3E+00`.
pub fn whole_number(cell: &str) -> Option<usize> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    Some(number as usize).filter(|&whole| whole as f64 == number)
}
