//! Rounds that can't be saved at once.

use super::player::Player;
use crate::basic::key::Key;

fn rounds_saved(player: &Player) -> usize {
    player.disk.text("HISTORY.CSV").unwrap().matches(",a,won,").count()
}

fn after_a_round_that_was_not_saved() -> Player {
    let mut player = Player::guessing("a\n42");
    player.finishes("a").sees_no("saved").types("y1").disk.set_locked(true);
    player.types("a").sees("isn't saved yet: HISTORY.CSV: another program").sees("Streak: 2");
    player.waits(700).disk.set_locked(false);
    assert_eq!(rounds_saved(&player), 1);
    player
}

#[test]
fn it_is_tried_again_at_the_next_round_and_counts_once() {
    let mut player = after_a_round_that_was_not_saved();
    assert_eq!(rounds_saved(player.types("y1").sees("Streak: 2")), 2);
    player
        .finishes("a")
        .sees("Streak: 3")
        .types("y")
        .presses(Key::F(3))
        .types("4")
        .sees_no("saved");
    assert_eq!(rounds_saved(&player), 3);
}

#[test]
fn it_is_tried_again_on_leaving() {
    assert_eq!(rounds_saved(after_a_round_that_was_not_saved().escapes()), 2);
}

#[test]
fn columns_that_move_during_a_game_are_followed() {
    let mut player = Player::guessing("a");
    player.saves("HISTORY.CSV", "Word;List;Result\na;EASY;won\n").finishes("a").sees("Streak: 2");
    assert!(player.disk.text("HISTORY.CSV").unwrap().contains("won\na;EASY;won;"));
}

#[test]
fn a_history_that_was_saved_again_without_its_mark_is_converted_once_and_kept() {
    let (mut player, resaved) = (Player::guessing("é"), "Word;List;Result\na;EASY;won\n");
    player.saves("HISTORY.CSV", resaved).finishes("e").types("y1").finishes("e").sees("Streak: 3");
    assert!(player.disk.text("HISTORY.CSV").unwrap().starts_with("\u{FEFF}Word;"));
    let old = ["OLD/HISTORY.CSV", "OLD/HISTORY 2.CSV"].map(|it| player.disk.text(it));
    assert_eq!(old, [Some(resaved.into()), None]);
}
