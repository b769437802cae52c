//! The first menu.

use super::lists::ON_FIRST_MENU as LISTS;
use super::more;
use super::practice::Lesson;
use super::voice::{Menu, Voice, WayOut};
use crate::basic::host::Flow;
use crate::library::Library;
use crate::library::names::{Kind, Wanted};
use crate::library::scorebook::Scorebook;

const MENU: Menu = Menu {
    speech: ["Hello! I am thinking of a word.", "Can you guess it, letter by letter?"],
    items: &[LISTS[0].1, LISTS[1].1, LISTS[2].1, "Make up your own word"],
    way_out: WayOut::More,
};

pub enum Choice {
    List(Wanted),
    OwnWord,
    Practice(Lesson),
}

pub fn choose(voice: &mut dyn Voice, library: &Library, scorebook: &mut Scorebook) -> Flow<Choice> {
    loop {
        if let Some(place) = voice.choose(&MENU)? {
            let list = LISTS.get(place).map(|(stem, _)| Wanted::named(Kind::List, stem));
            return Ok(list.map_or(Choice::OwnWord, Choice::List));
        }
        if let Some(lesson) = more::choose(voice, library, scorebook)? {
            return Ok(Choice::Practice(lesson));
        }
    }
}
