//! What is said about a list that is being looked over.

use super::count;
use crate::formats::notes::Finding;
use crate::game::preview::{Preview, Standing};
use crate::rules::entry::Clues;

pub const NO_WORDS: &str = "There is no word to play yet.";
pub const ALPHABET_QUESTION: &str =
    "A language, such as Spanish, or its letters. None is automatic.";
pub const UNKNOWN_ALPHABET: &str = "I don't know that alphabet. Type its letters in order.";

pub fn summary(preview: &Preview) -> String {
    match preview.left_out() {
        0 => count(preview.words(), "word"),
        lines => {
            format!("{}, and {} left out", count(preview.words(), "word"), count(lines, "line"))
        }
    }
}

/// Why a line makes no entry of its own.
pub fn reason(standing: &Standing) -> Option<String> {
    let why = match standing {
        Standing::In => return None,
        Standing::Repeat => return Some("Joined to the same word above".to_owned()),
        Standing::Unplayable(flaw) => return Some(format!("Can't be played: {flaw}")),
        Standing::Out(Finding::TakenOut) => "your choice",
        Standing::Out(Finding::HeaderRow) => "the names of columns",
        Standing::Out(Finding::Comment) => "a comment",
        Standing::Out(Finding::UnknownDirective) => "an unknown directive",
        Standing::Out(Finding::NotInList) => "not in the list",
        Standing::Out(_) => "a heading",
    };
    Some(format!("Left out: {why}"))
}

pub fn clues(preview: &Preview) -> &'static str {
    match preview.settings.clues {
        Clues::OnRequest => "Clues show when asked for",
        Clues::Shown => "Clues show from the start",
    }
}

pub fn accents(preview: &Preview) -> &'static str {
    match (preview.settings.alphabet(), preview.settings.is_strict) {
        (Some(_), _) => "Accents go by the alphabet",
        (None, true) => "Accents must be typed",
        (None, false) => "Accents needn't be typed",
    }
}

pub fn alphabet(preview: &Preview) -> String {
    format!("Alphabet: {}", preview.settings.alphabet().unwrap_or("automatic"))
}

pub fn spelling(preview: &Preview) -> &'static str {
    if preview.settings.is_to_spell {
        "Then spell it from memory: yes"
    } else {
        "Then spell it from memory: no"
    }
}
