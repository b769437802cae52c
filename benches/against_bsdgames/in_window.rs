//! The figures of the game in its window, on an X server of 1920 by 1080.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::desktop::{Desktop, Running, VGA};
use crate::in_terminal::PEER;
use crate::measure::*;
use crate::sandbox::Sandbox;

/// A picture is complete once it stands still this long, which is less than the cursor does.
const STILLNESS: Duration = Duration::from_millis(90);
const IDLE: Duration = Duration::from_secs(10);

pub fn print_all() {
    let Some(desktop) = Desktop::open() else {
        return println!("\nThe window's figures need Xvfb.");
    };
    let sandbox = Sandbox::with_easy("planets");
    sandbox.save("dictionary", "planets\n".repeat(500));
    let timed = |action: &mut dyn FnMut()| {
        desktop.settles(STILLNESS);
        let start = Instant::now();
        action();
        milliseconds((0..100).find_map(|_| desktop.settles(STILLNESS)).expect("it paints") - start)
    };
    let start = |program, args: &[&str]| -> (f64, Running) {
        let mut running = None;
        (timed(&mut || running = Some(desktop.start(&sandbox, program, args))), running.unwrap())
    };
    let ours = || start(VGA, &["--fullscreen", "--sound=off"]);
    let has_peer = Path::new(PEER).exists() && Path::new("/usr/bin/xterm").exists();

    print_heading("xterm");
    let (mut starts, mut peer_starts, mut boards, mut guesses) = (vec![], vec![], vec![], vec![]);
    for _ in 0..21 {
        peer_starts.extend(has_peer.then(|| start("xterm", &["-e", PEER, "-d", "dictionary"]).0));
        let (time, _game) = ours();
        starts.push(time);
        boards.push(timed(&mut || _ = desktop.focus(true).types("1")));
        // Misses, as the picture goes on moving after a hit.
        guesses.extend(["x", "z", "q"].map(|key| timed(&mut || _ = desktop.types(key))));
    }
    print_row(
        "Start to the first picture, ms",
        median(starts),
        has_peer.then(|| median(peer_starts)),
    );
    print_row("Key to changed pixels, a miss, ms", median(guesses), None);
    print_row("The same, for a whole new screen, ms", median(boards), None);

    let (_, Running(game)) = &ours();
    desktop.focus(true);
    let busy = growth(game, busy_seconds, || thread::sleep(IDLE));
    print_row(
        "Idle with the cursor blinking, % of a core",
        100.0 * busy / IDLE.as_secs_f64(),
        None,
    );
    desktop.focus(false).settles(Duration::from_secs(1));
    print_row(
        "Wake-ups in 10 seconds without the focus",
        growth(game, wake_ups, || thread::sleep(IDLE)),
        None,
    );
    timed(&mut || _ = desktop.focus(true).types("1"));
    print_row("Peak memory in a round, MB", peak_megabytes(game), None);
}

fn busy_seconds(thread: &Path) -> f64 {
    let figures = fs::read_to_string(thread.join("schedstat")).unwrap();
    figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}
