//! Everything that can end a wait: keys, resizes, signals, and word from other threads.

#[cfg(any(windows, test))]
mod records;
#[cfg(unix)]
mod sequences;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use crate::basic::host::{Event, Key, Stop};
pub use system::{Input, can_suspend};

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Event(Event),
    Repaint,
    Suspend,
    Resumed,
}

const ESCAPE: Incoming = Incoming::Event(Event::Stop(Stop::Escape));
const QUIT: Incoming = Incoming::Event(Event::Stop(Stop::Quit));

impl From<Key> for Incoming {
    /// Some chords mean the same in every program on a terminal.
    fn from(key: Key) -> Self {
        match key {
            Key::Ctrl('c') => QUIT,
            Key::Ctrl('z') => Self::Suspend,
            Key::Ctrl('l') => Self::Repaint,
            Key::Ctrl('j') => Key::Enter.into(),
            Key::Ctrl('h') => Key::Backspace.into(),
            key => Self::Event(Event::Key(key)),
        }
    }
}
