//! A round of a practice outlasts leaving, a reload or a crash. Walking away is no way to be rid
//! of its misses.

use super::board::Board;
use super::lesson::{Lesson, Source};
use super::{Game, round};
use crate::basic::host::Flow;
use crate::rules::edition::{Edition, are_one_list};
use crate::rules::entry::Entry;
use crate::rules::practice::Unfinished;
use crate::rules::record::Subject;
use crate::rules::round::Outcome;

/// A player leaves one at most in each list.
const MOST_KEPT: usize = 20;

/// The word of `lesson` that the player was last in the middle of, or left before its spelling.
pub fn word_in(game: &mut Game, lesson: &Lesson) -> Option<String> {
    let (words, mut begun) = (lesson.words(game.library), game.players.scorebook().unfinished());
    begun.retain(|begun| {
        let dealt = words.find(&begun.word).map(|place| words.entry(place));
        let source = dealt.map(|dealt| lesson.source_of(dealt, game.library));
        source.is_some_and(|(source, entry)| is_of(game, begun, &source, &entry))
    });
    let unspelled = game.players.scorebook().rounds().last().filter(|round| !round.is_try());
    begun.pop().map(|begun| begun.word).or(unspelled.map(|round| round.entry.text.clone()))
}

/// Next week's list may have the same name, and the same word.
fn is_of(game: &mut Game, begun: &Unfinished, source: &Source, entry: &Entry) -> bool {
    let then = match (&begun.subject, begun.edition) {
        (Subject::List(name), Some(edition)) => game.players.editions.words(name, edition),
        _ => None,
    };
    let is_same_list =
        then.zip(source.words.as_ref()).is_none_or(|(then, now)| are_one_list(&then, now));
    begun.subject == source.subject && begun.word == entry.text && is_same_list
}

/// Plays the round from where it was left, and keeps it after each move. Once it has been saved,
/// `forget` it.
pub fn play(
    game: &mut Game,
    board: &mut Board,
    (source, edition): (&Source, Option<Edition>),
    entry: &Entry,
) -> Flow<Outcome> {
    let mut others = game.players.scorebook().unfinished();
    let place = others.iter().rposition(|begun| is_of(game, begun, source, entry));
    if let Some(left) = place.map(|place| others.remove(place)) {
        board.round.replay(&left.guesses, left.misses);
        board.has_had_hint = left.has_had_hint;
    }
    others.drain(..others.len().saturating_sub(MOST_KEPT));
    let keep = |game: &mut Game, board: &Board| {
        let scorebook = game.players.scorebook();
        let begun = Unfinished {
            subject: source.subject.clone(),
            edition,
            word: entry.text.clone(),
            guesses: board.round.guesses().collect(),
            misses: board.round.figure().steps_taken(),
            has_had_hint: board.has_had_hint,
            since: scorebook.latest(),
        };
        scorebook.keep_unfinished([&others[..], &[begun]].concat());
    };
    round::play_and(game, board, keep).inspect_err(|_| keep(game, board))
}

/// Clears away the rounds that have been finished since.
pub fn forget(game: &mut Game) {
    let scorebook = game.players.scorebook();
    scorebook.keep_unfinished(scorebook.unfinished());
}
