//! The first menu.

use super::more;
use super::practice::Lesson;
use super::voice::{Menu, Voice, WayOut};
use crate::basic::host::Flow;
use crate::library::Library;
use crate::library::names::{Kind, Wanted};
use crate::library::scorebook::Scorebook;

const MENU: Menu = Menu {
    speech: ["Hello! I am thinking of a word.", "Can you guess it, letter by letter?"],
    items: &["Easy word", "Not-so-easy word", "A short phrase", "Make up your own word"],
    way_out: WayOut::More,
};
const LISTS: [&str; 3] = ["EASY", "HARD", "MANY"];

pub enum Choice {
    List(Wanted),
    OwnWord,
    Practice(Lesson),
}

pub fn choose(voice: &mut dyn Voice, library: &Library, scorebook: &mut Scorebook) -> Flow<Choice> {
    loop {
        if let Some(place) = voice.choose(&MENU)? {
            let list = LISTS.get(place).map(|stem| Wanted::named(Kind::List, stem));
            return Ok(list.map_or(Choice::OwnWord, Choice::List));
        }
        if let Some(lesson) = more::choose(voice, library, scorebook)? {
            return Ok(Choice::Practice(lesson));
        }
    }
}
