//! The letters that the board offers.

use std::collections::BTreeSet;

use super::letters::{Accents, Script, is_letter};
use super::round::Round;

/// Code points put the letters of Ukrainian, Serbian and their kin after я.
const CYRILLIC_ORDER: &str = "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя";

/// The letters beyond A to Z that a list uses. They come from the whole list, so that the board
/// gives no single word away.
#[derive(Clone, Debug, Default)]
pub struct Alphabet {
    /// By code point.
    is_used: Vec<bool>,
}

impl Alphabet {
    pub fn learn(&mut self, text: &str) {
        if text.is_ascii() {
            return;
        }
        for c in text.chars() {
            self.is_used.resize(self.is_used.len().max(c as usize + 1), false);
            self.is_used[c as usize] = true;
        }
    }

    /// Every guess worth showing in `round`, in dictionary order.
    pub fn for_round(&self, round: &Round) -> Vec<char> {
        let scripts: BTreeSet<_> = round.secret().letters().map(Script::of).collect();
        let used = (0..)
            .zip(&self.is_used)
            .filter(|&(_, &is_used)| is_used)
            .filter_map(|(code, _)| char::from_u32(code));
        let learnt = used.filter(|&c| is_letter(c) && scripts.contains(&Script::of(c)));
        let basic = || scripts.iter().flat_map(|&script| basic_letters(script).chars());
        // In strict Turkish, the capital of i is another letter.
        let mut letters: Vec<_> =
            (basic().chain(basic().flat_map(char::to_uppercase)).chain(learnt))
                .map(|c| round.secret().accents().guess_for(c))
                .chain(round.guesses())
                .collect();
        letters.sort_by_cached_key(|&c| {
            (Script::of(c), CYRILLIC_ORDER.find(c), Accents::Loose.guess_for(c), c)
        });
        letters.dedup();
        letters
    }
}

fn basic_letters(script: Script) -> &'static str {
    match script {
        Script::Latin => "abcdefghijklmnopqrstuvwxyz",
        Script::Greek => "αβγδεζηθικλμνξοπρστυφχψω",
        Script::Cyrillic => "абвгдежзийклмнопрстуфхцчшщъыьэюя",
        Script::Other => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{figure::Figure, round::Cost, secret::Secret, word_list::WordList};

    fn board(list: &str, word: &str, accents: Accents) -> String {
        let list = WordList::of(list);
        let secret = Secret::hiding_letters(word, accents);
        list.alphabet()
            .for_round(&Round::new(secret, Figure::new(6), Cost::MissesOnly))
            .iter()
            .collect()
    }

    #[test]
    fn the_alphabet_follows_the_script() {
        assert_eq!(board("żółw ёж", "kot", Accents::Loose), "abcdefghijklmnopqrstuvwxyz");
        assert_eq!(board("ήλιος", "ήλιος", Accents::Loose), "αβγδεζηθικλμνξοπρστυφχψω");
        assert!(board("кіт їжак", "мак", Accents::Loose).starts_with("абвгдежзиіїйк"));
    }

    #[test]
    fn strict_accents_stand_beside_their_base_letters() {
        assert_eq!(board("żółw", "kot", Accents::Strict), "abcdefghijklłmnoópqrstuvwxyzż");
    }
}
