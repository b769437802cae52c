//! `YesNo`

use super::select::select;
use super::{Console, gobble};
use crate::basic::colors::TEXT;
use crate::basic::host::{Flow, Key};
use crate::rules::letters::small;

/// Prints `question`, with the prompt two rows under it.
pub fn yes_no(
    console: &mut impl Console,
    (row, column): (usize, usize),
    question: &str,
) -> Flow<bool> {
    gobble(console);
    console.machine().screen.locate(row, column).color(TEXT).print(question);
    console.label_keys(&[("Y", "Yes"), ("N", "No")]);
    select(console, (row + 2, column + 5), "Y/N", |key| match *key {
        Key::Char(c) => yes_or_no(c),
        _ => None,
    })
}

/// The Y and N keys count in a Russian or Greek layout too, where they type other letters.
pub fn yes_or_no(typed: char) -> Option<bool> {
    match small(typed) {
        'y' | 'н' | 'υ' => Some(true),
        'n' | 'т' | 'ν' => Some(false),
        _ => None,
    }
}
