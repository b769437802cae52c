//! One player makes up a word and the other guesses it. Nothing of this reaches a file.

use super::voice::Progress;
use super::{Game, notices, round};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::entry::Entry;
use crate::rules::tally::Tally;

pub fn play(game: &mut Game, tally: &mut Tally) -> Flow<()> {
    let entry = Entry { text: game.voice.ask_for_word(*tally)?, ..Entry::default() };
    notices::before_round(game.voice, game.library, None);
    let (alphabet, title) = (Alphabet::default(), format!("Player {} guesses", tally.guesser()));
    let (mut board, outcome) =
        round::play(game, &entry, &alphabet, &title, Progress::TwoPlayers(*tally))?;
    tally.add(outcome);
    board.progress = Progress::TwoPlayers(*tally);
    game.voice.show_ending(&board, outcome)
}
