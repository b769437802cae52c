//! One player makes up a word and the other guesses it. Nothing of this reaches a file.

use super::voice::{Guesser, Progress};
use super::{Game, notices, round};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::entry::Entry;

pub fn play(game: &mut Game) -> Flow<()> {
    let entry =
        Entry { text: game.voice.ask_for_word(Guesser::Friend(game.tally))?, ..Entry::default() };
    notices::before_round(game.voice, game.library, None);
    let (alphabet, title) =
        (Alphabet::default(), format!("Player {} guesses", game.tally.guesser()));
    let (mut board, outcome) =
        round::play(game, &entry, &alphabet, &title, Progress::TwoPlayers(game.tally))?;
    game.tally.add(outcome);
    board.progress = Progress::TwoPlayers(game.tally);
    game.voice.show_ending(&board, outcome)
}
