//! What the real executable sends to ALSA, captured in a file.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;

use crate::sandbox::{GAME, Sandbox};
use crate::terminal::Terminal;

/// A sandbox whose sound device is `pcm`, or none on a machine with no sound library.
fn with_device(pcm: &str) -> Option<Sandbox> {
    let sandbox = Sandbox::with_easy("a");
    if sandbox.run(&["tune", "hit"]).stderr.contains("libasound.so.2") {
        crate::sandbox::skip("libasound.so.2");
        return None;
    }
    sandbox.save("alsa.conf", format!("pcm.!default {pcm}"));
    Some(sandbox)
}

fn pipe_to(command: &str) -> String {
    format!("{{ type file slave.pcm {{ type null }} file \"|{command}\" format raw }}")
}

/// A line in `finished` marks the end of a sound, since the device is closed after each.
fn recording() -> Option<Sandbox> {
    let pipe = pipe_to("cat > part; if [ -s part ]; then cat part >> heard; echo >> finished; fi");
    // The plug gives one format, whichever back end plays.
    with_device(&format!(
        "{{ type plug slave {{ pcm {pipe} format S16_LE rate 48000 channels 1 }} }}"
    ))
}

/// The pitches heard so far, in hertz, once `sounds` sounds have played.
fn pitches(sandbox: &Sandbox, game: &mut Terminal, sounds: usize) -> Vec<usize> {
    game.until("a sound", |_| {
        fs::read(sandbox.path("finished")).unwrap_or_default().len() >= sounds
    });
    let bytes = fs::read(sandbox.path("heard")).unwrap();
    let samples: Vec<_> =
        bytes.chunks_exact(2).map(|it| i16::from_le_bytes([it[0], it[1]])).collect();
    assert!(samples.iter().all(|sample| sample.abs() < 8000), "too loud");
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] <= 0 && samples[at] > 0).collect();
    let mut pitches: Vec<_> =
        rises.chunks_exact(21).map(|waves| 20 * 48_000 / (waves[20] - waves[0])).collect();
    pitches.dedup();
    pitches
}

#[test]
fn the_beep_is_800_hertz() {
    let Some(sandbox) = recording() else { return };
    let pitches = pitches(&sandbox, sandbox.menu(&[]).types("x"), 1);
    assert!(
        !pitches.is_empty() && pitches.iter().all(|hertz| hertz.abs_diff(800) < 3),
        "{pitches:?}"
    );
}

#[test]
fn a_win_ends_high_and_a_loss_ends_low() {
    let last_pitch = |guess| {
        let sandbox = recording()?;
        let mut game = sandbox.menu(&["--sound", "on", "--misses", "1"]);
        pitches(&sandbox, game.types("1").types(guess), 1).pop()
    };
    let (Some(won), Some(lost)) = (last_pitch("a"), last_pitch("x")) else { return };
    assert!(won.abs_diff(1047) < 5 && lost.abs_diff(65) < 20, "{won} and {lost}");
}

#[test]
fn talk_plays_the_tunes_too() {
    let Some(sandbox) = recording() else { return };
    let mut game = Terminal::start(sandbox.command(&GAME, &["talk", "--sound=on"]));
    let last = pitches(&sandbox, game.types("1\na\n"), 1).pop().unwrap();
    assert!(last.abs_diff(1047) < 5, "{last}");
}

#[test]
fn with_sound_off_nothing_is_heard() {
    let Some(sandbox) = recording() else { return };
    let mut game = sandbox.menu(&["--sound", "off"]);
    let before = game.received.len();
    game.types("x").until("the flash", |game| game.received.len() > before);
    game.types("1xa").sees("Go again?").types("n").exits();
    assert!(!sandbox.path("part").exists() && !game.received.contains(&7));
}

#[test]
fn with_no_device_the_bell_rings_and_help_says_why() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.menu(&[]);
    game.types("x")
        .until("the bell", |game| game.received.contains(&7))
        .types("\x07")
        .sees("No sound: ");
    assert!(!String::from_utf8_lossy(&game.received).contains("ALSA lib"));
    sandbox.run(&["tune", "win"]).assert(1, &["--wav"]);
}

#[test]
fn the_key_bar_says_that_sound_is_on_only_if_there_is_a_device() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.menu(&[]);
    assert!(!game.text().contains("Sound: on"));
    game.types("1").sees("Sound effects?").types("y").sees("F2 No sound");
    let Some(sandbox) = recording() else { return };
    assert!(sandbox.board("on").settles(Duration::from_millis(200)).text().contains("Sound: on"));
}

#[cfg(not(feature = "rodio-playback"))]
#[test]
fn with_no_sound_library_the_game_plays_on() {
    let sandbox = Sandbox::with_easy("a");
    sandbox.save("lib/libasound.so.2", "");
    let mut game =
        Terminal::start(sandbox.command(&GAME, &["--sound", "on"]).env("LD_LIBRARY_PATH", "lib"));
    game.sees("Select (1-4)").types("1a").sees("You win!").types("\x07").sees("libasound.so.2");
}

#[test]
fn a_frozen_or_dying_device_holds_up_no_key_and_no_exit() {
    // The first reads nothing until the game has gone, and the second dies in mid-tune.
    for command in ["while kill -0 $PPID; do sleep 0.2; done", "head -c 2000 > /dev/null"] {
        let Some(sandbox) = with_device(&pipe_to(command)) else { return };
        let mut game = Terminal::start(sandbox.command(&GAME, &["--sound", "on"]));
        game.sees("Select (1-4)")
            .types("1a")
            .sees("Go again?")
            .types("y")
            .sees("Select (1-4)")
            .types("1x")
            .sees("Sorry");
        assert_eq!(game.signals(Signal::TERM).exits().code(), Some(143));
        game.assert_restored();
    }
}

#[test]
fn a_frozen_device_is_noticed_and_the_bell_takes_over() {
    let Some(sandbox) = with_device(&pipe_to("while kill -0 $PPID; do sleep 0.2; done")) else {
        return;
    };
    let mut game = sandbox.menu(&["--sound", "on"]);
    // Help tries the speaker, and Ctrl-L has it look again.
    game.types("\x07").sees("Data folder");
    game.until("the news", |game| {
        game.types("\x0c").settles(Duration::from_millis(100)).text().contains("doesn't answer")
    });
    game.types(" ").sees("Select (1-4)").types("x");
    game.until("the bell", |game| game.received.contains(&7));
}

#[test]
fn leaving_in_the_middle_of_a_tune_restores_the_terminal() {
    // A device that reads nothing keeps the tune from ever finishing.
    let stuck = pipe_to("touch playing; while kill -0 $PPID; do sleep 0.2; done");
    for keys in ["\x1b", "\x1b[1;3S", "\x03"] {
        let Some(sandbox) = with_device(&stuck) else { return };
        let mut game = sandbox.menu(&["--sound", "on"]);
        game.types("1a").until("the tune", |_| sandbox.path("playing").exists());
        assert!(game.types(keys).exits().success());
        game.assert_restored();
    }
}

#[test]
fn repeats_of_a_wrong_key_queue_no_bells() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.menu(&[]);
    game.types("x".repeat(50)).until("the bell", |game| game.received.contains(&7));
    game.sees("Select (1-4)").types("\x03").exits();
    assert_eq!(game.received.iter().filter(|&&byte| byte == 7).count(), 1);
}
