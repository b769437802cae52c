//! What a terminal and a window have in common: the speaker, the timer and the watch on the files.

use std::time::Instant;

use super::speaker::Speaker;
use super::{Waker, Watched, watcher};
use crate::basic::host::Event;
use crate::basic::sound::Sound;

pub struct Peripherals {
    pub speaker: Speaker,
    pub started: Instant,
    /// They start after the next painting, so that they don't hold it up.
    pub sounds: Vec<Sound>,
    /// Watching begins after the first painting, which shouldn't wait for it either.
    to_watch: Option<(Watched, Waker)>,
}

impl Peripherals {
    /// `waker` makes the means of ending a wait with an event.
    pub fn new(to_watch: Watched, waker: impl Fn(Event) -> Waker, bell: fn()) -> Self {
        Self {
            speaker: Speaker::new(waker(Event::Redraw), bell),
            started: Instant::now(),
            sounds: Vec::new(),
            to_watch: Some((to_watch, waker(Event::FilesChanged))),
        }
    }

    pub fn after_painting(&mut self) {
        self.sounds.drain(..).for_each(|sound| self.speaker.order(sound));
        if let Some((wanted, wake)) = self.to_watch.take() {
            watcher::start(wanted, wake);
        }
    }
}

impl Drop for Peripherals {
    fn drop(&mut self) {
        self.speaker.order(Sound::Hush);
    }
}
