//! What the game does differently in a window.

use super::player::Player;
use crate::basic::host::{Display, Event, Key, Stop};
use crate::basic::screen::Part;

fn in_window(files: &[(&str, &str)]) -> Player {
    let mut player = Player::with(files);
    player.world().display = Display::Window;
    player.sends([Event::Redraw]);
    player
}

fn drops<'a>(player: &'a mut Player, name: &str, text: &str) -> &'a mut Player {
    let file = std::path::Path::new("/desk").join(name);
    player.disk.save(&file, text);
    player.sends([Event::Stop(Stop::Dropped(file))])
}

#[test]
fn the_word_is_large_wherever_it_fits() {
    let large_at = |entry: &str| {
        let mut player = in_window(&[("EASY.WRD", entry)]);
        let view = &player.types("1").world().view;
        let corners = view.rows().nth(18).unwrap().iter().zip(1..);
        let corners = corners.filter(|(cell, _)| cell.part == Part::OfLarge { row: 0, column: 0 });
        corners.map(|(_, column)| column).collect::<Vec<_>>()
    };
    assert_eq!(large_at("cat"), [36, 40, 44]);
    assert_eq!(large_at(&"a".repeat(25)), Vec::from_iter((4..=76).step_by(3)));
    assert_eq!(large_at(&format!("{} bcd", "a".repeat(34))), Vec::from_iter((3..=77).step_by(2)));
    assert_eq!(large_at(&format!("{} bcde", "a".repeat(34))).len(), 0);
}

#[test]
fn the_key_bar_and_the_help_tell_of_full_screen() {
    let mut player = in_window(&[]);
    player.sees("F11 Full screen").world().display = Display::FullScreen;
    player.presses(Key::F(1)).sees("F11 Window").sees("Alt-Enter").sees("VileR").sees_no("Ctrl-L");
    Player::with(&[]).presses(Key::F(1)).sees_no("F11");
}

#[test]
fn a_list_with_letters_that_the_window_lacks_is_said_to_play_in_the_terminal() {
    let mut player = in_window(&[("EASY.WRD", "cat\nकमल"), ("HARD.WRD", "кот™ | 猫")]);
    player.types("1").sees("It plays in the terminal.").types(" 2").sees("Misses left");
}

#[test]
fn a_dropped_list_opens_from_any_screen_and_typed_words_outlast_it() {
    let mut player = in_window(&[]);
    drops(&mut player, "pets.txt", "cat\ndog").sees("2 words").escapes().sees("Drop a file");
    drops(player.types("emu"), "more.txt", "ant\nbee\nfly").sees("3 words");
    drops(&mut player, "one.txt", "owl").sees("3 words").sees("one.txt opens when");
    player.escapes().sees("1 word").escapes().sees("emu");
    drops(player.escapes().presses(Key::F(1)), "scan.pdf", "%PDF-1.7").sees("scan.pdf: ");
}

#[test]
fn a_dropped_picture_is_put_up_at_once_even_in_a_round() {
    let mut player = in_window(&[("EASY.WRD", "ab")]);
    drops(&mut player, "cat.txt", " /\\_/\\\n( o.o )").sees("( o.o )").sees("CAT is the picture");
    drops(&mut player, "big.ans", &"x".repeat(50)).sees("50 wide").sees("( o.o )");
    drops(player.types("1cde"), "bar.ans", "\x1b[31m[=oo=]").sees("[=o").sees_no("[=oo");
}

#[test]
fn a_list_dropped_in_a_round_waits_for_its_end() {
    let mut player = in_window(&[("EASY.WRD", "ab")]);
    drops(player.types("1a"), "pets.txt", "cat\ndog").sees("pets.txt opens when you have finished");
    player.finishes("b").types("y").sees("2 words");
}

#[test]
fn files_that_are_dropped_together_are_looked_over_in_turn() {
    let mut player = in_window(&[("/desk/a.txt", "ant"), ("/desk/b.txt", "bee\ncow")]);
    player.sends(["/desk/a.txt", "/desk/b.txt"].map(|it| Event::Stop(Stop::Dropped(it.into()))));
    player.sees("1 word").types("\n\n").sees("2 words").types("\n\n").sees("Play it now");
    assert!(["A.WRD", "B.WRD"].iter().all(|it| player.disk.text(it).is_some()));
}
