//! The first menu, and the sound question that follows it.

use super::practice::Lesson;
use super::{Game, more, title};
use crate::basic::host::{Flow, Key};
use crate::library::names::{Kind, Wanted};
use crate::subs::{menu_with, yes_no};

pub const MENU: (usize, usize) = (13, 40);
const ITEMS: [&str; 4] =
    ["Easy word", "Not-so-easy word", "A short phrase", "Make up your own word"];
const LISTS: [&str; 3] = ["EASY", "HARD", "MANY"];

pub enum Choice {
    List(Wanted),
    OwnWord,
    Practice(Lesson),
}

pub fn choose(game: &mut Game) -> Flow<Choice> {
    loop {
        title::show(
            game,
            ["Hello! I am thinking of a word.", "Can you guess it, letter by letter?"],
        );
        game.scene.extra_key = Some(("F3", "More"));
        let item_or_more = |key: &Key, place: Option<usize>| {
            (*key == Key::More || place.is_some()).then_some(place)
        };
        match menu_with(game, MENU, &ITEMS, item_or_more)? {
            Some(place) => {
                let list = LISTS.get(place).map(|stem| Wanted::named(Kind::List, stem));
                return Ok(list.map_or(Choice::OwnWord, Choice::List));
            }
            None => {
                if let Some(lesson) = more::choose(game)? {
                    return Ok(Choice::Practice(lesson));
                }
            }
        }
    }
}

/// Asks once in a run.
pub fn ask_about_sound(game: &mut Game) -> Flow<()> {
    if game.options.sound.is_none() {
        title::show(game, ["I can beep. I can even sing!", "F2 switches me on and off later."]);
        let is_wanted = yes_no(game, (14, 40), "Sound effects?")?;
        game.options.sound = Some(is_wanted);
        game.machine.switch_sound(is_wanted);
    }
    Ok(())
}
