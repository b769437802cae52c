//! The five subroutines of the BASIC program. Each blocks until it has its answer.

mod get_file;
mod gobble;
mod input_word;
mod menu;
mod select;
mod yes_no;

use std::time::Duration;

use crate::basic::host::{Flow, Key};
use crate::basic::machine::Machine;

pub use get_file::get_file;
pub use gobble::gobble;
pub use input_word::{Letters, input_word};
pub use menu::{MOST_ITEMS, menu, menu_with};
pub use yes_no::{yes_no, yes_or_no};

/// The machine as a subroutine sees it, with help, sound and animation looked after.
pub trait Console {
    fn machine(&mut self) -> &mut Machine;

    /// `KEY n, label`: names the keys that work now, on row 25.
    fn label_keys(&mut self, labels: &[(&str, &str)]);

    /// `ON KEY`: whether this key works everywhere, and so never reaches a subroutine.
    fn is_trapped(key: &Key) -> bool;

    /// `INKEY$`: the next key, or none once the timer reaches `until`.
    fn inkey(&mut self, until: Option<Duration>) -> Flow<Option<Key>>;

    /// `INPUT$(1)`
    fn wait_for_key(&mut self) -> Flow<Key> {
        loop {
            if let Some(key) = self.inkey(None)? {
                return Ok(key);
            }
        }
    }

    /// Lets time pass, and the keys typed meanwhile with it.
    fn delay(&mut self, time: Duration) -> Flow<()> {
        let until = self.machine().timer() + time;
        while self.inkey(Some(until))?.is_some() {}
        Ok(())
    }
}
