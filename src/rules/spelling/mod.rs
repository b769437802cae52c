//! Marks a word that was typed from memory.

mod answers;
mod line_up;
mod signs;

use std::collections::BTreeSet;

use super::entry::Entry;
use super::letters::{is_letter, small};
use super::secret::outside_brackets;
use answers::Answers;
use line_up::line_up;
pub use line_up::{Fit, Pair};

/// The right spelling that is closest to the typed one, and the two side by side.
pub struct Marking {
    pub pairs: Vec<Pair>,
}

impl Marking {
    /// That of the worst pair.
    pub fn fit(&self) -> Fit {
        self.pairs.iter().map(|pair| pair.fit).max().unwrap_or(Fit::Wrong)
    }

    pub fn is_miss(&self) -> bool {
        self.fit() > Fit::Near
    }

    pub fn right_spelling(&self) -> String {
        self.pairs.iter().map(|pair| &*pair.right).collect()
    }
}

pub fn mark(typed: &str, entry: &Entry) -> Marking {
    let answers = Answers::of(entry);
    let closest = |typed: &str, rights: &[String]| {
        let all = rights.iter().map(|right| line_up(right, typed, entry));
        all.min_by_key(|pairs| line_up::cost(pairs)).unwrap_or_default()
    };
    let mut ways = vec![closest(typed, &answers.whole)];
    // Several of the answers may be typed, in any order: `la chatte, le chat`.
    let parts = answers::split(typed, &['/', ',', ';']);
    if answers.are_several && parts.len() > 1 {
        let (later, mut pairs) = ([&answers.whole[..], &answers.endings].concat(), Vec::new());
        for (place, (mark, part)) in parts.into_iter().enumerate() {
            pairs.extend(mark.map(Pair::same));
            pairs.extend(closest(part, if place == 0 { &answers.whole } else { &later }));
        }
        ways.push(pairs);
    }
    Marking { pairs: ways.into_iter().min_by_key(|it| line_up::cost(it)).unwrap_or_default() }
}

/// What a spelling of `text` needs besides letters, spaces, hyphens and apostrophes: the 2 of H2O.
pub fn rare_signs(text: &str) -> BTreeSet<char> {
    let text = outside_brackets(text);
    let needed = signs::of_right(&text).into_iter().filter(|sign| sign.counts);
    needed.map(|sign| small(sign.key)).filter(|&c| !is_letter(c) && !" -'".contains(c)).collect()
}

#[cfg(test)]
mod tests;
