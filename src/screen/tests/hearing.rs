//! The page's key for reading aloud.

use super::page::in_page;
use super::player::Player;
use crate::basic::key::Key;
use crate::testing::memory::Memory;

fn playing(list: &str, voice: &'static str) -> Player {
    let mut player = in_page(&Memory::with(&[("OWN.WRD", list)]));
    player.browser.state().voices = vec![voice];
    player.taps(&["OWN"]);
    player
}

#[test]
fn it_reads_the_clue_without_the_answer_and_the_word_only_once_that_shows() {
    let mut player = playing("@language French\n@spell\nCHAT (m) | Le chat dort", "fr");
    player.sees_no("♪ Hear it").presses(Key::F(4)).taps(&["Clue", "♪ Hear it", "Help"]);
    player.sees("Reads the clue aloud").escapes().types("chat").waits(700).presses(Key::Ctrl('r'));
    player.taps(&["Cover", "♪ Hear it"]).types("chat\n").types("y").sees_no("♪ Hear it");
    assert_eq!(player.browser.state().read_aloud, ["fr: Le … dort", "fr: chat", "fr: chat"]);
}

#[test]
fn with_no_voice_in_the_lists_language_there_is_no_such_key() {
    let cases = [("@language French", false), ("", false), ("@alphabet English", true)];
    for (directive, is_offered) in cases {
        let mut player = playing(&format!("{directive}\n@clues shown\nchat | cat"), "en");
        assert_eq!(player.screen().contains("♪ Hear it"), is_offered);
        player.presses(Key::F(4));
        assert_eq!(player.browser.state().read_aloud.len(), usize::from(is_offered));
    }
}

#[test]
fn the_built_in_lists_can_be_heard_in_a_page_and_nowhere_else() {
    for list in ["1", "2", "3"] {
        let mut player = in_page(&Memory::default());
        player.browser.state().voices = vec!["en"];
        player.types(list).taps(&["Clue"]).sees("♪ Hear it");
    }
    Player::with(&[]).types("1").presses(Key::F(5)).sees_no("♪ Hear it");
}
