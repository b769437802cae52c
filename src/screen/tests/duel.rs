//! The duel, buying a letter, and the robot's word after a win.

use std::collections::BTreeSet;

use super::player::Player;
use crate::basic::key::Key;
use crate::basic::sound::Sound;

const WRONG: &str = "jqvwxz";

fn duelling(skill: &str) -> Player {
    let mut player = Player::with(&[("EASY.WRD", "ab"), ("HARD.WRD", "ab")]);
    player.presses(Key::F(4)).sees("How clever").types(skill);
    player
}

/// Hurries the robot through `word`, and gives back what it said.
fn gives(player: &mut Player, word: &str) -> Vec<String> {
    player.sees("Type your word").types(word).types("\n");
    let mut remarks = vec![player.text_at(14, 40)];
    while player.screen().contains("Hurry") {
        remarks.push(player.types(" ").text_at(14, 40));
    }
    player.waits(700).sees("Press any key");
    remarks
}

fn bout<'a>(player: &'a mut Player, word: &str, guesses: &str) -> &'a mut Player {
    gives(player, word);
    player.types(" ").sees("Your turn").types(guesses).waits(700)
}

#[test]
fn the_robot_guesses_by_itself_about_once_a_second() {
    let mut player = duelling("3");
    player.types("elephant\n").matches("robots_turn").waits(700).sees_no("tries");
    player.waits(900).sees("The robot tries E. Yes!").waits(20_000).sees("Press any key");
    assert_eq!(player.word(), "e l e p h a n t");
}

#[test]
fn three_points_win_the_cup_and_only_the_result_is_stored() {
    let mut player = duelling("1");
    bout(&mut player, "jazz", "ab").sees("You: 1   Robot: 0").matches("point").types(" ");
    bout(&mut player, "buzz", WRONG)
        .sees("You made 6 misses, and I made 6")
        .sees("You: 1   Robot: 0")
        .types(" ");
    bout(&mut player, "fizz", "ab").types(" ");
    bout(&mut player, "quiz", "ab").presses(Key::F(2)).types(" ").waits(9000).matches("cup");
    assert!(matches!(player.host().sounds.last(), Some(Sound::Tune(_))));
    player.types("y").presses(Key::F(3)).types("4").sees("Duels with the robot: 1 won, 0 lost");
    player.types("r").sees("Nobody has finished a round");
    let history = player.disk.text("HISTORY.CSV").unwrap();
    assert_eq!(
        history.lines().skip(1).collect::<Vec<_>>(),
        ["1,2031-04-30 17:05:00,(DUEL),child,won,0,loose,,,,,"]
    );
}

#[test]
fn the_robot_can_win_and_a_lost_duel_is_no_missed_word() {
    let mut player = duelling("3");
    for word in ["elephant", "together", "important"] {
        bout(&mut player, word, WRONG).types(" ");
    }
    player.waits(700).sees("T H E   R O B O T   W I N S").types("y").presses(Key::F(3));
    player.types("2").sees("No missed words").escapes().types("4").sees("0 won, 1 lost");
}

#[test]
fn gibberish_another_script_and_the_same_word_again_win_nothing() {
    let mut player = duelling("3");
    assert!(gives(&mut player, "xqzvk").last().unwrap().contains("new to me"));
    player.types(" ").sees("You: 0   Robot: 0").types("кот\n").sees("I only know English");
    bout(&mut player, "jazz", "ab").types(" JAZZ\n").sees("that one already");
}

#[test]
fn it_is_slow_to_repeat_a_remark() {
    let mut player = duelling("1");
    let remarks: Vec<_> = ["qjx", "zvq", "xxk"]
        .iter()
        .flat_map(|word| {
            let remarks = gives(&mut player, word);
            player.types(" ");
            remarks
        })
        .collect();
    assert!(BTreeSet::from_iter(&remarks).len() * 4 >= remarks.len() * 3, "{remarks:#?}");
}

#[test]
fn a_letter_is_offered_before_it_is_sold_and_the_last_life_never_is() {
    let mut player = Player::guessing("abcdefgh");
    player.presses(Key::F(5)).sees("no clue").sees("F5 again buys a letter").sees("Misses left: 6");
    assert_eq!(
        player.presses(Key::F(5)).sees("Sold").sees("Misses left: 5").word(),
        "a _ _ _ _ _ _ _"
    );
    (0..20).for_each(|_| _ = player.waits(30).presses(Key::F(5)).sees("Misses left: 5"));
    (0..6).for_each(|_| _ = player.waits(300).presses(Key::F(5)));
    player.sees("Misses left: 1").sees("Your last life").sees_no("buys a letter");
    player.finishes("fgh").types("y1").presses(Key::F(5)).sees("Misses left: 6");
}

#[test]
fn after_a_win_the_robot_says_how_it_would_have_done_if_it_knows_the_word() {
    Player::guessing("jazz").finishes("jaz").sees("misses. Bravo!");
    Player::guessing("jazz").finishes("bcdefg").sees_no("I would");
    Player::guessing("zzja").finishes("jaz").sees_no("I would");
}
