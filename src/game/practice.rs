//! Practising a list, word after word, up to its recap.

use std::rc::Rc;

use super::voice::{Progress, Question, Voice};
use super::{Game, lists, notices, round};
use crate::basic::host::{Flow, Stop};
use crate::library::Library;
use crate::library::names::Wanted;
use crate::library::own_lists::name_for;
use crate::library::scorebook::Scorebook;
use crate::rules::entry::Entry;
use crate::rules::practice::Practice;
use crate::rules::word_list::WordList;

pub enum Lesson {
    List(Wanted),
    Missed(Vec<Entry>),
    /// One that could not be written down.
    Unsaved(Rc<WordList>),
}

impl Lesson {
    pub fn words(&self, library: &Library) -> Rc<WordList> {
        match self {
            Self::List(wanted) => library.list(wanted).unwrap_or_default(),
            Self::Missed(entries) => Rc::new(entries.iter().collect()),
            Self::Unsaved(list) => list.clone(),
        }
    }
}

pub fn play(game: &mut Game, lesson: &Lesson) -> Flow<()> {
    let (name, title) = match lesson {
        Lesson::List(wanted) => {
            (lists::name_in_history(wanted, game.library), game.library.find(wanted).title())
        }
        Lesson::Missed(_) => (lists::MISSED.0.to_owned(), lists::MISSED.1.to_owned()),
        Lesson::Unsaved(list) => {
            let title = list.title.clone().unwrap_or_default();
            (name_for(&title).stem, title)
        }
    };
    let mut practice = Practice::new(game.options.seed.take());
    let finished = go_through(game, lesson, &mut practice, &name, &title);
    game.voice.show_recap(&title, practice.recap());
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
        let list = words_of(lesson, game.voice, game.library);
        let Some((mut entry, turn)) = practice.next(&list) else { return Ok(()) };
        if let (Lesson::Missed(entries), Some(place)) = (lesson, list.find(&entry.text)) {
            entry = entries[place].clone();
        }
        game.scorebook.catch_up();
        let progress =
            |book: &Scorebook| Progress::Practice { turn, streak: book.scores().streak(name) };
        let (mut board, outcome) =
            round::play(game, &entry, list.alphabet(), title, progress(game.scorebook))?;
        round::record(game.voice, game.scorebook, name, &entry, &board.round, outcome);
        practice.mark(&entry, turn, outcome);
        board.progress = progress(game.scorebook);
        game.voice.show_ending(&board, outcome)?;

        let is_last = practice.is_finished(&words_of(lesson, game.voice, game.library));
        if !game.voice.yes_no(if is_last { Question::SeeRecap } else { Question::NextWord })? {
            return Err(Stop::Quit);
        }
        notices::about_scenery(game.voice, game.library);
    }
}

/// The lesson's words as they are now.
fn words_of(lesson: &Lesson, voice: &mut dyn Voice, library: &Library) -> Rc<WordList> {
    notices::before_round(
        voice,
        library,
        if let Lesson::List(list) = lesson { Some(list) } else { None },
    );
    lesson.words(library)
}
