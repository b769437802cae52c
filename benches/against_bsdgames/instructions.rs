//! Counts a start's instructions with callgrind. Unlike a time, a count is the same on a busy machine.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::Signal;

use crate::sandbox::Sandbox;
use crate::terminal::{PATIENCE, Terminal};

const VALGRIND: &str = "/usr/bin/valgrind";

/// In millions, over all threads.
pub struct Instructions {
    pub to_first_screen: f64,
    pub to_rest: f64,
}

/// None if valgrind or the program isn't installed.
pub fn count(sandbox: &Sandbox, program: &str, args: &[&str]) -> Option<Instructions> {
    // The game watches its own folder and the data folder, so nothing else may be written there.
    let (counts, quiet) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let copy = quiet.path().join("program");
    fs::copy(program, &copy).ok().filter(|_| Path::new(VALGRIND).exists())?;
    let folder = counts.path().display();
    let options = [
        "--tool=callgrind",
        "--dump-before=write",
        "--trace-syscalls=yes",
        &format!("--callgrind-out-file={folder}/part"),
        &format!("--log-file={folder}/log"),
        copy.to_str()?,
    ];
    let command = sandbox.command(VALGRIND, &[&options, args].concat());
    let mut game = Terminal::start(command.env("COLORTERM", "truecolor"));
    assert!(game.receive(PATIENCE));
    game.settles(Duration::from_secs(3));
    let read = |name: &str| fs::read_to_string(counts.path().join(name)).unwrap();
    let is_to_screen: Vec<_> =
        read("log").split("sys_write ( ").skip(1).map(|call| call.starts_with("1,")).collect();
    // The first write after the signal closes the last part.
    game.signals(Signal::TERM).exits();

    let in_part = |part| {
        let text = read(&format!("part.{part}"));
        text.rsplit_once("totals:").unwrap().1.trim().parse::<f64>().unwrap()
    };
    let up_to_write = |write| (1..=write).map(in_part).sum::<f64>() / 1e6;
    Some(Instructions {
        to_first_screen: up_to_write(is_to_screen.iter().rposition(|&it| it)? + 1),
        to_rest: up_to_write(is_to_screen.len() + 1),
    })
}
