//! What a whole file is like, which shows the lines that are unlike it.

use super::Passage;
use super::shape::{Shape, is_too_long, starts_large};
use crate::formats::word_list::lines::sample;

/// A row of a table, or a line of several words, counts for so many lines.
const SEVERAL: usize = 3;

#[derive(Default)]
pub struct Habits {
    /// It has a table, or a list with numbers or bullets.
    pub states_list: bool,
    words: usize,
    phrases: usize,
    capitalised_words: usize,
}

impl Habits {
    pub fn count_table(&mut self, rows: usize) {
        self.states_list |= rows > 1;
        self.words += SEVERAL * rows;
    }

    pub fn count_lines(&mut self, passage: &Passage) {
        self.states_list |= passage.is_list || (passage.is_cells() && passage.lines.len() > 2);
        for (at, line) in sample(&passage.lines).iter().enumerate() {
            let shape = passage.shapes[at];
            if passage.is_brief(at) {
                let weight =
                    if matches!(shape, Shape::Several | Shape::Labelled) { SEVERAL } else { 1 };
                self.words += weight;
                self.capitalised_words +=
                    weight * usize::from(shape != Shape::Labelled && starts_large(line.text));
            } else if matches!(shape, Shape::Phrase | Shape::Sentence) && !is_too_long(line.text) {
                self.phrases += 1;
            }
        }
    }

    /// As against phrases. A letter to parents may have more lines than it has words.
    pub fn are_words(&self) -> bool {
        self.words * if self.words > 3 { 2 } else { 1 } >= self.phrases.max(1)
    }

    pub fn are_lowercase_words(&self) -> bool {
        self.are_words() && 2 * self.capitalised_words < self.words
    }
}
