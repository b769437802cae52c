//! Practising a list, word after word, up to its recap.

use std::rc::Rc;

use super::voice::{Board, Progress, Question, Voice};
use super::{Game, lists, notices, round};
use crate::basic::host::{Flow, Stop};
use crate::rules::entry::Entry;
use crate::rules::practice::Practice;
use crate::rules::record::{Record, Spelling};
use crate::rules::round::Outcome;
use crate::rules::spelling;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::Wanted;
use crate::store::own_lists::name_for;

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
    let title = lists::heading(game.players.player(), &title);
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
        game.players.scorebook().catch_up();
        let streak = game.players.scorebook().scores().streak(name);
        let progress = Progress::Practice { turn, streak };
        let (mut board, outcome) = round::play(game, &entry, list.alphabet(), title, progress)?;
        let misses = board.round.figure().steps_taken();
        let mut record =
            Record { attempt: turn.attempt(), ..Record::new(name, entry, outcome, misses) };
        if game.options.is_to_spell || record.entry.is_to_spell {
            board.progress.set_streak(if outcome == Outcome::Won { streak + 1 } else { 0 });
            // The round is saved even if the player leaves in the middle of this.
            let spelled = spell(game.voice, &board, outcome, &record.entry);
            record.spelling = spelled.clone().unwrap_or(Spelling::Skipped);
            practice.mark(&record);
            round::save(game, &mut board, record);
            spelled?;
        } else {
            practice.mark(&record);
            round::save(game, &mut board, record);
            game.voice.show_ending(&board, outcome)?;
        }

        let is_last = practice.is_finished(&words_of(lesson, game.voice, game.library));
        if !game.voice.yes_no(if is_last { Question::SeeRecap } else { Question::NextWord })? {
            return Err(Stop::Quit);
        }
        notices::about_scenery(game.voice, game.library);
    }
}

/// Look, cover, write, check.
fn spell(voice: &mut dyn Voice, board: &Board, outcome: Outcome, entry: &Entry) -> Flow<Spelling> {
    voice.show_ending(board, outcome)?;
    let typed = voice.ask_for_spelling()?;
    let slips = (!spelling::is_right(&typed, entry)).then(|| spelling::line_up(&typed, entry));
    voice.show_spelling(board, slips.as_deref());
    Ok(if slips.is_some() { Spelling::Wrong(typed) } else { Spelling::Right })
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
