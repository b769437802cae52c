//! The figures of the game in a terminal.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::instructions;
use crate::measure::*;
use crate::sandbox::{GAME, Sandbox};
use crate::terminal::Terminal;

pub const PEER: &str = "/usr/games/hangman";
const WORD: &str = "planets";
/// A screen is complete once this much silence follows it. The silence is not counted.
const SILENCE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, PartialEq)]
enum Program {
    Ours,
    Peer,
}

pub fn print_all() {
    let sandbox = Sandbox::new();
    sandbox.save("alsa.conf", "pcm.!default { type null }");
    sandbox.save("one/EASY.WRD", WORD);
    sandbox.save("dictionary", format!("{WORD}\n").repeat(500));
    print_heading("bsdgames");
    compare("Start to a complete first screen, ms", 101, |program| {
        let (started, painted) = start(&sandbox, program, &[]).times();
        milliseconds(painted - started)
    });
    print_instructions(&sandbox);
    let round_with_sound = |program| in_round(&sandbox, program, &["--sound=on", "--data-dir=one"]);
    compare("Key to changed screen, sound on, ms", 41, |program| {
        let mut game = round_with_sound(program);
        median("plane".chars().map(|key| time_key(&mut game, key)).collect())
    });
    compare("Bytes sent for a right guess", 1, |program| {
        let mut game = round_with_sound(program);
        let before = game.received.len();
        time_key(&mut game, 'a');
        (game.received.len() - before) as f64
    });
    compare("Peak memory in a round, sound off, MB", 11, |program| {
        let mut game = in_round(&sandbox, program, &["--sound=off"]);
        time_key(&mut game, 'e');
        peak_megabytes(&game.child)
    });
    compare("Wake-ups in 5 idle seconds", 1, |program| {
        idle_wake_ups(&mut round_with_sound(program))
    });
    compare("Wake-ups in 5 idle seconds after a win", 1, |program| {
        idle_wake_ups(round_with_sound(program).types(WORD).settles(Duration::from_secs(2)))
    });
    print_large_files(&sandbox);
}

fn print_instructions(sandbox: &Sandbox) {
    let Some(ours) = instructions::count(sandbox, &GAME, &[]) else { return };
    let peer = instructions::count(sandbox, PEER, &["-d", "dictionary"]);
    let (first_screen, rest) = peer.map(|it| (it.to_first_screen, it.to_rest)).unzip();
    print_row("Instructions to the first screen, millions", ours.to_first_screen, first_screen);
    print_row("Instructions until it is at rest, millions", ours.to_rest, rest);
}

fn print_large_files(sandbox: &Sandbox) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut line = || {
        (0..random.random_range(5..=12))
            .map(|_| random.random_range('a'..='z'))
            .chain(['\n'])
            .collect::<String>()
    };
    sandbox.save("million.wrd", (0..1_000_000).map(|_| line()).collect::<String>());
    sandbox.save("tenth.wrd", (0..100_000).map(|_| line()).collect::<String>());
    let round = |_| {
        format!(
            "1,2031-04-30 17:05:00,EASY,{},won,2,loose,\"A clue, of the usual length\"\r\n",
            line().trim()
        )
    };
    sandbox.save("long/HISTORY.CSV", (0..100_000).map(round).collect::<String>());

    let to_board = |list| {
        let mut game = Terminal::start(sandbox.command(&GAME, &["--sound=off", "--words", list]));
        let (started, painted) = game.sees("Esc Quit").times();
        (milliseconds(painted - started), peak_megabytes(&game.child))
    };
    let sort = || {
        let started = Instant::now();
        sandbox.shell("LC_ALL=C exec sort -u million.wrd > /dev/null").assert(0, &[]);
        milliseconds(started.elapsed())
    };
    let runs: Vec<_> =
        (0..7).map(|_| (to_board("million.wrd"), to_board("tenth.wrd"), sort())).collect();
    let million = median(runs.iter().map(|run| run.0.0).collect());
    let size = fs::metadata(sandbox.path("million.wrd")).unwrap().len() as f64 / 1e6;
    print_heading("against");
    print_row(
        "1,000,000 entries to the board : sort -u, ms",
        million,
        Some(median(runs.iter().map(|run| run.2).collect())),
    );
    print_row(
        "The same : 100,000 entries, ms",
        million,
        Some(median(runs.iter().map(|run| run.1.0).collect())),
    );
    print_row(
        "Its peak memory : the file's size, MB",
        median(runs.iter().map(|run| run.0.1).collect()),
        Some(size),
    );

    // The player takes half a second to choose.
    let first_round = |_| {
        let mut game = start(sandbox, Program::Ours, &["--sound=off", "--data-dir=long"]);
        time_key(game.settles(Duration::from_millis(500)), '1')
    };
    print_row(
        "Menu to board with 100,000 rounds of history, ms",
        median((0..7).map(first_round).collect()),
        None,
    );
}

fn compare(figure: &str, runs: usize, measure: impl Fn(Program) -> f64) {
    let has_peer = Path::new(PEER).exists();
    let (ours, peer): (Vec<_>, Vec<_>) = (0..runs)
        .map(|_| (measure(Program::Ours), has_peer.then(|| measure(Program::Peer))))
        .unzip();
    print_row(figure, median(ours), peer.into_iter().collect::<Option<_>>().map(median));
}

fn start(sandbox: &Sandbox, program: Program, our_args: &[&str]) -> Terminal {
    let command = match program {
        Program::Ours => sandbox.command(&GAME, our_args),
        Program::Peer => sandbox.command(PEER, &["-d", "dictionary"]),
    };
    let mut game = Terminal::start(command.env("COLORTERM", "truecolor"));
    assert!(game.receive(Duration::from_secs(10)));
    game.settles(SILENCE);
    game
}

fn in_round(sandbox: &Sandbox, program: Program, our_args: &[&str]) -> Terminal {
    let mut game = start(sandbox, program, our_args);
    if program == Program::Ours {
        time_key(&mut game, '1');
    }
    game
}

fn time_key(game: &mut Terminal, key: char) -> f64 {
    let pressed = Instant::now();
    assert!(game.types(key.to_string()).receive(Duration::from_secs(10)));
    milliseconds(game.settles(SILENCE).times().1 - pressed)
}

fn idle_wake_ups(game: &mut Terminal) -> f64 {
    growth(&game.child, wake_ups, || std::thread::sleep(Duration::from_secs(5)))
}
