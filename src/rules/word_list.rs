//! The entries of a list, packed so that a million of them take little more room than their file.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry as Slot, HashTable};

use super::alphabet::Alphabet;
use super::entry::Entry;
use super::letters::{Accents, small};

#[derive(Debug, Default)]
pub struct WordList {
    pub title: Option<String>,
    pub accents: Accents,
    alphabet: Alphabet,
    /// Each entry, followed by its clue.
    packed: String,
    spans: Vec<Span>,
    /// Places in `spans`, by the hash of the entry in small letters.
    index: HashTable<u32>,
    hasher: RandomState,
}

/// Where an entry lies in `packed`. Its clue runs on to the next one's start.
#[derive(Debug)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn of<'a>(&self, packed: &'a str) -> &'a str {
        &packed[self.start as usize..self.end as usize]
    }
}

impl WordList {
    pub fn with_capacity(entries: usize) -> Self {
        Self { index: HashTable::with_capacity(entries), ..Self::default() }
    }

    /// Adds an entry, unless the list has it already in some case. Says whether it did.
    pub fn add(&mut self, text: &str, clue: &str) -> bool {
        let stored = |&place: &u32| self.spans[place as usize].of(&self.packed);
        let slot = self.index.entry(
            hash(&self.hasher, text),
            |place| is_same(stored(place), text),
            |place| hash(&self.hasher, stored(place)),
        );
        let Slot::Vacant(slot) = slot else { return false };
        slot.insert(self.spans.len() as u32);
        let start = self.packed.len() as u32;
        self.spans.push(Span { start, end: start + text.len() as u32 });
        self.packed.push_str(text);
        self.packed.push_str(clue);
        if !text.is_ascii() {
            self.alphabet.learn(text);
        }
        true
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn text(&self, place: usize) -> &str {
        self.spans[place].of(&self.packed)
    }

    pub fn entry(&self, place: usize) -> Entry {
        let next = self.spans.get(place + 1).map_or(self.packed.len(), |next| next.start as usize);
        let clue = &self.packed[self.spans[place].end as usize..next];
        Entry {
            text: self.text(place).to_owned(),
            clue: (!clue.is_empty()).then(|| clue.to_owned()),
            accents: self.accents,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.len()).map(|place| self.entry(place))
    }

    /// The place of `text`, in any case.
    pub fn find(&self, text: &str) -> Option<usize> {
        let matches = |&place: &u32| is_same(self.text(place as usize), text);
        self.index.find(hash(&self.hasher, text), matches).map(|&place| place as usize)
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.chars().map(small).eq(other.chars().map(small))
}

fn hash(state: &RandomState, text: &str) -> u64 {
    let mut hasher = state.build_hasher();
    text.chars().for_each(|c| hasher.write_u32(small(c).into()));
    hasher.finish()
}

#[cfg(test)]
impl WordList {
    pub fn of(words: &str) -> Self {
        let mut list = Self::default();
        words.split(' ').for_each(|word| assert!(list.add(word, "")));
        list
    }
}
