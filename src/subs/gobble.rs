//! `Gobble`

use super::Console;
use crate::basic::host::Key;

/// Throws away the keys typed ahead, but not the ones that work everywhere.
pub fn gobble(console: &mut impl Console) {
    console.machine().drop_keys(|key| !matches!(key, Key::Help | Key::Sound));
}
