//! The words that a list had at one time, and whether other words are a correction or a new list.
//! A file that is edited by hand carries no id, so only its words can tell.

use std::rc::Rc;

use super::id::{Code, Moment};
use super::letters::caseless;
use super::word_list::WordList;

/// A longer list is a dictionary and not a lesson, and is known by its name alone.
const MOST_WORDS: usize = 1000;
/// More words that each differ by a letter are another rhyme: cat, hat, mat and then cot, hot, dot.
const MOST_SLIPS: usize = 2;

/// A checksum of a list's words. Their order, capitals and clues make no difference.
pub type Edition = Code<8>;

pub fn of(list: &WordList) -> Option<Edition> {
    (list.len() <= MOST_WORDS).then(|| {
        let mut words = Vec::from_iter(list.texts().map(caseless));
        words.sort_unstable();
        Edition::new(crc32fast::hash(words.join("\n").as_bytes()).into())
    })
}

/// An edition whose words are known.
#[derive(Clone)]
pub struct Version {
    /// As in `Subject::List`.
    pub name: String,
    pub words: Rc<WordList>,
    /// When it was first saved or played. None for the list that has the name now.
    pub since: Option<Moment>,
}

/// Whether one is a correction of the other: most words of the shorter are in the longer, give or
/// take a slip. A few words from a far longer list are a new list.
pub fn are_one_list(one: &WordList, other: &WordList) -> bool {
    let (shorter, longer) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    5 * shorter.len() > longer.len() && is_mostly_in(shorter, longer)
}

/// As `are_one_list`, where only some words of one list are known.
pub fn may_be_one_list(one: &WordList, other: &WordList) -> bool {
    if one.len() <= other.len() { is_mostly_in(one, other) } else { is_mostly_in(other, one) }
}

fn is_mostly_in(shorter: &WordList, longer: &WordList) -> bool {
    let lacking = Vec::from_iter(shorter.texts().filter(|word| longer.find(word).is_none()));
    let is_slip = |word: &&&str| {
        longer.texts().any(|other| shorter.find(other).is_none() && are_alike(word, other))
    };
    let is_most = |lacking: usize| 2 * lacking < shorter.len();
    is_most(lacking.len())
        || (lacking.len() <= MOST_SLIPS
            && is_most(lacking.len() - lacking.iter().filter(is_slip).count()))
}

/// As `recieve` and `receive` are.
fn are_alike(one: &str, other: &str) -> bool {
    let most_edits = if one.chars().count() < 6 { 1 } else { 2 };
    strsim::osa_distance(&caseless(one), &caseless(other)) <= most_edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_is_told_from_next_weeks_words() {
        let cases = [
            ("recieve", "receive", true),
            ("teh and", "the and", true),
            ("ant bee cow", "Cow Bee Ant dog eel", true),
            ("ant bee cow dog eel", "ant bee cow dog yak", true),
            ("ant bee cow dog", "ant bee yak gnu", false),
            ("because friend people", "because school island", false),
            ("cat hat mat", "bat rat sat", false),
            ("a b c d e f g h i j", "a b", false),
        ];
        for (one, other, expected) in cases {
            assert_eq!(are_one_list(&WordList::of(one), &WordList::of(other)), expected, "{other}");
        }
    }

    /// Histories hold these, so they must never change.
    #[test]
    fn an_edition_goes_by_the_words_alone() {
        let editions = ["ant bee", "BEE Ant", "ant be"].map(|words| of(&WordList::of(words)));
        assert_eq!(
            editions.map(|edition| edition.unwrap().to_string()),
            ["mzqsghch", "mzqsghch", "slqcnpnz"]
        );
    }
}
