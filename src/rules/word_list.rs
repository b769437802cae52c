//! The entries of a list, packed so that a million of them take little more room than their file.

use std::ops::Range;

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
    /// Sorted. A hash table would do, but filling a large one waits on memory at every step.
    index: Vec<Key>,
}

/// Where an entry and its clue lie in `packed`.
#[derive(Debug)]
struct Span {
    start: u32,
    clue: u32,
    end: u32,
}

/// An entry's hash, and under it the entry's place, in one number because that sorts fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    fn new(hash: u32, place: usize) -> Self {
        Self(u64::from(hash) << 32 | place as u64)
    }

    fn hash(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

/// A list that is still being filled.
#[derive(Default)]
pub struct Draft(WordList);

impl Draft {
    pub fn push(&mut self, text: &str, clue: &str) {
        let Self(list) = self;
        let mut pack = |text| {
            list.packed.push_str(text);
            list.packed.len() as u32
        };
        list.index.push(Key::new(hash(text), list.spans.len()));
        list.spans.push(Span { start: pack(""), clue: pack(text), end: pack(clue) });
        list.alphabet.learn(text);
    }

    /// Keeps the first of each entry, in any case. `on_duplicate` is told the others and their places.
    pub fn finish(self, mut on_duplicate: impl FnMut(usize, &str)) -> WordList {
        let Self(mut list) = self;
        list.index.sort_unstable();
        let mut duplicates = Vec::new();
        for alike in list.index.chunk_by(|one, other| one.hash() == other.hash()) {
            for (at, key) in alike.iter().enumerate().skip(1) {
                if list.find_among(&alike[..at], list.text(key.place())).is_some() {
                    duplicates.push(key.place());
                }
            }
        }
        duplicates.sort_unstable();
        duplicates.iter().for_each(|&place| on_duplicate(place, list.text(place)));

        let mut places = 0..;
        list.spans.retain(|_| {
            places.next().is_some_and(|place| duplicates.binary_search(&place).is_err())
        });
        list.index.retain_mut(|key| {
            let Err(gone_before) = duplicates.binary_search(&key.place()) else { return false };
            *key = Key::new(key.hash(), key.place() - gone_before);
            true
        });
        list
    }
}

impl WordList {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn text(&self, place: usize) -> &str {
        self.unpack(self.spans[place].start..self.spans[place].clue)
    }

    pub fn entry(&self, place: usize) -> Entry {
        let clue = self.unpack(self.spans[place].clue..self.spans[place].end);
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
        let hash = hash(text);
        let from = &self.index[self.index.partition_point(|key| key.hash() < hash)..];
        self.find_among(&from[..from.partition_point(|key| key.hash() == hash)], text)
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    fn find_among(&self, keys: &[Key], text: &str) -> Option<usize> {
        let is_same =
            |&place: &usize| self.text(place).chars().map(small).eq(text.chars().map(small));
        keys.iter().map(|key| key.place()).find(is_same)
    }

    fn unpack(&self, range: Range<u32>) -> &str {
        &self.packed[range.start as usize..range.end as usize]
    }
}

impl<'a> FromIterator<&'a Entry> for WordList {
    fn from_iter<I: IntoIterator<Item = &'a Entry>>(entries: I) -> Self {
        let mut draft = Draft::default();
        for entry in entries {
            draft.push(&entry.text, entry.clue.as_deref().unwrap_or_default());
        }
        draft.finish(|_, _| {})
    }
}

/// FNV-1a, over small letters.
fn hash(text: &str) -> u32 {
    text.chars().fold(0x811C_9DC5, |hash, c| (hash ^ u32::from(small(c))).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
impl WordList {
    pub fn of(words: &str) -> Self {
        let entry = |text: &str| Entry { text: text.into(), ..Entry::default() };
        words.split(' ').map(entry).collect::<Vec<_>>().iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn duplicates_go_and_words_that_only_share_a_hash_stay() {
        assert_eq!(hash("costarring"), hash("liquid"));
        let list = WordList::of("Été liquid ÉTÉ costarring COSTARRING z");
        let places = ["été", "LIQUID", "costarring", "z", "y"].map(|word| list.find(word));
        assert_eq!((list.len(), places), (4, [Some(0), Some(1), Some(2), Some(3), None]));
    }
}
