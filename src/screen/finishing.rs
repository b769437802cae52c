//! A child who sees the word types all of it, though it may be won before its last letter. The N of
//! `lion` must not then answer "Go again?". No pause is long enough for a slow typist, so the game
//! follows their place in the word instead.

use std::collections::BTreeSet;

use crate::basic::key::Key;
use crate::rules::letters::{Accents, is_letter};
use crate::rules::secret::Secret;
use crate::subs::yes_or_no;

#[derive(Clone, Default)]
pub struct Finishing {
    word: Vec<Sign>,
    /// Every place in the word that the typist may have come to.
    places: BTreeSet<usize>,
    /// One wrong letter doesn't lose their place. A second does.
    has_slipped: bool,
    pub is_round_over: bool,
}

#[derive(Clone)]
struct Sign {
    /// Without case or accent.
    key: char,
    /// A space, a stop or the second of two same letters, which a child may well leave out.
    is_optional: bool,
}

impl Finishing {
    pub fn of(secret: &Secret) -> Self {
        let mut word = Vec::<Sign>::new();
        for tile in secret.tiles() {
            let key = Accents::Loose.guess_for(tile.text.chars().next().unwrap_or_default());
            let is_doubled = word.last().is_some_and(|last| last.key == key);
            word.push(Sign { key, is_optional: is_doubled || tile.letter().is_none() });
        }
        Self { word, ..Self::default() }
    }

    /// Takes note of a key. True if the round is over, and the key is only more of the word.
    pub fn takes(&mut self, key: &Key) -> bool {
        let &Key::Char(typed) = key else {
            self.lose_place();
            return false;
        };
        let key = Accents::Loose.guess_for(typed);
        let after = |at: usize| (self.word[at].key == key).then_some(at + 1);
        let next = self.places.iter().flat_map(|&place| self.reach_from(place));
        let onward: BTreeSet<_> = next.filter_map(after).collect();
        let anywhere: BTreeSet<_> =
            (0..self.word.len()).filter_map(after).filter(|_| is_letter(typed)).collect();
        let goes_on = !onward.is_empty();
        // The word may be typed afresh from any letter, but Y and N must be able to answer.
        let starts_afresh = !anywhere.is_empty() && yes_or_no(typed).is_none();
        if goes_on && (self.is_round_over || anywhere.is_empty()) {
            (self.places, self.has_slipped) = (onward, false);
        } else if !anywhere.is_empty() {
            (self.places, self.has_slipped) = (anywhere, false);
        } else if std::mem::replace(&mut self.has_slipped, true) {
            self.lose_place();
        } else {
            self.places = self.places.iter().flat_map(|&place| [place, place + 1]).collect();
        }
        self.is_round_over && (goes_on || starts_afresh)
    }

    pub fn lose_place(&mut self) {
        self.places.clear();
    }

    /// The places that may be typed next: this one, and on past any that are optional.
    fn reach_from(&self, place: usize) -> impl Iterator<Item = usize> {
        let optional = self.word.iter().skip(place).take_while(|sign| sign.is_optional).count();
        place..self.word.len().min(place + optional + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys after the bar, which ends the round, that get through.
    fn answers(word: &str, keys: &str) -> String {
        let mut finishing = Finishing::of(&Secret::hiding_letters(word, Accents::Strict));
        let (guesses, later) = keys.split_once('|').unwrap();
        assert!(guesses.chars().all(|c| !finishing.takes(&Key::Char(c))));
        finishing.is_round_over = true;
        later.chars().filter(|&c| !finishing.takes(&Key::Char(c))).collect()
    }

    #[test]
    fn the_rest_of_the_word_is_no_answer_but_the_next_key_is() {
        let cases = [
            ("lion", "nlio|n", ""),
            ("lion", "nlio|nn", "n"),
            ("lion", "nlio|y", "y"),
            ("lion", "lion|n", "n"),
            ("lion", "onil|n", "n"),
            ("lion", "onli|lionN", "N"),
            ("lion", "liu|n", ""),
            ("lion", "liuz|n", "n"),
            ("happy", "ypha|ppyy", "y"),
            ("happy", "ypha|py", ""),
            ("banana", "nba|nanan", "n"),
            ("Léon", "nole|ON", ""),
            ("say no", "nosay| no ", " "),
            ("say no", "nosay|no", ""),
            ("кот", "тко|тт", "т"),
        ];
        for (word, keys, expected) in cases {
            assert_eq!(answers(word, keys), expected, "{keys} for {word}");
        }
    }
}
