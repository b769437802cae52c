//! Every way out leaves the terminal as it was.

use std::fs;

use rustix::process::Signal;

use crate::sandbox::{GAME, Sandbox};
use crate::terminal::Terminal;

/// The keys that lead from the first menu to each screen, and a sign of having arrived.
const SCREENS: [(&str, &str); 6] = [
    ("", "Select (1-4)"),
    ("4", "Type your word"),
    ("1", "Misses left"),
    ("1a", "You win!"),
    ("\x1bOP", "Data folder"),
    ("\x0f", "4. Scores"),
];

fn at_each_screen(screens: &[(&str, &str)], status: i32, leave: impl Fn(&mut Terminal)) {
    let sandbox = Sandbox::with_easy("a");
    for (keys, sign) in screens {
        let mut game = sandbox.menu(&["--sound", "on"]);
        leave(game.types(keys).until(sign, |game| game.text().contains(sign)));
        assert_eq!(game.exits().code(), Some(status), "at {sign}");
        game.assert_restored();
    }
}

/// A command that runs the game, and leaves its process id in the file `pid`.
fn job(arguments: &str) -> String {
    format!("sh -c 'echo $$ > pid; exec $GAME {arguments}'")
}

/// Looks at the process itself, since bash may never tell of a stopped job's end.
#[track_caller]
fn kill_job(shell: &mut Terminal, sandbox: &Sandbox) {
    let stat = format!("/proc/{}/stat", sandbox.read("pid").trim());
    let has_ended = || fs::read_to_string(&stat).ok().is_none_or(|it| it.contains(") Z "));
    assert!(!has_ended());
    shell.types("kill %1\n").until("the job's end", |_| has_ended());
}

#[test]
fn esc_leaves_from_every_main_screen() {
    at_each_screen(&SCREENS[..4], 0, |game| _ = game.types("\x1b"));
}

#[test]
fn alt_f4_and_ctrl_c_leave_from_everywhere() {
    for keys in ["\x1b[1;3S", "\x1b\x1b[14~", "\x1b\x1bOS", "\x03 and more"] {
        at_each_screen(&SCREENS, 0, |game| _ = game.types(keys));
    }
}

#[test]
fn signals_end_the_game_from_everywhere() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        at_each_screen(&SCREENS, 128 + signal.as_raw(), |game| _ = game.signals(signal));
    }
}

#[test]
fn the_game_ends_with_its_terminal_even_if_sighup_is_ignored() {
    let sandbox = Sandbox::new();
    // The shell leads the session, so no SIGHUP even reaches the game.
    let mut shell = Terminal::start(sandbox.command("sh", &["-c", "trap '' HUP; $GAME; exit $?"]));
    assert_eq!(shell.sees("Select (1-4)").vanishes().exits().code(), Some(129));
}

#[test]
fn ctrl_z_suspends_fg_repaints_and_a_suspended_game_can_be_killed() {
    let sandbox = Sandbox::with_easy("robot");
    let mut shell = sandbox.bash();
    shell.types(job("--sound off") + "\n").sees("Select (1-4)").types("1o").sees("_ o _ o _");
    assert!(!shell.types("\x1a").sees("Stopped").screen().alternate_screen());
    shell.types("clear; fg\n").sees("_ o _ o _").types("r").sees("r o _ o _");
    kill_job(shell.types("\x1a").sees("Stopped"), &sandbox);
}

#[test]
fn a_game_started_in_the_background_waits_for_fg_or_kill() {
    let sandbox = Sandbox::new();
    for (arguments, sign) in [("", "Select (1-4)"), ("talk", "0. More")] {
        let in_background = format!("{} &\n", job(arguments));
        kill_job(sandbox.bash().types(&in_background).sees("Stopped"), &sandbox);
        sandbox.bash().types(&in_background).sees("Stopped").types("fg\n").sees(sign);
    }
}

#[test]
fn a_game_stopped_from_outside_can_be_killed_too() {
    let sandbox = Sandbox::new();
    for then in ["", "bg; sleep 0.3; "] {
        let mut shell = sandbox.bash();
        shell.types(job("") + "\n").sees("Select (1-4)");
        sandbox.shell("kill -STOP $(cat pid)").assert(0, &[]);
        kill_job(shell.sees("Stopped").types(then), &sandbox);
    }
}

#[test]
fn timeout_in_a_script_ends_the_game() {
    let sandbox = Sandbox::new();
    for command in ["$GAME", "$GAME talk"] {
        let script = format!("timeout 0.3 {command}; echo status $?");
        Terminal::start(sandbox.command("sh", &["-c", &script])).sees("status 124");
    }
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_not_freeze_the_game() {
    Sandbox::with_easy("a").board("off").types("\x1aa").sees("You win!");
}

#[test]
fn an_error_leaves_its_message_in_an_untouched_terminal() {
    let sandbox = Sandbox::with_easy("");
    let mut game = Terminal::start(sandbox.command(&GAME, &["--words", "easy"]));
    assert_eq!(game.sees("no entry").exits().code(), Some(1));
    assert!(!game.received.contains(&0x1B));
}
