//! The points of two players, who take turns to make up a word.

use super::round::Outcome;

/// The players are 1 and 2.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub points: [usize; 2],
}

impl Tally {
    pub fn maker(self) -> usize {
        1 + self.points.iter().sum::<usize>() % 2
    }

    pub fn guesser(self) -> usize {
        3 - self.maker()
    }

    /// A solved word is a point for the guesser, and any other a point for its maker.
    pub fn add(&mut self, outcome: Outcome) {
        let scorer = if outcome == Outcome::Won { self.guesser() } else { self.maker() };
        self.points[scorer - 1] += 1;
    }
}
