//! `hangperson-vga`, on an X server.

use std::time::Duration;

use crate::desktop::{Desktop, Running, VGA};
use crate::sandbox::{Sandbox, skip};

const ESC: &str = "\u{FF1B}";
const CTRL: char = '\u{FFE3}';
const YELLOW: u32 = 0xFFFF55;
const WHITE: u32 = 0xFFFFFF;
const CYAN: u32 = 0x00AAAA;
const GREY: u32 = 0xAAAAAA;
const WORD: (u16, u16) = (19, 21);
const KEY_BAR: (u16, u16) = (25, 25);

fn desktop() -> Option<Desktop> {
    let desktop = Desktop::open();
    if desktop.is_none() {
        skip("Xvfb");
    }
    desktop
}

/// On the board, but without the focus.
fn start(desktop: &Desktop, sandbox: &Sandbox) -> Running {
    let game = desktop.start(sandbox, VGA, &["--fullscreen", "--sound=off", "easy"]);
    desktop.until("the blanks", |it| it.count(WHITE, WORD) > 0);
    game
}

fn status(desktop: &Desktop, game: &mut Running) -> Option<i32> {
    desktop.until("the exit", |_| game.0.try_wait().unwrap().is_some());
    game.0.wait().unwrap().code()
}

#[test]
fn a_round_is_played_in_large_letters_and_saved() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::with_easy("LOOK")) else { return };
    let mut game = start(&desktop, &sandbox);
    // Each of the L's 30 dots is doubled, and a dot is 2 pixels by 2.7. Those at an edge are mixed.
    desktop
        .focus(true)
        .types("l")
        .until("the L", |it| (550..=648).contains(&it.count(YELLOW, WORD)));
    desktop.types("xok").until("the last blank to go", |it| it.count(WHITE, WORD) == 0);
    assert_eq!(status(desktop.types(ESC), &mut game), Some(0));
    assert!(sandbox.read("data/HISTORY.CSV").contains(",EASY,LOOK,won,1,"));
}

#[test]
fn a_letter_lights_up_under_the_mouse_and_a_round_is_won_by_clicks() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::with_easy("jab")) else { return };
    let mut game = start(&desktop, &sandbox);
    let unlit = desktop.count(GREY, (6, 6));
    desktop.points_at(6, 41).until("the J to light up", |it| it.count(GREY, (6, 6)) > unlit + 1000);
    // A click at once would be taken for the one that brought the focus.
    desktop.settles(Duration::from_millis(300));
    // The J, the robot, the C, and the A and B.
    desktop.clicks(6, 41).clicks(10, 20).clicks(4, 49).clicks(4, 41).clicks(4, 45);
    desktop.until("the win", |it| it.count(WHITE, WORD) == 0);
    assert_eq!(status(desktop.focus(true).types(ESC), &mut game), Some(0));
    assert!(sandbox.read("data/HISTORY.CSV").contains(",EASY,jab,won,1,"));
}

#[test]
fn a_key_that_is_held_as_the_focus_comes_costs_nothing() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::with_easy("a")) else { return };
    let mut game = start(&desktop, &sandbox);
    desktop.focus(false).moves('z', true).focus(true);
    // Long enough for it to repeat.
    std::thread::sleep(Duration::from_secs(1));
    desktop.moves('z', false).types("a").until("the win", |it| it.count(WHITE, WORD) == 0);
    assert_eq!(status(desktop.types(ESC), &mut game), Some(0));
    assert!(sandbox.read("data/HISTORY.CSV").contains(",won,0,"));
}

#[test]
fn a_clipboard_that_never_answers_holds_up_no_key() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::with_easy("a")) else { return };
    let _game = start(&desktop, &sandbox);
    desktop.focus(true).hold_clipboard();
    // Each would take half a minute if the window waited for it, and the test would give up.
    desktop.moves(CTRL, true).types("vvv").moves(CTRL, false);
    desktop.types("a").until("the win", |it| it.count(WHITE, WORD) == 0);
}

#[test]
fn a_tune_on_the_command_line_is_heard_and_not_practised() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::with_easy("a")) else { return };
    sandbox.save("WIN.PLY", "T120 L8 C E G");
    let mut game = desktop.start(&sandbox, VGA, &["--fullscreen", "--sound=off", "WIN.PLY"]);
    desktop.until("the menu", |it| it.count(CYAN, KEY_BAR) > 0).focus(true).types("1");
    desktop.until("the blanks", |it| it.count(WHITE, WORD) > 0).types("a");
    desktop.until("the win", |it| it.count(WHITE, WORD) == 0);
    assert_eq!(status(desktop.types(ESC), &mut game), Some(0));
    assert!(sandbox.read("data/HISTORY.CSV").contains(",EASY,a,won,0,"));
}

#[test]
fn the_cursor_blinks_only_with_the_focus() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::new()) else { return };
    let _game = desktop.start(&sandbox, VGA, &["--fullscreen"]);
    desktop.until("the menu", |it| it.count(CYAN, KEY_BAR) > 0).focus(false);
    let lit = desktop.count(WHITE, (18, 18));
    desktop.focus(true).until("the cursor to go", |it| it.count(WHITE, (18, 18)) < lit);
    desktop.focus(false).until("stillness", |it| it.settles(Duration::from_millis(60)).is_none());
    desktop
        .until("the cursor to stay", |it| it.count(WHITE, (18, 18)) == lit)
        .settles(Duration::from_millis(300));
    assert_eq!(desktop.settles(Duration::from_millis(500)), None);
}

#[test]
fn an_error_with_no_console_shows_in_the_window() {
    let (Some(desktop), sandbox) = (desktop(), Sandbox::new()) else { return };
    let mut game = desktop.start(&sandbox, VGA, &["--fullscreen", "gone.docx"]);
    desktop.until("the error", |it| it.count(YELLOW, (3, 3)) > 0).focus(true).types(" ");
    assert_eq!(status(&desktop, &mut game), Some(1));
}

#[test]
fn with_no_display_or_a_missing_library_it_points_to_the_terminal_game() {
    let sandbox = Sandbox::new();
    sandbox.feed(VGA, &[], b"").assert(1, &["can't open a window", "run: hangperson"]);
    sandbox.feed(VGA, &["--help"], b"").assert(0, &["--fullscreen", "--words"]);
    sandbox.feed(VGA, &["--misses=0"], b"").assert(2, &["--misses"]);
    let Some(desktop) = desktop() else { return };
    for library in ["libxkbcommon-x11", "libxkbcommon"] {
        [".so", ".so.0"]
            .iter()
            .for_each(|end| sandbox.save(&format!("{library}/{library}{end}"), ""));
        let run = sandbox
            .shell(&format!("DISPLAY={} LD_LIBRARY_PATH={library} '{VGA}'", desktop.display));
        run.assert(1, &["can't open a window", "run: hangperson"]);
        assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
    }
}
