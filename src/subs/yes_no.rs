//! `YesNo`

use super::select::select;
use super::{Console, gobble};
use crate::basic::colors::TEXT;
use crate::basic::host::{Flow, Key};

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

pub fn yes_or_no(typed: char) -> Option<bool> {
    match typed {
        'y' | 'Y' => Some(true),
        'n' | 'N' => Some(false),
        _ => None,
    }
}
