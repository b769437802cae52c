//! The real world: terminal, keyboard, speaker and disk.

pub mod disk;
pub mod editor;
mod input;
mod painter;
mod palette;
#[cfg(unix)]
mod signals;
pub mod speaker;
pub mod teletype;
mod terminal;
mod watcher;

use std::io;
use std::time::{Duration, Instant};

use crate::basic::host::{Event, Flow, Host, Stop};
use crate::basic::screen::{Screen, Size};
use crate::basic::sound::Sound;
use input::{Incoming, Input};
use painter::Painter;
use palette::Depth;
use speaker::Speaker;
pub use watcher::Watched;

/// `DATE$` and `TIME$`, as `2031-04-30 17:05:00`.
pub fn date() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M:%S").to_string()
}

/// Holds the terminal from `open` until it is dropped.
pub struct RealHost {
    input: Input,
    painter: Painter,
    speaker: Speaker,
    /// Sounds start after the next painting, so that they don't hold it up.
    sounds: Vec<Sound>,
    size: Size,
    started: Instant,
    /// Watching begins after the first painting, which shouldn't wait for it.
    to_watch: Option<Watched>,
}

impl RealHost {
    pub fn open(to_watch: Watched) -> io::Result<Self> {
        // Signals are caught first, so that none can leave the terminal raw.
        let input = Input::open()?;
        let host = Self {
            painter: Painter::new(Depth::of_this_terminal()),
            speaker: Speaker::new(input.waker(Event::Redraw)),
            input,
            sounds: Vec::new(),
            size: terminal::size(),
            started: Instant::now(),
            to_watch: Some(to_watch),
        };
        terminal::restore_on_panic();
        terminal::take_over()?;
        Ok(host)
    }

    fn handle(&mut self, incoming: Incoming) -> Event {
        match incoming {
            Incoming::Event(event) => event,
            Incoming::Suspend if input::can_suspend() => {
                self.speaker.order(Sound::Hush);
                terminal::restore();
                self.input.suspend().map_or_else(|| self.handle(Incoming::Resumed), Event::Stop)
            }
            Incoming::Resumed => {
                // Whoever stopped the game may have changed the terminal's modes.
                terminal::restore();
                match terminal::take_over() {
                    Ok(()) => self.handle(Incoming::Repaint),
                    Err(_) => Event::Stop(Stop::HANG_UP),
                }
            }
            Incoming::Repaint | Incoming::Suspend => {
                self.size = terminal::size();
                self.painter.forget();
                Event::Redraw
            }
        }
    }
}

impl Drop for RealHost {
    fn drop(&mut self) {
        self.speaker.order(Sound::Hush);
        terminal::restore();
    }
}

impl Host for RealHost {
    fn size(&self) -> Size {
        self.size
    }

    fn paint(&mut self, view: Screen) -> Flow<()> {
        terminal::send(&self.painter.changes_to(view)).map_err(|_| Stop::HANG_UP)?;
        self.sounds.drain(..).for_each(|sound| self.speaker.order(sound));
        if let Some(wanted) = self.to_watch.take() {
            watcher::start(wanted, self.input.waker(Event::FilesChanged));
        }
        Ok(())
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event> {
        self.input.wait(timeout).into_iter().map(|incoming| self.handle(incoming)).collect()
    }

    fn timer(&self) -> Duration {
        self.started.elapsed()
    }

    fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn sound_trouble(&self) -> Option<String> {
        self.speaker.trouble()
    }
}
