//! The prompt that `Menu` and `YesNo` share.

use std::time::Duration;

use super::{Console, gobble};
use crate::basic::colors::PROMPT;
use crate::basic::host::{Flow, Key};

const FLASH: Duration = Duration::from_millis(100);

/// Prints `Select (choices)` and waits for a key that has a `meaning`. Any other beeps and flashes.
pub fn select<T>(
    console: &mut impl Console,
    (row, column): (usize, usize),
    choices: &str,
    meaning: impl Fn(&Key) -> Option<T>,
) -> Flow<T> {
    let prompt = format!("Select ({choices})");
    let answer = 'asking: loop {
        console.machine().screen.locate(row, column).color(PROMPT).print(&prompt).show_cursor();
        if let Some(answer) = meaning(&console.wait_for_key()?) {
            break answer;
        }
        gobble(console);
        console.machine().screen.locate(row, column).print(&" ".repeat(prompt.len()));
        console.machine().beep();
        // A right key counts even now. Wrong ones, as from a held key, start no further flash.
        let until = console.machine().timer() + FLASH;
        while let Some(key) = console.inkey(Some(until))? {
            if let Some(answer) = meaning(&key) {
                break 'asking answer;
            }
        }
    };
    console.machine().screen.cursor = None;
    Ok(answer)
}
