//! One pass through a list: which words have been played, and which must come back.
//!
//! It follows from the rounds alone, so a history is enough to go on with a practice another day.

use std::collections::HashMap;

use super::edition::Version;
use super::letters::caseless;
use super::lists::Lists;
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

#[derive(Debug, Default)]
pub struct Pass {
    /// By their small letters.
    words: HashMap<String, Standing>,
    rounds: usize,
}

impl Pass {
    /// That of the list that is called `name` now. `rounds` are one player's, in the order of play.
    pub fn latest(name: &str, rounds: &[Record], versions: &[Version]) -> Self {
        let ((lists, of_rounds), mut pass) =
            (Lists::sort_out(versions, &[rounds]), Self::default());
        let list = lists.called(name);
        for (round, _) in
            rounds.iter().zip(&of_rounds[0]).filter(|&(_, &of_round)| of_round == list)
        {
            // Single rounds of its copy on the first menu are no practice.
            if round.list_name() == Some(name) {
                pass.add(round);
            }
        }
        pass
    }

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
