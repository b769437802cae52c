//! Going through a list once, with missed words coming back until they are solved.

use std::collections::VecDeque;

use super::deck::Deck;
use super::entry::Entry;
use super::record::{Attempt, Record};
use super::scores::Plays;
use super::word_list::WordList;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    First { number: usize, of: usize },
    Again { left: usize },
}

impl Turn {
    pub fn attempt(self) -> Attempt {
        if let Self::First { .. } = self { Attempt::First } else { Attempt::Again }
    }
}

/// How the first try at each word went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    pub solved: usize,
    pub to_study: Vec<String>,
    pub not_played: usize,
}

impl Recap {
    pub fn played(&self) -> usize {
        self.solved + self.to_study.len()
    }
}

pub struct Practice {
    deck: Deck,
    missed: VecDeque<String>,
    recap: Recap,
}

impl Practice {
    pub fn new(seed: u64) -> Self {
        Self { deck: Deck::new(seed), missed: VecDeque::new(), recap: Recap::default() }
    }

    /// The next word of `list` as it is now, if one is left.
    pub fn next(&mut self, list: &WordList) -> Option<(Entry, Turn)> {
        let left = self.deck.left_in(list);
        self.recap.not_played = left;
        if left > 0 {
            let turn = Turn::First { number: list.len() - left + 1, of: list.len() };
            return Some((self.deck.deal(list, &Plays::default()), turn));
        }
        self.missed.retain(|word| list.find(word).is_some());
        let turn = Turn::Again { left: self.missed.len() };
        Some((list.entry(list.find(&self.missed.pop_front()?)?), turn))
    }

    pub fn mark(&mut self, record: &Record) {
        if record.is_miss() {
            self.missed.push_back(record.entry.text.clone());
        }
        if record.proves_word_known() {
            self.recap.solved += 1;
        } else if record.is_miss() && record.attempt == Attempt::First {
            self.recap.to_study.push(record.entry.text.clone());
        } else {
            return;
        }
        self.recap.not_played -= 1;
    }

    pub fn is_finished(&self, list: &WordList) -> bool {
        self.deck.left_in(list) == 0 && self.missed.is_empty()
    }

    pub fn recap(&self) -> &Recap {
        &self.recap
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::round::Outcome::*;

    #[test]
    fn a_missed_word_comes_back_at_the_end_until_it_is_solved() {
        let list = WordList::of("Ant Bee Cow");
        let mut practice = Practice::new(1);
        let (words, turns): (Vec<_>, Vec<_>) = [Lost, Won, Won, Lost, Won]
            .into_iter()
            .map(|outcome| {
                let (entry, turn) = practice.next(&list).unwrap();
                practice.mark(&Record {
                    attempt: turn.attempt(),
                    ..Record::new("", entry.clone(), outcome, 0)
                });
                (entry.text, turn)
            })
            .unzip();
        assert_eq!(turns[2..4], [Turn::First { number: 3, of: 3 }, Turn::Again { left: 1 }]);
        assert_eq!([&words[3], &words[4]], [&words[0]; 2]);
        assert_eq!(practice.next(&list), None);
        let to_study = vec![words[0].clone()];
        assert_eq!(practice.recap(), &Recap { solved: 2, to_study, not_played: 0 });
    }

    #[test]
    fn a_missed_word_that_left_the_list_stays_away() {
        let mut practice = Practice::new(1);
        let (entry, _) = practice.next(&WordList::of("recieve")).unwrap();
        practice.mark(&Record::new("", entry, Lost, 6));
        let mended = WordList::of("receive");
        assert_eq!(practice.next(&mended).unwrap().0.text, "receive");
        assert_eq!(practice.next(&mended), None);
    }
}
