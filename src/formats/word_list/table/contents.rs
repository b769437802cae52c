//! What a column holds, going by its cells.

use std::collections::BTreeSet;

use super::super::lines::{most, nearly_all, words_in};
use super::super::prose::count_of_marker;
use crate::rules::entry::{self, Flaw};
use crate::rules::letters::{Script, caseless, is_letter};

const WORD_CLASSES: &str = "n v a adj adv prep conj pron det art interj num m f nm nf vt vi pl noun verb \
    adjective adverb preposition conjunction pronoun determiner interjection phrase nomen substantiv \
    adjektiv nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio der die das";

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Nothing,
    Numbers,
    /// Ids, links, phonetic signs, and the few words of a set of tags.
    Labels,
    Text,
}

/// The filled cells of one column, from the top of a table.
pub struct Column<'a>(pub Vec<&'a str>);

impl Column<'_> {
    pub fn holds(&self) -> Holds {
        let cells = &self.0;
        let is_code = |cell: &&str| {
            let is_wrapped = |open, close| cell.starts_with(open) && cell.ends_with(close);
            let is_id = cell.contains(char::is_numeric) && count_of_marker(cell).is_none();
            let is_file = cell.contains("://")
                || cell.contains("::")
                || [".mp3", ".jpg", ".png"].iter().any(|it| cell.ends_with(it));
            is_wrapped('/', '/')
                || is_wrapped('[', ']')
                || (!cell.contains(' ') && (is_id || is_file))
        };
        let is_class = |cell: &&str| {
            WORD_CLASSES
                .split(' ')
                .any(|it| it.eq_ignore_ascii_case(cell.trim_matches(['.', '(', ')'])))
        };
        let is_tiny = |cell: &&str| cell.chars().nth(3).is_none();
        if cells.is_empty() {
            Holds::Nothing
        } else if !most(cells, |cell| cell.contains(char::is_alphabetic)) {
            Holds::Numbers
        } else if nearly_all(cells, is_code)
            || (cells.len() > 1 && nearly_all(cells, is_class))
            || (self.repeats(2) && cells.iter().all(is_tiny))
        {
            Holds::Labels
        } else {
            Holds::Text
        }
    }

    /// Whether each text comes so many `times` on average, as in a column of topics.
    pub fn repeats(&self, times: usize) -> bool {
        let distinct = self.0.iter().map(|cell| caseless(cell)).collect::<BTreeSet<_>>().len();
        self.0.len() > 2 && times * distinct <= self.0.len()
    }

    /// For numbers and labels: a few that rise, as beside "ten" and "twenty", or formulas such as H2O.
    pub fn could_be_clues(&self) -> bool {
        let numbers: Option<Vec<u32>> = self.0.iter().map(|cell| cell.parse().ok()).collect();
        let is_formula = |cell: &&str| cell.len() < 8 && cell.starts_with(char::is_uppercase);
        match numbers {
            Some(numbers) => numbers.len() <= 100 && numbers.is_sorted_by(|one, next| one < next),
            None => {
                self.0.iter().all(is_formula)
                    && self.0.iter().any(|it| it.len() > 2)
                    && !self.repeats(2)
            }
        }
    }

    /// Most cells begin with their place in the count.
    pub fn is_numbered(&self) -> bool {
        self.0.len() > 1 && most(&self.0, |cell| count_of_marker(cell).is_some())
    }

    pub fn is_sentences(&self) -> bool {
        let is_sentence = |cell: &&str| {
            entry::check(cell) == Err(Flaw::TooLong)
                || (cell.ends_with(['?', '.']) && words_in(cell) > 2)
        };
        most(&self.0, is_sentence)
    }

    pub fn has_at_most(&self, words: usize) -> bool {
        most(&self.0, |cell| words_in(cell) <= words)
    }

    pub fn script(&self) -> Option<Script> {
        self.0.iter().flat_map(|cell| cell.chars()).find(|&c| is_letter(c)).map(Script::of)
    }
}
