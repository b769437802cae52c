//! `Gobble`

use super::Console;

/// Throws away the keys typed ahead, but not the ones that work everywhere.
pub fn gobble<C: Console>(console: &mut C) {
    for key in console.machine().drop_keys(|key| !C::is_trapped(key)) {
        console.overhear(&key);
    }
}
