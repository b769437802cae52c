//! The languages that are known by name.

use super::alphabets::{BELARUSIAN, GREEK, LATIN, MACEDONIAN, RUSSIAN, SERBIAN, UKRAINIAN};
use super::letters::{Accents, caseless};

const SPANISH: &str = "abcdefghijklmnñopqrstuvwxyz";
const SWEDISH: &str = "abcdefghijklmnopqrstuvwxyzåäö";
const DANISH: &str = "abcdefghijklmnopqrstuvwxyzæøå";
const CROATIAN: &str = "abcčćdđefghijklmnoprsštuvzž";

/// Each one's code, its names in English and in itself, and its letters. A pair such as CH is two
/// guesses, so none is listed.
const LANGUAGES: [(&str, &str, &str); 42] = [
    ("en", "english", LATIN),
    ("fr", "french français", LATIN),
    ("nl", "dutch nederlands", LATIN),
    ("pt", "portuguese português", LATIN),
    ("it", "italian italiano", LATIN),
    ("la", "latin", LATIN),
    ("ga", "irish gaeilge", LATIN),
    ("cy", "welsh cymraeg", LATIN),
    ("es", "spanish español castellano", SPANISH),
    ("eu", "basque euskara", SPANISH),
    ("gl", "galician galego", SPANISH),
    ("ca", "catalan català", "abcçdefghijklmnopqrstuvwxyz"),
    ("de", "german deutsch", "abcdefghijklmnopqrstuvwxyzäöüß"),
    ("sv", "swedish svenska", SWEDISH),
    ("fi", "finnish suomi", SWEDISH),
    ("da", "danish dansk", DANISH),
    ("nb", "norwegian norsk", DANISH),
    ("is", "icelandic íslenska", "aábdðeéfghiíjklmnoóprstuúvxyýþæö"),
    ("et", "estonian eesti", "abdefghijklmnoprsšzžtuvõäöü"),
    ("lv", "latvian latviešu", "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž"),
    ("lt", "lithuanian lietuvių", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž"),
    ("pl", "polish polski", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    ("cs", "czech čeština", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž"),
    ("sk", "slovak slovenčina", "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž"),
    ("sl", "slovene slovenian slovenščina", "abcčdefghijklmnoprsštuvzž"),
    ("hr", "croatian hrvatski", CROATIAN),
    ("bs", "bosnian bosanski", CROATIAN),
    ("sr", "srpski", CROATIAN),
    ("hu", "hungarian magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz"),
    ("ro", "romanian română", "aăâbcdefghiîjklmnopqrsștțuvwxyz"),
    ("sq", "albanian shqip", "abcçdeëfghijklmnopqrstuvxyz"),
    ("mt", "maltese malti", "abċdefġghħijklmnopqrstuvwxżz"),
    ("tr", "turkish türkçe", "abcçdefgğhıijklmnoöprsştuüvyz"),
    ("eo", "esperanto", "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz"),
    ("fo", "faroese føroyskt", "aábdðefghiíjklmnoóprstuúvyýæø"),
    ("el", "greek ελληνικά", GREEK),
    ("ru", "russian русский", RUSSIAN),
    ("uk", "ukrainian українська", UKRAINIAN),
    ("be", "belarusian беларуская", BELARUSIAN),
    ("bg", "bulgarian български", "абвгдежзийклмнопрстуфхцчшщъьюя"),
    ("sr", "serbian српски", SERBIAN),
    ("mk", "macedonian македонски", MACEDONIAN),
];

/// By its place in `LANGUAGES`, since every entry carries one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language(u8);

impl Language {
    pub fn named(name: &str) -> Option<Self> {
        let name = caseless(name);
        let found = LANGUAGES.iter().zip(0..).find(|(it, _)| it.1.split(' ').any(|it| it == name));
        found.map(|(_, place)| Self(place))
    }

    /// As in ISO 639, by which a device knows its voices.
    pub fn code(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].0
    }

    pub fn letters(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].2
    }

    /// Its own letters, such as the Ñ of Spanish, are guesses of their own.
    pub fn accents(self) -> Accents {
        if self.letters() == LATIN { Accents::Loose } else { Accents::Alphabet(self.letters()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_english_name_and_its_own() {
        let code = |name| Language::named(name).map(Language::code);
        assert_eq!(["Spanish", "ESPAÑOL"].map(code), [Some("es"); 2]);
        assert_eq!(["Ελληνικά", "Klingon", ""].map(code), [Some("el"), None, None]);
    }
}
