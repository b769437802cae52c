//! The real world: terminal or window, speaker and disk.

pub mod disk;
pub mod editor;
mod input;
mod peripherals;
#[cfg(unix)]
mod signals;
pub mod speaker;
pub mod teletype;
pub mod terminal;
mod watcher;
#[cfg(feature = "window")]
pub mod window;

pub use watcher::Watched;

/// Lets another thread end the game's wait.
type Waker = Box<dyn Fn() + Send + Sync>;

/// `DATE$` and `TIME$`, as `2031-04-30 17:05:00`.
pub fn date() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M:%S").to_string()
}
