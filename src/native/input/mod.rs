//! Everything that can end a wait: keys, resizes, signals, and word from other threads.

#[cfg(any(windows, test))]
mod records;
#[cfg(unix)]
mod sequences;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

pub use system::{Input, can_suspend};
