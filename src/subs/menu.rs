//! `Menu`

use super::select::select;
use super::{Console, gobble};
use crate::basic::colors::{PROMPT, TEXT};
use crate::basic::host::{Flow, Key};

/// One for each digit.
pub const MOST_ITEMS: usize = 9;

/// Prints one to nine `items` from `at` down, and returns the place of the one chosen, from 0.
pub fn menu(
    console: &mut impl Console,
    at: (usize, usize),
    items: &[impl AsRef<str>],
) -> Flow<usize> {
    menu_with(console, at, items, |_, place| place)
}

/// As `menu`, but `meaning` makes the answer, from the key and the place of its item if it has one.
pub fn menu_with<T>(
    console: &mut impl Console,
    (row, column): (usize, usize),
    items: &[impl AsRef<str>],
    meaning: impl Fn(&Key, Option<usize>) -> Option<T>,
) -> Flow<T> {
    assert!((1..=MOST_ITEMS).contains(&items.len()), "a menu has one digit for each item");
    gobble(console);
    let screen = &mut console.machine().screen;
    for (place, item) in items.iter().enumerate() {
        screen.locate(row + place, column).color(PROMPT).print(&format!("{}. ", place + 1));
        screen.color(TEXT).print(item.as_ref());
    }
    let choices = if items.len() > 1 { format!("1-{}", items.len()) } else { "1".to_owned() };
    console.label_keys(&[(&choices, "Select")]);
    select(console, (row + items.len() + 1, column + 5), &choices, |key| {
        meaning(key, place_of(key).filter(|&place| place < items.len()))
    })
}

fn place_of(key: &Key) -> Option<usize> {
    let Key::Char(digit) = key else { return None };
    (digit.to_digit(10)? as usize).checked_sub(1)
}
