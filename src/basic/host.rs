//! What the machine needs of the world: a terminal, a window, or a script in a test.

use std::path::PathBuf;
use std::time::Duration;

use super::screen::{Screen, Size};
use super::sound::Sound;

/// In bytes. The rest of a longer one is dropped.
pub const LONGEST_PASTE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Paste(String),
    Enter,
    Backspace,
    Tab,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    F(u8),
    /// With a small letter.
    Ctrl(char),
    /// Any other key or chord.
    Other,
}

/// A reason to leave, which travels up through `?`.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// A side screen catches this one.
    Escape,
    Quit,
    /// A signal, by its number. A lost terminal counts as a hang-up.
    Signal(u8),
    /// A file was dropped on the window. The game catches this one, to open it.
    Dropped(PathBuf),
}

impl Stop {
    pub const HANG_UP: Self = Self::Signal(1);
}

pub type Flow<T> = Result<T, Stop>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Stop(Stop),
    /// The window needs painting again, or there is news of the speaker.
    Redraw,
    FilesChanged,
}

/// What the screen is shown in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "the library has no window")]
pub enum Display {
    Terminal,
    Window,
    FullScreen,
}

pub trait Host {
    fn size(&self) -> Size;

    fn display(&self) -> Display {
        Display::Terminal
    }

    /// Whether it has a glyph for each of `letters`.
    fn can_show(&self, _letters: &mut dyn Iterator<Item = char>) -> bool {
        true
    }

    /// Shows `view`, which has the host's own size.
    fn paint(&mut self, view: Screen) -> Flow<()>;

    /// Waits for events, at most `timeout` if there is one. May return early with none.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event>;

    /// `TIMER`: the time since the start.
    fn timer(&self) -> Duration;

    /// Starts a sound, and returns at once.
    fn sound(&mut self, sound: Sound);

    /// Why nothing can be heard, if that is known.
    fn sound_trouble(&self) -> Option<String>;
}
