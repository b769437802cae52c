//! Everything that follows from the rounds played: scores, streaks, and words seen or missed.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use super::entry::Entry;
use super::figure::MOST_STEPS;
use super::letters::caseless;
use super::pass::Pass;
use super::record::Record;
use super::round::Outcome;

/// Each list takes far more memory than its line in a file, so any further ones share a row.
const MOST_LISTS: usize = 20_000;
const OTHER_LISTS: &str = "(OTHER LISTS)";

/// How often each word of a list has been played, in small letters.
#[derive(Debug, Default)]
pub struct Plays {
    counts: HashMap<String, u32>,
    last: Option<String>,
}

impl Plays {
    pub fn add(&mut self, word: &str) {
        let word = caseless(word);
        *self.counts.entry(word.clone()).or_default() += 1;
        self.last = Some(word);
    }

    pub fn of(&self, caseless_word: &str) -> u32 {
        self.counts.get(caseless_word).copied().unwrap_or(0)
    }

    pub fn last(&self) -> Option<&str> {
        self.last.as_deref()
    }
}

#[derive(Debug, Default)]
pub struct ListScore {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub plays: Plays,
    pub latest_pass: Pass,
}

#[derive(Debug)]
pub struct Missed {
    /// The list in which the word was first missed.
    pub list: String,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duels {
    pub won: usize,
    pub lost: usize,
}

#[derive(Debug, Default)]
pub struct Scores {
    pub lists: BTreeMap<String, ListScore>,
    /// For each skill of the robot.
    pub duels: [Duels; 3],
    pub wins_by_misses: [usize; MOST_STEPS],
    pub latest_id: String,
    /// The words that were missed and have not been proved known since, by their small letters.
    missed: BTreeMap<String, Missed>,
}

impl Scores {
    pub fn add(&mut self, mut record: Record) {
        self.latest_id = mem::take(&mut record.id);
        if let Some(skill) = record.skill() {
            match record.outcome {
                Outcome::Won => self.duels[skill as usize].won += 1,
                Outcome::Lost => self.duels[skill as usize].lost += 1,
            }
            return;
        }
        let word = caseless(&record.entry.text);
        let (is_miss, is_known) = (record.is_miss(), record.proves_word_known());
        let missed_in = is_miss.then(|| record.list.clone());
        let has_room = self.lists.len() < MOST_LISTS || self.lists.contains_key(&record.list);
        let name = if has_room { mem::take(&mut record.list) } else { OTHER_LISTS.into() };
        let list = self.lists.entry(name).or_default();
        list.played += 1;
        list.plays.add(&record.entry.text);
        list.latest_pass.add(&record);
        match record.outcome {
            Outcome::Won => {
                list.won += 1;
                list.streak += 1;
                list.best_streak = list.best_streak.max(list.streak);
                self.wins_by_misses[record.misses.min(MOST_STEPS - 1)] += 1;
            }
            Outcome::Lost => list.streak = 0,
        }
        if let Some(list) = missed_in {
            let list = self.missed.remove(&word).map_or(list, |missed| missed.list);
            self.missed.insert(word, Missed { list, entry: record.entry });
        } else if is_known {
            self.missed.remove(&word);
        }
    }

    pub fn streak(&self, list: &str) -> usize {
        self.lists.get(list).map_or(0, |score| score.streak)
    }

    pub fn missed(&self) -> impl ExactSizeIterator<Item = &Missed> {
        self.missed.values()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_with_the_most_misses_that_a_history_can_hold_is_charted() {
        let (mut scores, entry) = (Scores::default(), Entry::default());
        scores.add(Record::new("A", entry, Outcome::Won, MOST_STEPS));
        assert_eq!(scores.wins_by_misses.last(), Some(&1));
    }

    #[test]
    fn lists_beyond_the_limit_share_a_row_and_lose_no_round() {
        let mut scores = Scores::default();
        for list in (0..MOST_LISTS + 2).chain([0]) {
            let (entry, outcome) = (Entry::default(), Outcome::Won);
            scores.add(Record::new(&list.to_string(), entry, outcome, 0));
        }
        assert_eq!(
            [scores.lists.len(), scores.streak("0"), scores.streak(OTHER_LISTS)],
            [MOST_LISTS + 1, 2, 2]
        );
    }
}
