//! Reads the window's command line, and starts the game in it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::cli::args::GameOptions;
use crate::cli::output::{Failure, warn};
use crate::cli::{exit_status, open_library, play, usage};
use crate::native::Watched;
use crate::native::disk::Disk;
use crate::screen;
use crate::store::lookup::kind_of;
use crate::store::names::Kind;
use crate::window::{self, Monitor, Start};

/// Hangman on a VGA monitor, in a window of its own. For the commands, run hangperson.
#[derive(Parser)]
#[command(name = "hangperson-vga", version)]
struct Args {
    /// A list to practise, a picture to use, or one of each. Several lists are opened to be added
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Fill the whole screen. F11 and Alt-Enter switch
    #[arg(long)]
    fullscreen: bool,

    #[command(flatten)]
    options: GameOptions,
}

pub fn run() -> ExitCode {
    exit_status(Args::try_parse().map_or_else(|error| wrong_usage(&error), play))
}

fn play(Args { files, fullscreen, mut options }: Args) -> Result<(), Failure> {
    let (pictures, mut lists): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| kind_of(&Disk, file) == Kind::Drawing);
    options.art = pictures.into_iter().last().or(options.art);
    if lists.len() == 1 {
        options.words = lists.pop();
    }
    options.to_add = lists;
    let start = if fullscreen { Start::FullScreen } else { Start::Window };
    let played = window::run(start, |monitor| {
        let library = &open_library(&options);
        match play::options(&options, library) {
            Ok(options) => play::on_screen(|it| Ok(monitor.host(it)), options, library),
            Err(Failure::Because(cause)) if has_no_console() => {
                warn(&format!("hangperson: {cause}"));
                complain(monitor, &options, &cause);
                Err(Failure::Status(1))
            }
            Err(failure) => Err(failure),
        }
    });
    played.unwrap_or_else(|cause| {
        Err(Failure::Because(format!(
            "can't open a window: {cause}. To play in a terminal, run: hangperson"
        )))
    })
}

fn wrong_usage(error: &clap::Error) -> Result<(), Failure> {
    let told = usage(error);
    if error.use_stderr() && has_no_console() {
        let _ = window::run(Start::Window, |it| {
            complain(it, &GameOptions::default(), &error.to_string())
        });
    }
    told
}

fn has_no_console() -> bool {
    !io::stderr().is_terminal()
}

fn complain(monitor: Monitor, options: &GameOptions, error: &str) {
    screen::complain(monitor.host(Watched::default()), &open_library(options), error);
}
