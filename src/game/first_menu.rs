//! The first menu: the original four, and the newest of your own lists.

use std::path::PathBuf;
use std::rc::Rc;

use super::add_list::{self, Added};
use super::lists::ON_FIRST_MENU;
use super::notices::Notice;
use super::practice::Lesson;
use super::voice::{Chosen, Menu, Obstacle, WayOut};
use super::{Game, duel, more};
use crate::basic::host::Flow;
use crate::glyphs::shorten;
use crate::rules::solver::Skill;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::{Kind, Wanted};

const SPEECH: [&str; 2] =
    ["Hello! I am thinking of a word.", "Can you guess it, letter by letter?"];

pub enum Choice {
    List(Wanted),
    OwnWord,
    Duel(Skill),
    Practice(Lesson),
}

impl Choice {
    fn words(&self, library: &Library) -> Rc<WordList> {
        match self {
            Self::List(list) => library.list(list).unwrap_or_default(),
            Self::OwnWord | Self::Duel(_) => Rc::default(),
            Self::Practice(lesson) => lesson.words(library),
        }
    }
}

/// A dropped file comes before the menu, and the command line's list takes its place. None if
/// that list can't be played here.
pub fn choose(game: &mut Game, dropped: Vec<PathBuf>) -> Flow<Option<Choice>> {
    let mut added =
        if dropped.is_empty() { None } else { add_list::run(game.voice, game.library, dropped)? };
    loop {
        let choice = match (added.take(), &game.options.words) {
            (Some(Added::ToPlay(lesson)), _) => Choice::Practice(lesson),
            (_, Some(list)) => Choice::Practice(Lesson::List(list.clone())),
            (_, None) => ask(game)?,
        };
        if game.voice.can_show(&choice.words(game.library)) {
            return Ok(Some(choice));
        }
        game.voice.explain(Obstacle::Letters)?;
        if game.options.words.is_some() {
            return Ok(None);
        }
    }
}

fn ask(game: &mut Game) -> Flow<Choice> {
    let library = game.library;
    loop {
        let newest = library.newest_list();
        let mut items = ON_FIRST_MENU.map(|(_, item)| item).to_vec();
        items.push("Make up your own word");
        items.extend(newest.as_ref().map(|(_, title)| title.as_str()));
        let greeting =
            game.players.player().map(|it| format!("Hello, {}!", shorten(it.name(), 27)));
        let speech = greeting.as_deref().map_or(SPEECH, |it| [it, "Can you guess my word?"]);
        match game.voice.choose(&Menu { speech, items: &items, way_out: WayOut::More })? {
            Chosen::Item(place @ 0..3) => {
                return Ok(Choice::List(Wanted::named(Kind::List, ON_FIRST_MENU[place].0)));
            }
            Chosen::Item(3) => return Ok(Choice::OwnWord),
            Chosen::Item(_) => match newest.map(|(list, _)| list) {
                Some(list) if library.list(&list).is_some() => {
                    return Ok(Choice::Practice(Lesson::List(list)));
                }
                unusable => {
                    unusable.into_iter().for_each(|list| game.voice.notify(Notice::Amiss(list)))
                }
            },
            Chosen::WayOut => {
                if let Some(lesson) = more::choose(game)? {
                    return Ok(Choice::Practice(lesson));
                }
            }
            Chosen::Duel => {
                if let Some(place) = game.voice.choose(&duel::MENU)?.item() {
                    return Ok(Choice::Duel(duel::SKILLS[place]));
                }
            }
            Chosen::FilesChanged => {}
        }
    }
}
