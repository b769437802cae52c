//! How the List column spells what isn't a list.

use crate::rules::record::Subject;
use crate::rules::solver::Skill;

pub const MISSED_WORDS: &str = "(MISSED WORDS)";
const DUEL: &str = "(DUEL)";

/// A duel whose level has been written over counts at the middle.
pub fn subject_named(list: &str, word: &str) -> Subject {
    let is_named = |&skill: &Skill| word.eq_ignore_ascii_case(skill_name(skill));
    match list.to_uppercase() {
        name if name == MISSED_WORDS => Subject::MissedWords,
        name if name == DUEL => {
            Subject::Duel(Skill::ALL.into_iter().find(is_named).unwrap_or(Skill::Pupil))
        }
        name => Subject::List(name),
    }
}

pub fn subject_name(subject: &Subject) -> &str {
    match subject {
        Subject::MissedWords => MISSED_WORDS,
        Subject::List(name) => name,
        Subject::Duel(_) => DUEL,
    }
}

/// It stands in a duel's Word column.
pub fn skill_name(skill: Skill) -> &'static str {
    ["child", "pupil", "best"][skill as usize]
}
