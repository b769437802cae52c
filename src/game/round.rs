//! A round, from the first guess to the last.

use super::Game;
use super::notices::Notice;
use super::voice::{Board, Progress, Voice};
use crate::basic::host::Flow;
use crate::library::scorebook::Scorebook;
use crate::rules::alphabet::Alphabet;
use crate::rules::clue::blanked;
use crate::rules::entry::Entry;
use crate::rules::figure::Figure;
use crate::rules::round::{Cost, Outcome, Round};
use crate::rules::scores::Record;
use crate::rules::secret::Secret;

/// Gives back the board as the round left it. Its ending has yet to be shown.
pub fn play<'a>(
    game: &mut Game,
    entry: &Entry,
    alphabet: &'a Alphabet,
    title: &'a str,
    progress: Progress,
) -> Flow<(Board<'a>, Outcome)> {
    let figure = Figure::new(game.options.misses.unwrap_or_else(|| game.library.drawing().steps()));
    let round = Round::new(Secret::of_entry(entry), figure, Cost::MissesOnly);
    let clue = entry.clue.as_ref().map(|clue| blanked(clue, &entry.text));
    let mut board = Board { round, clue, clues: entry.clues, alphabet, title, progress };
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

/// Puts a finished round in the scores of `list`, and says at once if it couldn't be saved.
pub fn record(
    voice: &mut dyn Voice,
    scorebook: &mut Scorebook,
    list: &str,
    entry: &Entry,
    round: &Round,
    outcome: Outcome,
) {
    let misses = round.figure().steps_taken();
    scorebook.record(Record { list: list.to_owned(), entry: entry.clone(), outcome, misses });
    if let Some((_, cause)) = scorebook.unsaved() {
        voice.notify(Notice::RoundNotSaved { cause });
    }
}
