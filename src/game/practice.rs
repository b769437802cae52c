//! Practising a list, word after word, up to its recap.

use std::rc::Rc;

use super::board::{Board, Heading, ListTitle, Progress};
use super::voice::{Answer, Question, Voice};
use super::{Game, news, round};
use crate::basic::host::{Flow, Stop};
use crate::rules::entry::Entry;
use crate::rules::practice::Practice;
use crate::rules::record::{MISSED_WORDS, Record, Spelling};
use crate::rules::round::Outcome;
use crate::rules::spelling;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::Wanted;
use crate::store::own_lists::name_for;

/// The words to practise.
pub enum Lesson {
    List(Wanted),
    Missed(Vec<Entry>),
    /// A new list that could not be saved.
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
        Lesson::List(list) => {
            (game.library.name_in_history(list), ListTitle::Given(game.library.find(list).title()))
        }
        Lesson::Missed(_) => (MISSED_WORDS.to_owned(), ListTitle::MissedWords),
        Lesson::Unsaved(list) => {
            let title = list.title.clone().unwrap_or_default();
            (name_for(&title).stem, ListTitle::Given(title))
        }
    };
    let heading = Heading::List(game.players.player().cloned(), title);
    let mut practice = Practice::new(game.next_seed());
    let finished = go_through(game, lesson, &mut practice, &name, &heading);
    game.voice.show_recap(&heading, practice.recap());
    finished
}

/// `name` is the list's in the history.
fn go_through(
    game: &mut Game,
    lesson: &Lesson,
    practice: &mut Practice,
    name: &str,
    heading: &Heading,
) -> Flow<()> {
    loop {
        let list = latest_words(game, lesson);
        let Some((mut entry, turn)) = practice.next(&list) else { return Ok(()) };
        // Each missed word has the settings of the list that it came from.
        if let (Lesson::Missed(entries), Some(place)) = (lesson, list.find(&entry.text)) {
            entry = entries[place].clone();
        }
        game.players.scorebook().catch_up();
        let streak = game.players.scorebook().scores().streak(name);
        let progress = Progress::Practice { turn, streak };
        let board = &mut round::new_board(game, &entry, list.alphabet(), heading.clone(), progress);
        let outcome = round::play(game, board)?;
        let misses = board.round.figure().steps_taken();
        let mut record =
            Record { attempt: turn.attempt(), ..Record::new(name, entry, outcome, misses) };
        if game.options.is_to_spell || record.entry.is_to_spell {
            board.progress.set_streak(if outcome == Outcome::Won { streak + 1 } else { 0 });
            // The round is saved even if the player leaves in the middle of the spelling.
            let spelled = spell(game.voice, board, outcome, &record.entry);
            record.spelling = spelled.clone().unwrap_or(Spelling::Skipped);
            practice.mark(&record);
            round::save(game, board, record);
            spelled?;
        } else {
            practice.mark(&record);
            round::save(game, board, record);
            game.voice.show_ending(board, outcome)?;
        }

        let is_last = practice.is_finished(&latest_words(game, lesson));
        // An unsaved list can't be played again, so the next dropped one waits for its end.
        let can_be_left = !matches!(lesson, Lesson::Unsaved(_));
        match game.voice.ask(if is_last { Question::SeeRecap } else { Question::NextWord })? {
            Answer::Yes if !can_be_left => {}
            _ if game.library.has_dropped_list() => return Ok(()),
            Answer::Yes => {}
            Answer::No | Answer::ListDropped => return Err(Stop::Quit),
        }
        news::about_folders_and_picture(game);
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

/// A teacher may correct the list's file in the middle of a practice.
fn latest_words(game: &mut Game, lesson: &Lesson) -> Rc<WordList> {
    news::before_round(game, if let Lesson::List(list) = lesson { Some(list) } else { None });
    lesson.words(game.library)
}
