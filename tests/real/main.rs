//! The real executable: in pipes, in a pseudo-terminal, in its window, and with its sound captured.

#![cfg(target_os = "linux")]

mod commands;
#[cfg(feature = "window")]
mod desktop;
mod leaving;
mod line_mode;
mod live_files;
mod playing;
mod report;
mod robot;
mod sandbox;
mod sound;
mod talk;
mod terminal;
#[cfg(feature = "window")]
mod window;
