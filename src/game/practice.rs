//! Practising a list, word after word, up to its recap.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::board::{Board, Heading, Progress};
use super::lesson::Lesson;
use super::menus::{ListTitle, MenuList};
use super::voice::{Answer, Question, Voice};
use super::{Game, news, round, unfinished};
use crate::basic::host::{Flow, Stop};
use crate::rules::edition::are_one_list;
use crate::rules::entry::Entry;
use crate::rules::id::PlayerId;
use crate::rules::pass::Pass;
use crate::rules::practice::{Practice, Turn};
use crate::rules::record::{Record, Spelling, Subject};
use crate::rules::round::Outcome;
use crate::rules::spelling::{self, Fit};
use crate::rules::word_list::WordList;

pub struct Bookmark {
    practice: Practice,
    /// As they were at its last round.
    words: Rc<WordList>,
    streak: usize,
}

/// The practices left unfinished in this run, by player and by their lists. It is only for those
/// that the history can't tell of.
pub type Bookmarks = BTreeMap<(Option<PlayerId>, Vec<Subject>), Bookmark>;

/// Ends with the recap, however the player leaves. With `--words`, leaving early leaves the game.
pub fn play(game: &mut Game, lesson: &Lesson) -> Flow<()> {
    let subjects = lesson.sources(game.library).into_iter().map(|source| source.subject);
    let (key, title) = ((game.players.player_id(), subjects.collect()), lesson.title(game.library));
    let left = game.bookmarks.remove(&key);
    let mut bookmark = open(game, lesson, left);
    game.players.start_practice();
    let played = go_through(game, lesson, &mut bookmark, &title);
    game.players.start_practice();
    let player = game.players.player().cloned();
    game.has_practised_with_no_name |= player.is_none();
    let recap = bookmark.practice.recap(&lesson.words(game.library));
    if recap.left() > 0 {
        game.bookmarks.insert(key, bookmark);
    }
    game.voice.show_recap(&Heading::List(player, title), &recap);
    if game.options.words.is_some() || played.is_err_and(|stop| stop != Stop::Escape) {
        return played;
    }
    if recap.played() == 0 || game.library.inbox.has_file() {
        return Ok(());
    }
    game.voice.pause_before_menus()
}

/// Goes on where this player left the list, in this run or an earlier one, or else starts afresh.
fn open(game: &mut Game, lesson: &Lesson, left: Option<Bookmark>) -> Bookmark {
    game.players.catch_up();
    let (seed, words) = (game.next_seed(), latest_words(game, lesson));
    let from =
        |pass| Bookmark { practice: Practice::new(seed, pass), words: words.clone(), streak: 0 };
    let is_unfinished = |bookmark: &Bookmark| bookmark.practice.recap(&words).left() > 0;
    let bookmark = pass_in_history(game, lesson).map(from).or(left);
    let mut bookmark = bookmark.filter(is_unfinished).unwrap_or_else(|| from(Pass::default()));
    if let Some(word) = unfinished::word_in(game, lesson).filter(|_| game.options.seed.is_none()) {
        bookmark.practice.go_on_with(&word);
    }
    bookmark
}

fn pass_in_history(game: &mut Game, lesson: &Lesson) -> Option<Pass> {
    let Lesson::List(list) = lesson else { return None };
    let present = game.library.lists().version(list).filter(|_| game.options.seed.is_none());
    // A history can't tell a practice of a first menu's list from single rounds of it.
    let present = present.filter(|present| MenuList::with_stem(&present.name).is_none())?;
    let versions = [game.players.editions.all(), vec![present.clone()]].concat();
    Some(Pass::latest(&present.name, game.players.scorebook().rounds(), &versions))
}

