//! Dealing a list's entries in random order, without repeats.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::entry::Entry;
use super::letters::caseless;
use super::scores::Plays;
use super::word_list::WordList;

/// In a huge list, an entry picked at random is nearly always new. Only after so many picks that
/// weren't is the whole list searched.
const BLIND_DRAWS: usize = 16;

/// Remembers words, not places, so the list may change between two deals.
pub struct Deck {
    /// A named generator, since rand's standard one may differ between machines.
    random: Xoshiro256PlusPlus,
    dealt: HashSet<String>,
    last: Option<String>,
}

impl Deck {
    pub fn new(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), dealt: HashSet::new(), last: None }
    }

    /// The next entry, least played first. A list that is used up starts again. If a `length` is
    /// wanted, the entry is as near to it as any that has not been dealt.
    pub fn deal(&mut self, list: &WordList, plays: &Plays, length: Option<usize>) -> Entry {
        if self.left_in(list) == 0 {
            self.dealt.clear();
        }
        let last = self.last.take().or_else(|| plays.last().map(str::to_owned));
        let reluctance = |place: usize| {
            let word = caseless(list.text(place));
            let misfit = length.map_or(0, |length| word.chars().count().abs_diff(length));
            (self.dealt.contains(&word), Some(&word) == last.as_ref(), misfit, plays.of(&word))
        };
        let blind = (0..BLIND_DRAWS)
            .map(|_| self.random.random_range(0..list.len()))
            .find(|&place| reluctance(place) == (false, false, 0, 0));
        let place = blind.unwrap_or_else(|| {
            let ranks: Vec<_> = (0..list.len()).map(reluctance).collect();
            let best = ranks.iter().min();
            let places: Vec<_> = (0..list.len()).filter(|&at| Some(&ranks[at]) == best).collect();
            places[self.random.random_range(0..places.len())]
        });
        let word = caseless(list.text(place));
        self.dealt.insert(word.clone());
        self.last = Some(word);
        list.entry(place)
    }

    /// Counts these words as dealt, and no others. They are in small letters.
    pub fn set_dealt(&mut self, words: impl Iterator<Item = String>) {
        self.dealt = words.collect();
    }

    /// How many of the list's entries have not been dealt.
    fn left_in(&self, list: &WordList) -> usize {
        list.len() - self.dealt.iter().filter(|word| list.find(word).is_some()).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(deck: &mut Deck, list: &str, plays: &Plays, times: usize) -> Vec<String> {
        (0..times).map(|_| deck.deal(&WordList::of(list), plays, None).text).collect()
    }

    #[test]
    fn no_entry_comes_twice_in_a_pass_or_twice_in_a_row() {
        for seed in 0..50 {
            let words = deal(&mut Deck::new(seed), "a b c", &Plays::default(), 30);
            assert!(words.chunks(3).all(|pass| pass.iter().collect::<HashSet<_>>().len() == 3));
            assert!(words.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn the_nearest_to_a_wanted_length_come_first() {
        let (mut deck, list) = (Deck::new(1), WordList::of("elephant horse goat cat"));
        let words = [2, 2, 7].map(|length| deck.deal(&list, &Plays::default(), Some(length)).text);
        assert_eq!(words, ["cat", "goat", "elephant"]);
    }

    #[test]
    fn a_list_of_one_deals_it_again() {
        assert_eq!(deal(&mut Deck::new(1), "a", &Plays::default(), 2), ["a", "a"]);
    }

    #[test]
    fn a_changed_list_deals_its_new_words_first() {
        let mut deck = Deck::new(1);
        deal(&mut deck, "a b c", &Plays::default(), 3);
        assert_eq!(deal(&mut deck, "A B new C", &Plays::default(), 1), ["new"]);
    }

    #[test]
    fn a_run_never_starts_with_the_word_that_ended_the_last() {
        let mut plays = Plays::default();
        ["a", "b"].iter().for_each(|word| plays.add(word));
        assert!((0..20).all(|seed| deal(&mut Deck::new(seed), "a B", &plays, 1) == ["a"]));
    }

    #[test]
    fn the_least_played_come_first() {
        let mut plays = Plays::default();
        ["b", "c", "c", "d", "d", "d"].iter().for_each(|word| plays.add(word));
        assert_eq!(deal(&mut Deck::new(1), "d c b a", &plays, 4), ["a", "b", "c", "d"]);
    }
}
