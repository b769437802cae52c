//! One pass through a list: which words have been played, and which must come back.
//!
//! It follows from the rounds alone, so a history is enough to go on with a practice another day.

use std::collections::HashMap;

use super::letters::caseless;
use super::record::{Attempt, Record};
use super::word_list::WordList;

/// How a word stands. Rounds are counted from the start of the pass.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub first_round: usize,
    /// Whether the first try was right.
    pub was_known: bool,
    /// The round in which it was last missed, until it is solved.
    pub owed_since: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// By their small letters.
    words: HashMap<String, Standing>,
    rounds: usize,
}

impl Pass {
    pub fn add(&mut self, record: &Record) {
        if !record.is_try() {
            return;
        }
        let word = caseless(&record.entry.text);
        // Each word has one first try, so another belongs to the next pass.
        if record.attempt == Attempt::First && self.words.contains_key(&word) {
            self.words.clear();
        }
        self.rounds += 1;
        let (first_round, was_known) = (self.rounds, record.proves_word_known());
        let new = Standing { first_round, was_known, owed_since: None };
        self.words.entry(word).or_insert(new).owed_since = record.is_miss().then_some(self.rounds);
    }

    /// Without what was played up to the last word that `list` lacks. That was another list of the
    /// same name, such as last week's.
    pub fn since_list_was_replaced(&self, list: &WordList) -> Self {
        let gone = self.words.iter().filter(|(word, _)| list.find(word).is_none());
        let last_gone = gone.map(|(_, standing)| standing.first_round).max();
        let mut pass = self.clone();
        pass.words.retain(|_, standing| Some(standing.first_round) > last_gone);
        pass
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.words.keys()
    }

    /// The words that `list` still has, by their places in it, in the order they were played.
    pub fn standings(&self, list: &WordList) -> Vec<(usize, Standing)> {
        let in_list = self.words.iter().filter_map(|(word, &it)| Some((list.find(word)?, it)));
        let mut standings: Vec<_> = in_list.collect();
        standings.sort_by_key(|(_, standing)| standing.first_round);
        standings
    }
}
