//! The points of a duel with the robot, and how the robot feels about its word.

use std::cmp::Ordering;

use super::round::{Outcome, Round};
use super::solver::{puzzle_of, words_that_fit};

pub const POINTS_TO_WIN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub player: usize,
    pub robot: usize,
}

impl Points {
    /// Whoever had fewer misses takes the point. Returns how the robot feels about that.
    pub fn award(&mut self, players_misses: usize, robots_misses: usize) -> Mood {
        let order = players_misses.cmp(&robots_misses);
        self.player += usize::from(order.is_lt());
        self.robot += usize::from(order.is_gt());
        match order {
            Ordering::Less => Mood::LostPoint,
            Ordering::Equal => Mood::Tied,
            Ordering::Greater => Mood::WonPoint,
        }
    }

    /// Whether the player has won or lost the duel, once it is over.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self { player: POINTS_TO_WIN, .. } => Some(Outcome::Won),
            Self { robot: POINTS_TO_WIN, .. } => Some(Outcome::Lost),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Ready,
    /// Hundreds of words fit, or thousands.
    Cocky,
    Thinking,
    Stung,
    Closing,
    Sure,
    /// No word that it knows fits.
    Baffled,
    Worried,
    Sweating,
    Solved,
    Hanged,
    NewWord,
    WonPoint,
    LostPoint,
    Tied,
    WonMatch,
    LostMatch,
}

impl Mood {
    /// The robot's mood, and how many of the words that it knows still fit.
    pub fn in_round(round: &Round, has_just_missed: bool) -> (Self, usize) {
        let fitting = words_that_fit(&puzzle_of(round));
        let mood = match (round.outcome(), round.figure().steps_left(), fitting) {
            (Some(Outcome::Won), ..) => Self::Solved,
            (Some(Outcome::Lost), ..) => Self::Hanged,
            (_, 1, _) => Self::Sweating,
            (.., 0) => Self::Baffled,
            (.., 1) => Self::Sure,
            (_, 2, _) => Self::Worried,
            (.., 500..) => Self::Cocky,
            _ if has_just_missed => Self::Stung,
            (.., 2..=9) => Self::Closing,
            _ => Self::Thinking,
        };
        (mood, fitting)
    }
}
