//! The first menu: the original four, and the newest of your own lists.

use super::lists::ON_FIRST_MENU;
use super::more;
use super::notices::Notice;
use super::practice::Lesson;
use super::voice::{Chosen, Menu, Voice, WayOut};
use crate::basic::host::Flow;
use crate::library::Library;
use crate::library::names::{Kind, Wanted};
use crate::library::scorebook::Scorebook;

const SPEECH: [&str; 2] =
    ["Hello! I am thinking of a word.", "Can you guess it, letter by letter?"];

pub enum Choice {
    List(Wanted),
    OwnWord,
    Practice(Lesson),
}

pub fn choose(voice: &mut dyn Voice, library: &Library, scorebook: &mut Scorebook) -> Flow<Choice> {
    loop {
        let newest = library.newest_list();
        let mut items = ON_FIRST_MENU.map(|(_, item)| item).to_vec();
        items.push("Make up your own word");
        items.extend(newest.as_ref().map(|(_, title)| title.as_str()));
        match voice.choose(&Menu { speech: SPEECH, items: &items, way_out: WayOut::More })? {
            Chosen::Item(place @ 0..3) => {
                return Ok(Choice::List(Wanted::named(Kind::List, ON_FIRST_MENU[place].0)));
            }
            Chosen::Item(3) => return Ok(Choice::OwnWord),
            Chosen::Item(_) => match newest.map(|(list, _)| list) {
                Some(list) if library.list(&list).is_some() => {
                    return Ok(Choice::Practice(Lesson::List(list)));
                }
                unusable => unusable.into_iter().for_each(|list| voice.notify(Notice::Amiss(list))),
            },
            Chosen::WayOut => {
                if let Some(lesson) = more::choose(voice, library, scorebook)? {
                    return Ok(Choice::Practice(lesson));
                }
            }
            Chosen::FilesChanged => {}
        }
    }
}
