//! Practising a list, word after word, up to its recap.

use std::rc::Rc;

use super::layout::panel_row;
use super::recap::{self, Report};
use super::round::{self, Deal};
use super::{Game, Seed, ending};
use crate::basic::colors::TITLE;
use crate::basic::host::{Flow, Stop};
use crate::library::names::Wanted;
use crate::rules::entry::Entry;
use crate::rules::practice::{Practice, Turn};
use crate::rules::word_list::WordList;

/// What the scores call rounds with missed words, which come from many lists.
const MISSED: &str = "(MISSED WORDS)";

const LAST_WORD: &str = "That was the last. Y shows your recap.";

pub enum Lesson {
    List(Wanted),
    Missed(Vec<Entry>),
}

pub fn play(game: &mut Game, lesson: &Lesson) -> Flow<()> {
    let (name, title) = match lesson {
        Lesson::List(wanted) => (wanted.name().stem, game.library.find(wanted).title()),
        Lesson::Missed(_) => (MISSED.to_owned(), "The words you missed".to_owned()),
    };
    let mut practice = Practice::new(match game.options.seed {
        Seed::Fixed(seed) => seed,
        // A second go at a list comes in another order.
        Seed::Fresh(seed) => seed.wrapping_add(game.reports.len() as u64),
    });
    let finished = go_through(game, lesson, &mut practice, &name, &title);
    let report = Report { title, recap: practice.recap().clone() };
    recap::draw(game, &report);
    game.reports.push(report);
    finished
}

fn go_through(
    game: &mut Game,
    lesson: &Lesson,
    practice: &mut Practice,
    name: &str,
    title: &str,
) -> Flow<()> {
    loop {
        let list = words_of(game, lesson);
        let Some((mut entry, turn)) = practice.next(&list) else { return Ok(()) };
        if let (Lesson::Missed(entries), Some(place)) = (lesson, list.find(&entry.text)) {
            entry.accents = entries[place].accents;
        }
        let status = match turn {
            Turn::First { number, of } => format!("Word {number} of {of}"),
            Turn::Again { left } => format!("Once more: {left} to go"),
        };
        let deal =
            Deal { entry: &entry, alphabet: list.alphabet(), heading: title, status: &status };
        let (round, outcome) = round::play_scored(game, &deal, name)?;
        practice.mark(&entry, turn, outcome);
        ending::show(game, &round, outcome)?;
        if practice.is_finished(&words_of(game, lesson)) {
            game.machine.screen.fill(panel_row(14), TITLE, LAST_WORD);
        }
        if !ending::go_again(game)? {
            return Err(Stop::Quit);
        }
    }
}

/// The lesson's words as they are now.
fn words_of(game: &mut Game, lesson: &Lesson) -> Rc<WordList> {
    game.reload();
    match lesson {
        Lesson::List(wanted) => {
            game.remark_on(wanted);
            game.library.list(wanted).unwrap_or_default()
        }
        Lesson::Missed(entries) => Rc::new(entries.iter().collect()),
    }
}
