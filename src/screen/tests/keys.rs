//! What each key does, and what it sounds like.

use super::player::Player;
use crate::basic::host::{Event, Stop};
use crate::basic::key::Key;
use crate::basic::sound::Sound;
use crate::game::Options;
use crate::testing::memory::Memory;
use crate::testing::options;

fn at_once(text: &str) -> impl Iterator<Item = Event> {
    text.chars().map(|c| Event::Key(Key::Char(c)))
}

fn with_sound() -> Player {
    Player::start(&Memory::with(&[("EASY.WRD", "ox")]), Options { sound: Some(true), ..options() })
}

#[test]
fn a_wrong_key_gobbles_beeps_and_flashes() {
    let mut player = with_sound();
    player
        .sends(at_once("51"))
        .sees_no("Select (1-4)")
        .waits(99)
        .sees_no("Select (1-4)")
        .waits(1)
        .sees("Select (1-4)");
    assert_eq!(player.host().sounds, [Sound::Beep]);
}

#[test]
fn gobble_also_takes_the_keys_that_are_still_in_the_host() {
    let mut player = Player::guessing("a");
    player.finishes("a").host().typed_ahead.extend(at_once("1"));
    player.types("y").sees("Select (1-4)");
    assert_eq!(player.host().typed_ahead, []);
}

#[test]
fn with_sound_off_it_only_flashes() {
    let mut player = Player::with(&[]);
    player.types("x").sees_no("Select (1-4)").waits(100).types("1").finishes("qzxjkvw");
    assert_eq!(player.host().sounds, [Sound::Hush]);
}

#[test]
fn a_held_key_queues_nothing_and_a_right_key_counts_at_once() {
    let mut player = with_sound();
    for _ in 0..7 {
        player.types("x").waits(30);
    }
    assert_eq!(player.waits(100).sees("Select (1-4)").timeout, None);
    assert_eq!(player.host().sounds, [Sound::Beep]);
    player.types("x1").sees("Misses left");
}

#[test]
fn esc_is_never_gobbled() {
    let mut player = with_sound();
    player.sends(at_once("xx").chain([Event::Stop(Stop::Escape)]));
    assert_eq!(player.ending, Some((Stop::Escape, vec![])));
}

#[test]
fn fast_typing_loses_no_guess_and_a_guess_too_many_dismisses_nothing() {
    let mut player = Player::with(&[("EASY.WRD", "robot")]);
    player.sends(at_once("1rxobtnn")).sees("You win!").sees("Misses left: 5");
    player
        .waits(699)
        .types("n")
        .sees_no("Go again?")
        .waits(1)
        .sees("Go again?")
        .sees("Select (Y/N)");
}

#[test]
fn what_is_no_new_letter_costs_nothing_and_says_so() {
    let mut player = Player::guessing("robot");
    player
        .types("xX")
        .sees("already tried X")
        .types("7")
        .sees("not a letter")
        .types("ж")
        .sees("not in this alphabet");
    player
        .presses(Key::Paste("abcdef".into()))
        .sees("paste")
        .presses(Key::Other)
        .sees("not a letter");
    player.sees_no("F5 Clue").presses(Key::F(5)).sees("no clue").sees("Misses left: 5");
}

#[test]
fn each_event_has_its_own_tune_and_f2_hushes() {
    let mut player = with_sound();
    player
        .types("1oa")
        .finishes("x")
        .types("y1")
        .types("bcdefg")
        .presses(Key::F(2))
        .sees("Sound: off");
    let mut sounds = player.host().sounds.clone();
    sounds.dedup();
    let [hit, miss, win, miss_again, hanged, Sound::Hush] = &sounds[..] else {
        panic!("{sounds:?}")
    };
    assert!(miss == miss_again && hit != miss && win != hanged && win != hit && hanged != miss);
}

#[test]
fn the_field_edits_hides_and_refuses() {
    let mut player = with_sound();
    let field = |player: &mut Player| player.text_at(17, 44);
    assert_eq!(field(player.types("4")), "--------------");
    assert_eq!(field(player.types("12\n").presses(Key::Backspace)), "1-------------");
    assert_eq!(player.host().sounds, [Sound::Beep]);
    assert_eq!(field(player.presses(Key::Paste("e\u{301}\r\nb\n".into()))), "1é b----------");
    assert_eq!(field(player.presses(Key::Tab)), "****----------");
    assert_eq!(field(player.presses(Key::Tab).waits(300).types("cdefghijklm")), "1é bcdefghijkl");
    assert_eq!(player.host().sounds, [Sound::Beep, Sound::Beep]);
}

#[test]
fn a_full_field_says_so_and_tab_is_remembered() {
    let mut player = Player::with(&[]);
    player
        .types("4")
        .presses(Key::Tab)
        .types("rumpelstiltsk")
        .sees_no("full")
        .types("in")
        .sees("full: 14");
    player.presses(Key::Backspace).sees_no("full").types("\n").finishes("abcdfg");
    assert_eq!(player.types("y4ox").text_at(17, 44), "**------------");
}

#[test]
fn the_y_and_n_keys_work_in_russian_and_greek_layouts() {
    for (word, yes, no) in [("я", "н", "Т"), ("ω", "Υ", "ν")] {
        let mut player = Player::guessing(word);
        player.finishes(word).types(yes).types("1").finishes(word).types(no);
        assert_eq!(player.ending, Some((Stop::Quit, vec![])));
    }
}
