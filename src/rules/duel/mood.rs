//! How the robot feels about what has just happened. All that it says follows from this.

use super::{Point, Points, Target};
use crate::rules::figure::Figure;
use crate::rules::round::{Outcome, Round, Verdict};
use crate::rules::solver::{Skill, puzzle_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Ready,
    /// It has yet to guess, and has no word in mind.
    Curious,
    /// It has yet to miss, and many words fit.
    Cocky,
    /// After a hit, with no word in mind.
    Pleased,
    Thinking,
    Closing,
    /// One word fits, so it won't miss again.
    Sure,
    /// After a miss.
    Stung,
    /// After a miss that leaves two lives.
    Worried,
    /// After a miss that leaves one.
    Sweating,
    Solved,
    /// Solved, with half of its lives or more gone.
    Relieved,
    Hanged,
    WonPoint,
    /// At full power, where that is its point.
    BothHanged,
    LostPoint,
    Tied,
    WonMatch,
    LostMatch,
}

impl Mood {
    /// The robot's mood in its own round, and how many words it has in mind.
    pub fn in_round(round: &Round, skill: Skill, latest: Option<Verdict>) -> (Self, usize) {
        let (misses, lives) = (round.figure().steps_taken(), round.figure().steps_left());
        let in_mind = skill.words_in_mind(&puzzle_of(round));
        let mood = match (round.outcome(), latest, in_mind) {
            (Some(Outcome::Won), ..) if misses < lives => Self::Solved,
            (Some(Outcome::Won), ..) => Self::Relieved,
            (Some(Outcome::Lost), ..) => Self::Hanged,
            (_, Some(Verdict::Miss), _) if lives == 1 => Self::Sweating,
            (_, Some(Verdict::Miss), _) if lives == 2 => Self::Worried,
            (_, Some(Verdict::Miss), _) => Self::Stung,
            (.., Some(1)) => Self::Sure,
            (.., Some(100..)) if misses == 0 => Self::Cocky,
            (_, None, _) => Self::Curious,
            (.., None) => Self::Pleased,
            (.., Some(2..=9)) => Self::Closing,
            (.., Some(_)) => Self::Thinking,
        };
        (mood, in_mind.unwrap_or(0))
    }

    /// Once both sides have had a word. `points` has the new one.
    pub fn after_point(target: Target, players: Figure, points: Points) -> Self {
        match (points.outcome(), target.point(players)) {
            (Some(Outcome::Won), _) => Self::LostMatch,
            (Some(Outcome::Lost), _) => Self::WonMatch,
            (None, Point::Robots) if target.robots.is_done() => Self::BothHanged,
            (None, Point::Robots) => Self::WonPoint,
            (None, Point::Players) => Self::LostPoint,
            (None, Point::Nobodys) => Self::Tied,
        }
    }
}
