//! `hangperson-vga`: the game in a window of its own.
//!
//! It is a second executable because softbuffer loads Xlib before `main` in any program that links
//! it, which would slow the terminal game's start by half. So the library must never name softbuffer.

// Otherwise Windows opens a console behind the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod clipboard;
mod errors;
mod host;
mod icon;
mod keyboard;
mod messages;
mod pointing;
mod window;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use hangperson::frontend::native::{self, Failure, GameOptions, Watched};
use hangperson::frontend::{self, Display};

use host::Link;

/// Hangman on a VGA monitor, in a window of its own. For the commands, run hangperson.
#[derive(Parser)]
#[command(name = "hangperson-vga", version)]
struct Args {
    /// A list to practise, a picture to use, a tune to hear. Several lists are opened to be added
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Fill the whole screen. F11 and Alt-Enter switch, and on a Mac Cmd-F
    #[arg(long)]
    fullscreen: bool,

    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    native::exit_status(match Args::try_parse() {
        Ok(args) => {
            let display = if args.fullscreen { Display::FullScreen } else { Display::Window };
            app::run(display, |link| play(link, &args)).unwrap_or_else(no_window)
        }
        Err(error) => wrong_usage(&error),
    })
}

fn play(link: Link, args: &Args) -> Result<(), Failure> {
    let world = &native::world(&args.options)?;
    match native::options(&args.options, &args.files, world) {
        Ok(options) => {
            let host = link.into_host(native::to_watch(&options, world));
            native::finish(frontend::play(host, world, options))
        }
        Err(Failure::Because(cause)) if has_no_console() => {
            native::warn(&format!("hangperson: {cause}"));
            frontend::show_error(link.into_host(Watched::default()), world, &cause);
            Err(Failure::Status(1))
        }
        Err(failure) => Err(failure),
    }
}

fn no_window(cause: String) -> Result<(), Failure> {
    Err(Failure::Because(format!(
        "can't open a window: {cause}. To play in a terminal, run: hangperson"
    )))
}

fn wrong_usage(error: &clap::Error) -> Result<(), Failure> {
    let told = native::usage(error);
    if error.use_stderr() && has_no_console() {
        let _ = app::run(Display::Window, |link| {
            let show = |world| {
                frontend::show_error(link.into_host(Watched::default()), &world, &error.to_string())
            };
            native::world(&GameOptions::default()).map(show)
        });
    }
    told
}

fn has_no_console() -> bool {
    !io::stderr().is_terminal()
}