fn go_through(
    game: &mut Game,
    lesson: &Lesson,
    bookmark: &mut Bookmark,
    title: &ListTitle,
) -> Flow<()> {
    loop {
        let words = latest_words(game, lesson);
        // The file may have been given next week's words.
        if matches!(lesson, Lesson::List(_))
            && !Rc::ptr_eq(&words, &bookmark.words)
            && !are_one_list(&words, &bookmark.words)
        {
            bookmark.practice = Practice::new(game.next_seed(), Pass::default());
        }
        bookmark.words = words;
        let Some((dealt, turn)) = bookmark.practice.next(&bookmark.words) else { return Ok(()) };
        play_word(game, lesson, bookmark, (dealt, turn), title)?;

        let practice = &bookmark.practice;
        let is_last = practice.recap(&latest_words(game, lesson)).left() == 0;
        // An unsaved list can't be played again, so the next dropped one waits for its end.
        let can_be_left = !matches!(lesson, Lesson::Unsaved(_));
        match game.voice.ask(if is_last { Question::SeeRecap } else { Question::NextWord })? {
            Answer::Yes if !can_be_left => {}
            _ if game.library.inbox.has_file() => return Ok(()),
            Answer::Yes => {}
            Answer::No | Answer::ListDropped => return Err(Stop::Escape),
        }
        news::about_folders_and_picture(game);
    }
}

fn play_word(
    game: &mut Game,
    lesson: &Lesson,
    Bookmark { practice, words, streak }: &mut Bookmark,
    (dealt, turn): (Entry, Turn),
    title: &ListTitle,
) -> Flow<()> {
    let (source, entry) = lesson.source_of(dealt, game.library);
    let edition = round::edition_of(game, &source);
    game.players.catch_up();
    // A revision's rounds go under several lists, so it counts its own streak.
    if !matches!(lesson, Lesson::Revision { .. }) {
        *streak = game.players.scorebook().scores().streak(&source.subject);
    }
    let heading = Heading::List(game.players.player().cloned(), title.clone());
    let progress = Progress::Practice { turn, streak: *streak };
    let board = &mut round::new_board(game, &entry, words.alphabet(), heading, progress);
    let outcome = unfinished::play(game, board, (&source, edition), &entry)?;
    *streak = if outcome == Outcome::Won { *streak + 1 } else { 0 };
    board.progress.set_streak(*streak);

    // It is saved before its spelling, so that leaving can't undo a loss.
    let is_to_spell = game.options.is_to_spell || entry.options.is_to_spell;
    let spelling = if is_to_spell { Spelling::Skipped } else { Spelling::NotAsked };
    let played = Record::new(source.subject, entry, outcome, board.round.figure().steps_taken());
    let mut record =
        round::save(game, Record { edition, attempt: turn.attempt(), spelling, ..played });
    unfinished::forget(game);
    let ending = match is_to_spell {
        true => spell(game.voice, board, outcome, &record.entry).map(|spelling| {
            record.spelling = spelling;
            let was_saved = game.players.scorebook().unsaved().is_none();
            game.players.amend(record.clone());
            if was_saved {
                round::warn_if_unsaved(game);
            }
        }),
        false => game.voice.show_ending(board, outcome),
    };
    practice.mark(&record);
    ending
}

/// Look, cover, write, check.
fn spell(voice: &mut dyn Voice, board: &Board, outcome: Outcome, entry: &Entry) -> Flow<Spelling> {
    voice.show_ending(board, outcome)?;
    let typed = voice.ask_for_spelling(board)?;
    let marking = spelling::mark(&typed, entry);
    voice.show_spelling(board, &marking);
    Ok(match marking.fit() {
        Fit::Same => Spelling::Right,
        _ if marking.is_miss() => Spelling::Wrong(typed),
        _ => Spelling::NearlyRight(typed),
    })
}

/// A teacher may correct the list's file in the middle of a practice.
fn latest_words(game: &mut Game, lesson: &Lesson) -> Rc<WordList> {
    news::before_round(game, if let Lesson::List(list) = lesson { Some(list) } else { None });
    lesson.words(game.library)
}
