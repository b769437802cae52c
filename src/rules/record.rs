//! What is remembered of a finished round.

use super::entry::Entry;
use super::round::Outcome;
use super::solver::Skill;

/// The list of a round in which the missed words of many lists are practised.
pub const MISSED_WORDS: &str = "(MISSED WORDS)";
/// Stands for the list in the record of a whole duel, whose word is the robot's skill.
pub const DUEL: &str = "(DUEL)";
const SKILLS: [&str; 3] = ["child", "pupil", "best"];

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// As `2031-04-30 17:05:00`, unless a spreadsheet has changed it.
    pub date: String,
    /// Tells a round from one just like it on another computer. Only a named player's have one.
    pub id: String,
    pub list: String,
    pub entry: Entry,
    pub outcome: Outcome,
    pub misses: usize,
    pub attempt: Attempt,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    First,
    /// The word was missed earlier in the same practice.
    Again,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    NotAsked,
    /// The player left before typing it.
    Skipped,
    Right,
    /// What was typed.
    Wrong(String),
}

impl Record {
    /// A first attempt with no spelling. The scorebook gives it its date and id.
    pub fn new(list: &str, entry: Entry, outcome: Outcome, misses: usize) -> Self {
        let (date, id, list) = (String::new(), String::new(), list.to_owned());
        Self {
            date,
            id,
            list,
            entry,
            outcome,
            misses,
            attempt: Attempt::First,
            spelling: Spelling::NotAsked,
        }
    }

    pub fn of_duel(skill: Skill, outcome: Outcome) -> Self {
        let entry = Entry { text: SKILLS[skill as usize].to_owned(), ..Entry::default() };
        Self::new(DUEL, entry, outcome, 0)
    }

    /// None unless it is of a duel. One whose level has been written over counts at the middle.
    pub fn skill(&self) -> Option<Skill> {
        let is_named =
            |skill: &Skill| self.entry.text.eq_ignore_ascii_case(SKILLS[*skill as usize]);
        (self.list == DUEL).then(|| Skill::ALL.into_iter().find(is_named).unwrap_or(Skill::Pupil))
    }

    pub fn is_miss(&self) -> bool {
        self.outcome == Outcome::Lost || matches!(self.spelling, Spelling::Wrong(_))
    }

    /// A word that was won, but left before its spelling, has yet to be tried.
    pub fn is_try(&self) -> bool {
        self.is_miss() || self.spelling != Spelling::Skipped
    }

    /// Copying back a word that has just been shown doesn't prove it.
    pub fn proves_word_known(&self) -> bool {
        !self.is_miss() && self.attempt == Attempt::First && self.spelling != Spelling::Skipped
    }
}
