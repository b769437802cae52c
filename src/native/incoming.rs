//! What a terminal's keys and signals can mean: an event for the game, or a job for the terminal.

use crate::basic::host::{Event, Stop};
use crate::basic::key::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Event(Event),
    Repaint,
    Suspend,
    Resumed,
}

pub const ESCAPE: Incoming = Incoming::Event(Event::Stop(Stop::Escape));
pub const QUIT: Incoming = Incoming::Event(Event::Stop(Stop::Quit));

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
