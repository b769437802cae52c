//! The rows of the game's small `.DAT` files: UTF-8, with cells as in CSV. The first cell of a row
//! says what it is, so a later release can add other kinds.

use super::csv::{self, Splitter};
use super::guard::{guard, unguard};
use super::text;

pub fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted = cells.into_iter().map(|cell| csv::quote(&guard(cell.as_ref())).into_owned());
    Vec::from_iter(quoted).join(",") + "\r\n"
}

/// Calls `take` with the cells of each row. Gives back the numbers of the lines that it refused.
pub fn read(bytes: &[u8], mut take: impl FnMut(&[&str]) -> Option<()>) -> Vec<usize> {
    let (text, mut splitter, mut refused) = (text::salvage(bytes), Splitter::new(','), Vec::new());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let cells = Vec::from_iter(splitter.cells(line));
        if take(&Vec::from_iter(cells.iter().map(|cell| unguard(cell)))).is_none() {
            refused.push(number);
        }
    }
    refused
}
