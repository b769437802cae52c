//! Whole rounds in a pseudo-terminal, with all that a terminal can throw at them.

use std::time::Duration;

use vt100::Color;

use crate::sandbox::{GAME, Sandbox};
use crate::terminal::Terminal;

#[test]
fn the_hangman_example_is_lost_and_then_won() {
    let sandbox = Sandbox::with_easy("HANGMAN");
    let mut game = sandbox.menu(&[]);
    assert_eq!((game.screen().cursor_position(), game.screen().hide_cursor()), ((17, 56), false));
    game.types("1").sees("Sound effects?").types("n").sees("_ _ _ _ _ _ _");
    game.types("aetinshr")
        .sees("Misses left: 1")
        .sees("H A N _ _ A N")
        .types("l")
        .sees("Hanged!")
        .sees("H A N G M A N");
    game.sees("Go again?")
        .types("y")
        .sees("Select (1-4)")
        .types("1hangm")
        .sees("You win!")
        .sees("Go again?")
        .types("n");
    assert!(game.exits().success());
    game.assert_restored();
    let history = sandbox.read("data/HISTORY.CSV");
    assert!(history.contains(",EASY,HANGMAN,lost,6,") && history.contains(",EASY,HANGMAN,won,0,"));
}

#[test]
fn a_recap_stays_in_the_terminal() {
    let sandbox = Sandbox::with_easy("Été");
    let mut game = Terminal::start(sandbox.command(&GAME, &["--words", "easy", "--misses", "1"]));
    game.sees("Sound effects?")
        .types("n")
        .sees("Word 1 of 1")
        .types("x")
        .sees("Hanged!")
        .types("\x1b")
        .exits();
    game.sees("Solved first time: 0 of 1\nWords to study:\n  Été").assert_restored();
}

#[test]
fn every_cell_is_painted_in_the_best_colours_that_the_terminal_has() {
    let terminals = [
        ("COLORTERM", "truecolor", Color::Rgb(0x55, 0xFF, 0x55), Color::Rgb(0, 0, 0)),
        ("TERM", "xterm-256color", Color::Idx(83), Color::Idx(16)),
        ("TERM", "linux", Color::Idx(10), Color::Idx(0)),
        ("NO_COLOR", "1", Color::Default, Color::Default),
    ];
    for (variable, value, robot, background) in terminals {
        let sandbox = Sandbox::new();
        let mut game =
            Terminal::start_sized(sandbox.command(&GAME, &[]).env(variable, value), 100, 35);
        let screen =
            game.until("the cursor", |game| game.screen().cursor_position() == (22, 66)).screen();
        assert_eq!(
            screen.cell(13, 27).map(|cell| (cell.contents(), cell.fgcolor())),
            Some(("█", robot))
        );
        for (row, column) in [(0, 0), (34, 99), (20, 80)] {
            assert_eq!(screen.cell(row, column).unwrap().bgcolor(), background);
        }
    }
}

#[test]
fn keys_that_are_no_letters_cost_no_miss() {
    let sandbox = Sandbox::with_easy("z");
    let mut game = sandbox.board("off");
    game.types("\x1b[A\x1bOB\x1b[1;5C\x1b\x1b[D\x1bO2P\x1b[24~\x1b[<0;5;5M\x1b[Mabc\x1b[I\x01\x08\n\x1bq\x1b\x02\x1b[200~paste\x1b[201~");
    game.types("z").sees("You win!").sees("Misses left: 6");
}

#[test]
fn a_key_that_comes_in_pieces_is_one_key() {
    let sandbox = Sandbox::with_easy("zж");
    let mut game = sandbox.board("off");
    let in_pieces = |game: &mut Terminal, pieces: &[&[u8]]| {
        pieces.iter().for_each(|piece| _ = game.types(piece).settles(Duration::from_millis(200)));
    };
    in_pieces(
        &mut game,
        &[b"\x1b[", b"A", b"\x1b[20", b"0~ab", b"c\x1b[2", b"01~", b"\x1bO", b"P"],
    );
    in_pieces(game.sees("Data folder"), &[b" \xD0", b"\xB6z"]);
    game.sees("You win!").sees("Misses left: 6");
}

#[test]
fn a_terminal_in_another_encoding_is_told_so_and_pointed_to_talk() {
    let sandbox = Sandbox::new();
    let start = |all, lang| {
        Terminal::start(sandbox.command(&GAME, &[]).env("LC_ALL", all).env("LANG", lang))
    };
    for (all, lang) in [("", "ru_RU.KOI8-R"), ("de_DE.ISO-8859-15@euro", "de_DE.UTF-8")] {
        let mut game = start(all, lang);
        assert_eq!(game.exits().code(), Some(1));
        let said = String::from_utf8_lossy(&game.received);
        assert!(said.is_ascii() && said.contains("UTF-8") && said.contains("hangperson talk"));
    }
    for (all, lang) in
        [("", "C"), ("", "en_IN"), ("C.utf8", "ru_RU.KOI8-R"), ("", "sr_RS.UTF-8@latin")]
    {
        start(all, lang).sees("Select (1-4)");
    }
}

#[test]
fn a_burst_of_bytes_holds_up_no_key() {
    let sandbox = Sandbox::with_easy("z");
    let mut game = sandbox.menu(&["--sound", "off"]);
    game.types("x".repeat(100_000))
        .settles(Duration::from_millis(500))
        .sees("Select (1-4)")
        .types("1")
        .sees("Misses left");
    game.types("7".repeat(100_000)).types("z").sees("You win!");
}

#[test]
fn hundreds_of_resizes_lose_nothing_and_leave_nothing() {
    let sandbox = Sandbox::with_easy("robot");
    let mut game = sandbox.board("off");
    let before = game.types("ox").sees("Misses left: 5").text();
    for step in 0..300u16 {
        game.resizes(1 + step * 37 % 500, 1 + step * 13 % 200).receive(Duration::ZERO);
    }
    game.resizes(500, 200)
        .sees("Misses left: 5")
        .resizes(1, 1)
        .sees("8")
        .resizes(40, 10)
        .sees("needs 80x24");
    game.resizes(80, 24).until("the same board", |game| game.text() == before);
    game.scribbles("\x1b[Hnoise")
        .types("\x0c")
        .until("a new painting", |game| game.text() == before);
}

#[test]
fn a_terminal_with_no_size_is_taken_as_80_by_24() {
    let sandbox = Sandbox::new();
    let mut game = Terminal::start_sized(sandbox.command(&GAME, &[]), 0, 0);
    assert!(game.sees("Esc Quit").text().lines().nth(23).unwrap().contains("Esc Quit"));
}

#[test]
fn a_right_guess_is_a_few_bytes() {
    let sandbox = Sandbox::with_easy("planet");
    // The robot's own frames for a hit would follow a moment later.
    sandbox.save("data/ROBOT.ART", include_str!("../cases/first-release/ROBOT.ART"));
    let mut game = Terminal::start(
        sandbox.command(&GAME, &["--sound=off", "--words=easy"]).env("COLORTERM", "truecolor"),
    );
    let before = game.sees("Esc Quit").received.len();
    assert!(game.types("a").sees("Yes!").received.len() - before <= 150);
}

#[test]
fn two_games_at_once_lose_no_round() {
    let sandbox = Sandbox::with_easy("a");
    let mut games = [(); 4].map(|()| sandbox.board("off"));
    for game in &mut games {
        game.types("a");
    }
    for game in &mut games {
        game.sees("You win!").child.kill().unwrap();
    }
    assert_eq!(sandbox.read("data/HISTORY.CSV").lines().count(), 1 + games.len());
}
