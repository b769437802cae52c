//! `YesNo`

use super::select::select;
use super::{Console, Input, gobble};
use crate::basic::colors::TEXT;
use crate::basic::host::{Flow, Key};
use crate::rules::letters::small;

/// Prints `question`, with the prompt two rows under it. The answer is made from true for Y and
/// false for N. `other` may make one from any other input.
pub fn yes_no<T: From<bool>>(
    console: &mut impl Console,
    (row, column): (usize, usize),
    question: &str,
    other: impl Fn(&Input) -> Option<T>,
) -> Flow<T> {
    gobble(console);
    console.machine().screen.locate(row, column).color(TEXT).print(question);
    console.label_keys(&[("Y", "Yes"), ("N", "No")]);
    select(console, (row + 2, column + 5), "Y/N", |input| match *input {
        Input::Key(Key::Char(c)) => yes_or_no(c).map(T::from),
        _ => other(input),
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
