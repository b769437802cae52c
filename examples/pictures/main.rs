//! `cargo run --example pictures`: plays the real game in a pseudo-terminal, and saves its screens
//! in docs/pictures.

use std::process::ExitCode;

#[cfg(target_os = "linux")]
mod scenes;
#[cfg(target_os = "linux")]
mod svg;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/terminal.rs"]
mod terminal;

/// Given options, this program is the game. That is how it starts a copy to take pictures of.
fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    if std::env::args_os().len() == 1 {
        scenes::save_all();
        return ExitCode::SUCCESS;
    }
    hangperson::run()
}
