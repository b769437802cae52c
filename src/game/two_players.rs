//! One player makes up a word and the other guesses it. Nothing of this reaches a file.

use super::round::{self, Deal};
use super::{Game, board, ending, title};
use crate::basic::colors::QUIET;
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::entry::Entry;
use crate::rules::round::Outcome;
use crate::subs::input_word;

const LONGEST_WORD: usize = 14;

/// A solved word is a point for the guesser, and any other a point for its maker.
#[derive(Default)]
pub struct Tally {
    points: [usize; 2],
}

impl Tally {
    /// The maker of the next word and its guesser, as places in `points`.
    fn turns(&self) -> (usize, usize) {
        let maker = self.points.iter().sum::<usize>() % 2;
        (maker, 1 - maker)
    }

    fn text(&self) -> String {
        format!("Player 1: {}   Player 2: {}", self.points[0], self.points[1])
    }
}

pub fn play(game: &mut Game) -> Flow<()> {
    let (maker, guesser) = game.tally.turns();
    let speech = [
        format!("Player {}, think of a word.", maker + 1),
        format!("Player {}, no peeking!", guesser + 1),
    ];
    title::show(game, [&speech[0], &speech[1]]);
    let tally = game.tally.text();
    game.machine.screen.locate(20, 44).color(QUIET).print(&tally);
    let entry = Entry { text: input_word(game, LONGEST_WORD)?, ..Entry::default() };

    let heading = format!("Player {} guesses", guesser + 1);
    let deal =
        Deal { entry: &entry, alphabet: &Alphabet::default(), heading: &heading, status: &tally };
    let (round, outcome) = round::play(game, &deal, "")?;
    game.tally.points[if outcome == Outcome::Won { guesser } else { maker }] += 1;
    board::draw_status(&mut game.machine.screen, &game.tally.text(), "");
    ending::show(game, &round, outcome)
}
