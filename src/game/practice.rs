//! Practising a list, word after word, up to its recap.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::board::{Board, Heading, Progress};
use super::lesson::Lesson;
use super::menus::{ListTitle, MenuList};
use super::voice::{Answer, Question, Voice};
use super::{Game, news, round};
use crate::basic::host::{Flow, Stop};
use crate::rules::entry::Entry;
use crate::rules::pass::Pass;
use crate::rules::player::Player;
use crate::rules::practice::Practice;
use crate::rules::record::{Record, Spelling};
use crate::rules::round::{Outcome, Round};
use crate::rules::spelling;
use crate::rules::word_list::WordList;

/// A practice, and the round that its player walked away from, with whether it had its hint.
pub struct Bookmark {
    practice: Practice,
    round: Option<(Round, bool)>,
    streak: usize,
}

/// The practices left unfinished in this run, by player and by the list's name in the history.
pub type Bookmarks = BTreeMap<(Option<Player>, String), Bookmark>;

/// Ends with the recap, however the player leaves. With `--words`, leaving early leaves the game.
pub fn play(game: &mut Game, lesson: &Lesson) -> Flow<()> {
    let (name, title) = (lesson.name(game.library), lesson.title(game.library));
    let mut bookmark = open(game, lesson, &name);
    let played = go_through(game, lesson, &mut bookmark, &title);
    let player = game.players.player().cloned();
    let recap = bookmark.practice.recap(&lesson.words(game.library));
    if recap.left() > 0 {
        game.bookmarks.insert((player.clone(), name), bookmark);
    }
    game.voice.show_recap(&Heading::List(player, title), &recap);
    if game.options.words.is_some() || played.is_err_and(|stop| stop != Stop::Escape) {
        return played;
    }
    if recap.played() == 0 || game.library.has_dropped_list() {
        return Ok(());
    }
    game.voice.pause_before_menus()
}

/// Goes on where this player left the list, in this run or an earlier one, or else starts afresh.
fn open(game: &mut Game, lesson: &Lesson, name: &str) -> Bookmark {
    game.players.catch_up();
    let key = (game.players.player().cloned(), name.to_owned());
    let (seed, list) = (game.next_seed(), latest_words(game, lesson));
    let from = |pass| Bookmark { practice: Practice::new(seed, pass), round: None, streak: 0 };
    let bookmark = game.bookmarks.remove(&key).or_else(|| {
        // A history can't tell a practice of a first menu's list from single rounds of it.
        let is_in_history = matches!(lesson, Lesson::List(_))
            && MenuList::with_stem(name).is_none()
            && game.options.seed.is_none();
        let score = game.players.scorebook().scores().lists.get(name).filter(|_| is_in_history)?;
        Some(from(score.latest_pass.since_list_was_replaced(&list)))
    });
    let unfinished = bookmark.filter(|bookmark| bookmark.practice.recap(&list).left() > 0);
    unfinished.unwrap_or_else(|| from(Pass::default()))
}

fn go_through(
    game: &mut Game,
    lesson: &Lesson,
    Bookmark { practice, round: unfinished, streak }: &mut Bookmark,
    title: &ListTitle,
) -> Flow<()> {
    loop {
        let list = latest_words(game, lesson);
        let Some((dealt, turn)) = practice.next(&list) else { return Ok(()) };
        let (name, entry) = lesson.source_of(dealt, game.library);
        game.players.catch_up();
        // A revision's rounds go under several lists, so it counts its own streak.
        if !matches!(lesson, Lesson::Revision { .. }) {
            *streak = game.players.scorebook().scores().streak(&name);
        }
        let heading = Heading::List(game.players.player().cloned(), title.clone());
        let progress = Progress::Practice { turn, streak: *streak };
        let mut board = round::new_board(game, &entry, list.alphabet(), heading, progress);
        // Walking away is no way to be rid of the misses.
        if let Some(left) = unfinished.take().filter(|(round, _)| round.secret().is_of(&entry)) {
            (board.round, board.has_had_hint) = left;
        }
        let (outcome, board) = match round::play(game, &mut board) {
            Ok(outcome) => (outcome, &mut board),
            Err(stop) => {
                *unfinished = Some((board.round, board.has_had_hint));
                return Err(stop);
            }
        };
        let misses = board.round.figure().steps_taken();
        let mut record =
            Record { attempt: turn.attempt(), ..Record::new(&name, entry, outcome, misses) };
        *streak = if outcome == Outcome::Won { *streak + 1 } else { 0 };
        board.progress.set_streak(*streak);
        if game.options.is_to_spell || record.entry.options.is_to_spell {
            // The round is saved even if the player leaves in the middle of the spelling.
            let spelled = spell(game.voice, board, outcome, &record.entry);
            record.spelling = spelled.clone().unwrap_or(Spelling::Skipped);
            practice.mark(&record);
            round::save(game, record);
            spelled?;
        } else {
            practice.mark(&record);
            round::save(game, record);
            game.voice.show_ending(board, outcome)?;
        }

        let is_last = practice.recap(&latest_words(game, lesson)).left() == 0;
        // An unsaved list can't be played again, so the next dropped one waits for its end.
        let can_be_left = !matches!(lesson, Lesson::Unsaved(_));
        match game.voice.ask(if is_last { Question::SeeRecap } else { Question::NextWord })? {
            Answer::Yes if !can_be_left => {}
            _ if game.library.has_dropped_list() => return Ok(()),
            Answer::Yes => {}
            Answer::No | Answer::ListDropped => return Err(Stop::Escape),
        }
        news::about_folders_and_picture(game);
    }
}

/// Look, cover, write, check.
fn spell(voice: &mut dyn Voice, board: &Board, outcome: Outcome, entry: &Entry) -> Flow<Spelling> {
    voice.show_ending(board, outcome)?;
    let typed = voice.ask_for_spelling(board)?;
    let marking = spelling::mark(&typed, entry);
    voice.show_spelling(board, &marking);
    Ok(if marking.is_miss() { Spelling::Wrong(typed) } else { Spelling::Right })
}

/// A teacher may correct the list's file in the middle of a practice.
fn latest_words(game: &mut Game, lesson: &Lesson) -> Rc<WordList> {
    news::before_round(game, if let Lesson::List(list) = lesson { Some(list) } else { None });
    lesson.words(game.library)
}
