//! The words that a list had at one time, and whether other words are a correction or a new list.
//! A file that is edited by hand carries no id, so only its words can tell.

use std::rc::Rc;

use super::id::{Code, Moment};
use super::letters::caseless;
use super::word_list::WordList;

/// A longer list is a dictionary and not a lesson, and is known by its name alone.
const MOST_WORDS: usize = 1000;
/// Half of a list's words may be mended, within these bounds. If more each differ by a letter, they
/// are another rhyme: cat, hat, mat and then cot, hot, dot.
const FEWEST_SLIPS: usize = 2;
const MOST_SLIPS: usize = 10;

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

/// Whether one is a correction of the other: words are mended, or added, or taken out, or a few are
/// swapped for others. In doubt it is a new list, since marks that run together can't be seen to be wrong.
pub fn are_one_list(one: &WordList, other: &WordList) -> bool {
    let (shorter, longer) = by_length(one, other);
    let shared = shared(shorter, longer);
    match shorter.len() - shared {
        0 => 5 * shared > longer.len(),
        1 => 3 * shared >= 2 * longer.len(),
        _ => 4 * shared >= 3 * longer.len(),
    }
}

/// As `are_one_list`, where only some words of one list are known.
pub fn may_be_one_list(one: &WordList, other: &WordList) -> bool {
    let (shorter, longer) = by_length(one, other);
    let shared = shared(shorter, longer);
    2 * shared > shorter.len() || (shared > 0 && shared + 1 == shorter.len())
}

fn by_length<'a>(one: &'a WordList, other: &'a WordList) -> (&'a WordList, &'a WordList) {
    if one.len() <= other.len() { (one, other) } else { (other, one) }
}

/// How many words of the shorter the longer has, give or take a slip.
fn shared(shorter: &WordList, longer: &WordList) -> usize {
    let lacking = Vec::from_iter(shorter.texts().filter(|word| longer.find(word).is_none()));
    let is_slip = |word: &&&str| {
        longer.texts().any(|other| shorter.find(other).is_none() && are_alike(word, other))
    };
    let may_be_slips = lacking.len() <= (shorter.len() / 2).clamp(FEWEST_SLIPS, MOST_SLIPS);
    let slips = if may_be_slips { lacking.iter().filter(is_slip).count() } else { 0 };
    shorter.len() - lacking.len() + slips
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
            ("freind recieve wierd ant bee cow", "friend receive weird ant bee cow", true),
            ("ant bee cow dog eel", "ant bee cow yak gnu", false),
            ("ant bee cow", "ant bee yak gnu owl", false),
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
