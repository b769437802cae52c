//! Pairs of texts, found by the first in any case, and packed so that a million of them take
//! little more room than their file. A map of strings would allocate once or twice for each.

use std::collections::HashSet;
use std::ops::Range;

use super::letters::small;

#[derive(Debug, Default)]
pub struct Packed {
    /// Each key, followed by its value.
    texts: String,
    spans: Vec<Span>,
    /// Sorted, for a binary search. A hash table such as `indexmap` loads a million words more
    /// slowly than `sort -u`, because every insertion misses the processor's cache.
    index: Vec<Slot>,
}

/// Where a key and its value lie in `texts`.
#[derive(Debug)]
struct Span {
    start: u32,
    middle: u32,
    end: u32,
}

/// A key's hash in the upper half, and its place in `spans` in the lower. One number sorts fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slot(u64);

impl Slot {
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

/// Pairs that can't be looked up yet.
#[derive(Default)]
pub struct Packer(Packed);

impl Packer {
    pub fn push(&mut self, key: &str, value: &str) {
        let Self(packed) = self;
        let span = packed.pack(key, value);
        packed.index.push(Slot::new(hash(key), packed.spans.len()));
        packed.spans.push(span);
    }

    /// Keeps the first of each key, with the different values of all joined by semicolons.
    /// `on_duplicate` is told the others and their places.
    pub fn finish(self, mut on_duplicate: impl FnMut(usize, &str)) -> Packed {
        let Self(mut packed) = self;
        let mut index = std::mem::take(&mut packed.index);
        index.sort_unstable();
        let mut duplicates = Vec::new();
        for mut alike in index.chunk_by_mut(|one, other| one.hash() == other.hash()) {
            while let [first, others @ ..] = alike
                && !others.is_empty()
            {
                // Keys that only share the hash go last, for the next turn.
                let differs =
                    |slot: &Slot| packed.find_among(&[*slot], packed.key(first.place())).is_none();
                others.sort_by_key(differs);
                let same;
                (same, alike) = others.split_at_mut(others.partition_point(|slot| !differs(slot)));
                duplicates.extend(same.iter().map(|slot| slot.place()));
                packed.join_values(first.place(), same);
            }
        }
        packed.index = index;
        duplicates.sort_unstable();
        duplicates.iter().for_each(|&place| on_duplicate(place, packed.key(place)));

        let mut places = 0..;
        packed.spans.retain(|_| {
            places.next().is_some_and(|place| duplicates.binary_search(&place).is_err())
        });
        packed.index.retain_mut(|slot| {
            let Err(gone_before) = duplicates.binary_search(&slot.place()) else { return false };
            *slot = Slot::new(slot.hash(), slot.place() - gone_before);
            true
        });
        packed
    }
}

impl Packed {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn key(&self, place: usize) -> &str {
        self.unpack(self.spans[place].start..self.spans[place].middle)
    }

    pub fn value(&self, place: usize) -> &str {
        self.unpack(self.spans[place].middle..self.spans[place].end)
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        let hash = hash(key);
        let from = &self.index[self.index.partition_point(|slot| slot.hash() < hash)..];
        self.find_among(&from[..from.partition_point(|slot| slot.hash() == hash)], key)
    }

    fn join_values(&mut self, place: usize, others: &[Slot]) {
        let mut seen = HashSet::from([""]);
        let places = [place].into_iter().chain(others.iter().map(|slot| slot.place()));
        let values: Vec<_> = places.map(|it| self.value(it)).filter(|it| seen.insert(it)).collect();
        let value = values.join("; ");
        if value != self.value(place) {
            let key = self.key(place).to_owned();
            self.spans[place] = self.pack(&key, &value);
        }
    }

    fn pack(&mut self, key: &str, value: &str) -> Span {
        let mut pack = |text| {
            self.texts.push_str(text);
            self.texts.len() as u32
        };
        Span { start: pack(""), middle: pack(key), end: pack(value) }
    }

    fn find_among(&self, slots: &[Slot], key: &str) -> Option<usize> {
        let is_same =
            |&place: &usize| self.key(place).chars().map(small).eq(key.chars().map(small));
        slots.iter().map(|slot| slot.place()).find(is_same)
    }

    fn unpack(&self, range: Range<u32>) -> &str {
        &self.texts[range.start as usize..range.end as usize]
    }
}

/// FNV-1a, over small letters.
fn hash(text: &str) -> u32 {
    let code = |c: char| u32::from(if c.is_ascii() { c.to_ascii_lowercase() } else { small(c) });
    text.chars().fold(0x811C_9DC5, |hash, c| (hash ^ code(c)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::word_list::WordList;

    #[test]
    fn a_key_keeps_each_of_its_values_once() {
        let mut packer = Packer::default();
        for (key, value) in
            [("essen", ""), ("b", "x"), ("Essen", "food"), ("essen", "eat"), ("ESSEN", "food")]
        {
            packer.push(key, value);
        }
        let packed = packer.finish(|_, _| {});
        assert_eq!([packed.key(0), packed.value(0), packed.value(1)], ["essen", "food; eat", "x"]);
    }

    #[test]
    fn duplicates_go_and_words_that_only_share_a_hash_stay() {
        assert_eq!(hash("costarring"), hash("liquid"));
        assert_ne!(hash("liquid"), hash("squid"));
        let list = WordList::of("Été liquid ÉTÉ costarring COSTARRING z");
        let places = ["été", "LIQUID", "costarring", "z", "y"].map(|word| list.find(word));
        assert_eq!((list.len(), places), (4, [Some(0), Some(1), Some(2), Some(3), None]));
    }
}
