//! The directives of a list.

use super::items::collapse_spaces;
use crate::formats::directive::Directive;
use crate::rules::alphabets;
use crate::rules::entry::Clues;
use crate::rules::letters::Accents;
use crate::rules::word_list::WordList;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub title: Option<String>,
    pub clues: Clues,
    pub is_strict: bool,
    pub is_to_spell: bool,
    /// The alphabet's name or its letters, as they were typed.
    alphabet: Option<String>,
}

impl Settings {
    /// Returns false if `line` is no known directive. A spreadsheet may have quoted and padded it.
    pub(super) fn set_from_directive(&mut self, line: &str) -> bool {
        let line = line.trim_end_matches([',', ';']);
        let line =
            line.strip_prefix('"').map_or(line, |inside| inside.trim_end_matches(['"', ',', ';']));
        let Some(Directive { name, argument }) = Directive::read(line) else { return false };
        match (name.as_str(), argument.to_lowercase().as_str()) {
            ("spell", "" | "on" | "yes") => self.is_to_spell = true,
            (_, "") => return false,
            ("title", _) => self.title = Some(collapse_spaces(argument.into()).into()),
            ("accents", "strict") => self.is_strict = true,
            ("clues", "shown") => self.clues = Clues::Shown,
            ("alphabet", _) => return self.set_alphabet(argument),
            _ => return false,
        }
        true
    }

    pub fn alphabet(&self) -> Option<&str> {
        self.alphabet.as_deref()
    }

    /// Empty `text` clears the alphabet. Returns false, and changes nothing, if it is no alphabet.
    pub fn set_alphabet(&mut self, text: &str) -> bool {
        let is_known = text.is_empty() || alphabets::letters_of(text).is_some();
        if is_known {
            self.alphabet = (!text.is_empty()).then(|| text.to_owned());
        }
        is_known
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        [
            self.title.as_ref().map(|title| format!("@title {}", collapse_spaces(title.into()))),
            (self.clues == Clues::Shown).then(|| "@clues shown".to_owned()),
            self.alphabet.as_ref().map(|alphabet| format!("@alphabet {alphabet}")),
            self.is_strict.then(|| "@accents strict".to_owned()),
            self.is_to_spell.then(|| "@spell".to_owned()),
        ]
        .into_iter()
        .flatten()
    }

    pub fn apply(self, list: &mut WordList) {
        let is_turkish = list.alphabet().uses('ı') || list.alphabet().uses('İ');
        list.accents = match self.alphabet.as_deref().and_then(alphabets::letters_of) {
            Some(letters) => Accents::of_alphabet(letters),
            None if self.is_strict && is_turkish => Accents::StrictTurkish,
            None if self.is_strict => Accents::Strict,
            None => Accents::Loose,
        };
        (list.title, list.clues, list.is_to_spell) = (self.title, self.clues, self.is_to_spell);
    }
}
