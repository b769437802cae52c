//! The real world: terminal, speaker and disk.

pub mod console;
pub mod disk;
pub mod editor;
mod incoming;
mod input;
pub mod peripherals;
#[cfg(unix)]
pub mod signals;
pub mod speaker;
pub mod stdio;
pub mod terminal;
mod watcher;

pub use watcher::Watched;

/// Lets another thread end the game's wait.
pub type Waker = Box<dyn Fn() + Send + Sync>;

/// `DATE$` and `TIME$`.
pub fn date() -> chrono::NaiveDateTime {
    chrono::SubsecRound::trunc_subsecs(chrono::Local::now().naive_local(), 0)
}
