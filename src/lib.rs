//! Hangman on a DOS colour screen. [`run`] is the whole public interface.
//!
//! | Module | Job |
//! | --- | --- |
//! | `cli` | Reads the command line and puts the parts together |
//! | `screen` | The voice that draws |
//! | `talk` | The voice that speaks in lines |
//! | `plain` | The classroom transcript |
//! | `wording` | The sentences that the voices and the commands share |
//! | `game` | The flowchart, which asks and tells through a `Voice` |
//! | `subs` | `Menu`, `YesNo`, `InputWord`, `GetFile` and `Gobble` |
//! | `library` | Finds lists, drawings and tunes, reloads them, and keeps the scores |
//! | `import` | Guesses at the words in other programs' files, and says where it is in doubt |
//! | `formats` | Turns the game's own files into values and notes |
//! | `basic` | The BASIC machine: screen, keys, sound and timer |
//! | `rules` | Hangman itself |
//! | `glyphs` | The width and safety of text on a terminal |
//! | `host` | The real terminal, speaker and disk |
//! | `window` | The host that is a window. Only `vga.rs`, the second executable, has it |
//!
//! A module uses only those below it. The exception is `host`, which implements the traits of
//! `basic` and `library`. Only `cli` and `window` use it, and only it names crossterm, rodio, notify or
//! directories.

mod basic;
mod cli;
mod formats;
mod game;
mod glyphs;
mod import;
mod native;
mod plain;
mod rules;
mod screen;
mod store;
mod subs;
mod talk;
#[cfg(test)]
mod testing;
mod wording;

/// Runs Hangperson with this process's arguments and terminal, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
