//! The rules of a duel with the robot: what it takes, what it gives back, and whose the point is.

mod mood;

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::entry::Entry;
use super::figure::Figure;
use super::letters::is_letter;
use super::round::Outcome;
use super::secret::{Secret, outside_brackets};
use super::solver::{self, Skill};
pub use mood::Mood;

pub const POINTS_TO_WIN: usize = 3;
/// In misses, at the middle level. Any less, and taking the clue at once would win most duels.
pub const PRICE_OF_A_CLUE: usize = 3;
/// From this many letters up, a word is simply long.
const LONG: usize = 9;
/// The not-so-easy list has no shorter word.
const SHORTEST_HARD_WORD: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub player: usize,
    pub robot: usize,
}

impl Points {
    pub fn award(&mut self, point: Point) {
        self.player += usize::from(point == Point::Players);
        self.robot += usize::from(point == Point::Robots);
    }

    /// Whether the player has won or lost the duel, once it is over.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self { player: POINTS_TO_WIN, .. } => Some(Outcome::Won),
            Self { robot: POINTS_TO_WIN, .. } => Some(Outcome::Lost),
            _ => None,
        }
    }

    /// Whether leaving now gives the duel up. Running away doesn't keep a record clean.
    pub fn is_lost_by_leaving(self) -> bool {
        self.outcome().is_none() && self.robot > self.player
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    Players,
    Robots,
    Nobodys,
}

/// What the robot made of the player's word.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub skill: Skill,
    pub robots: Figure,
}

impl Target {
    /// Whose the point is if the player ends with this figure. Fewer misses takes it.
    ///
    /// Any guesser is mostly hanged on a word of three letters. So at full power two hangings are
    /// the robot's point, or such words would tie and tie until luck won the duel.
    pub fn point(self, players: Figure) -> Point {
        match players.steps_taken().cmp(&self.robots.steps_taken()) {
            _ if players.is_done() && self.skill == Skill::Best => Point::Robots,
            Ordering::Less => Point::Players,
            Ordering::Equal => Point::Nobodys,
            Ordering::Greater => Point::Robots,
        }
    }

    /// Short words are the hard ones, so the robot answers like with like. At full power it also
    /// repays its misses. `toss` is a random choice.
    pub fn answer(self, given: &Entry, toss: bool) -> Answer {
        let letters = longest_words(given).first().map_or(LONG, |word| word.chars().count());
        let repaid = if self.skill == Skill::Best { self.robots.steps_taken() } else { 0 };
        let length = letters.min(LONG).min((LONG + 1).saturating_sub(repaid));
        let source = match (self.skill, length >= SHORTEST_HARD_WORD) {
            (Skill::Best, false) => Source::Traps,
            (Skill::Best, true) => Source::Hard,
            (Skill::Pupil, true) if toss => Source::Hard,
            _ => Source::Easy,
        };
        Answer { length, source }
    }
}

/// The kind of word that the robot gives back.
#[derive(Clone, Copy)]
pub struct Answer {
    /// As near to this as the list has.
    pub length: usize,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Easy,
    Hard,
    /// The robot's own list. The others were chosen to be fair, so they are no answer to JAZZ.
    Traps,
}

/// What the player pays for a clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CluePrice {
    Free,
    Misses(usize),
    /// Nor can a letter be bought: four misses would buy the whole of a short word.
    NotForSale,
}

impl CluePrice {
    pub fn at(skill: Skill) -> Self {
        match skill {
            Skill::Child => Self::Free,
            Skill::Pupil => Self::Misses(PRICE_OF_A_CLUE),
            Skill::Best => Self::NotForSale,
        }
    }
}

/// Why the robot won't take a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotEnglish,
    /// Any jumble of letters would hang it.
    NewToMe,
    /// One word that beats it would win the whole duel.
    HadThatOne,
}

/// The words that the robot has been given in this duel.
#[derive(Default)]
pub struct Given(BTreeSet<String>);

impl Given {
    /// A phrase stands for its longest words, so "the" may come again and "jazz jazz" may not.
    pub fn add(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let words = longest_words(entry);
        if !solver::can_play(&Secret::of_entry(entry)) {
            Err(Refusal::NotEnglish)
        } else if !solver::knows(entry) {
            Err(Refusal::NewToMe)
        } else if words.iter().any(|word| self.0.contains(word)) {
            Err(Refusal::HadThatOne)
        } else {
            self.0.extend(words);
            Ok(())
        }
    }
}

/// In the letters that would be guessed. What is in brackets is never hidden, so it doesn't count.
fn longest_words(entry: &Entry) -> Vec<String> {
    let text = outside_brackets(&entry.text);
    let plain = |word: &str| word.chars().map(|it| entry.accents.guess_for(it)).collect::<String>();
    let mut words = Vec::from_iter(text.split(|c| !is_letter(c)).map(plain));
    let longest = words.iter().map(|word| word.chars().count()).max();
    words.retain(|word| Some(word.chars().count()) == longest);
    words
}

#[cfg(test)]
mod tests;
