//! The real executable: in pipes, in a pseudo-terminal, and with its sound captured.

#![cfg(target_os = "linux")]

mod commands;
mod leaving;
mod line_mode;
mod live_files;
mod playing;
mod sandbox;
mod sound;
mod talk;
mod terminal;
