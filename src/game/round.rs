//! A round, from the first guess to the last.

use std::mem;

use super::Game;
use super::notices::Notice;
use super::voice::{Board, Progress};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::clue::blanked;
use crate::rules::entry::Entry;
use crate::rules::figure::Figure;
use crate::rules::record::Record;
use crate::rules::round::{Cost, Outcome, Round};
use crate::rules::secret::Secret;
use crate::store::scorebook::SaveError;

pub fn new_board<'a>(
    game: &Game,
    entry: &Entry,
    alphabet: &'a Alphabet,
    title: &'a str,
    progress: Progress,
) -> Board<'a> {
    let figure = Figure::new(game.options.misses.unwrap_or_else(|| game.library.drawing().steps()));
    let round = Round::new(Secret::of_entry(entry), figure, Cost::MissesOnly);
    let clue = entry.clue.as_ref().map(|clue| blanked(clue, &entry.text));
    Board { round, clue, clues: entry.clues, alphabet, title, progress }
}

/// Gives back the board as the round left it. Its ending has yet to be shown.
pub fn play<'a>(
    game: &mut Game,
    entry: &Entry,
    alphabet: &'a Alphabet,
    title: &'a str,
    progress: Progress,
) -> Flow<(Board<'a>, Outcome)> {
    let mut board = new_board(game, entry, alphabet, title, progress);
    game.voice.show_round(&board, None);
    loop {
        if let Some(outcome) = board.round.outcome() {
            return Ok((board, outcome));
        }
        let guess = game.voice.ask_for_guess(&board)?;
        let verdict = board.round.take(&guess);
        game.voice.show_round(&board, Some((&guess, verdict)));
    }
}

/// Saves a finished round, and says at once if that fails. The board's streak then counts it.
pub fn save(game: &mut Game, board: &mut Board, record: Record) {
    let (scorebook, list) = (game.players.scorebook(), record.list.clone());
    scorebook.record(record);
    board.progress.set_streak(scorebook.scores().streak(&list));
    match scorebook.unsaved().map(|(_, trouble)| trouble) {
        Some(SaveError::Fault(cause)) => game.voice.notify(Notice::RoundNotSaved { cause }),
        Some(SaveError::WriteProtected)
            if !mem::replace(&mut game.knows_nothing_is_saved, true) =>
        {
            game.voice.notify(Notice::WriteProtected);
        }
        _ => {}
    }
}
