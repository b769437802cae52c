//! The letters of whole alphabets.

use super::letters::{caseless, is_letter};

pub const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
pub const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
/// A Cyrillic list gets the first of these that has its letters.
pub const CYRILLIC: [&str; 5] = [RUSSIAN, UKRAINIAN, SERBIAN, BELARUSIAN, MACEDONIAN];

pub const RUSSIAN: &str = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
pub const UKRAINIAN: &str = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя";
pub const SERBIAN: &str = "абвгдђежзијклљмнњопрстћуфхцчџш";
pub const BELARUSIAN: &str = "абвгдеёжзійклмнопрстуўфхцчшыьэюя";
pub const MACEDONIAN: &str = "абвгдѓежзѕијклљмнњопрстќуфхцчџш";

/// As many as the board has room for.
const MOST_LETTERS: usize = 65;
/// With fewer, as in `@alphabet å ä ö`, they are added to A to Z.
const FEWEST_LETTERS: usize = 10;

/// The small letters of an alphabet that is spelled out. None for a word, such as a name.
pub fn letters_of(text: &str) -> Option<String> {
    // The capital of ı can only be told from that of i where the list has both.
    let text = caseless(&if text.contains('İ') { text.replace('I', "ı") } else { text.into() });
    let mut pieces: Vec<_> =
        text.split([' ', ',']).filter(|it| !it.is_empty()).take(4 * MOST_LETTERS).collect();
    let is_spaced = pieces.len() > 1 && pieces.iter().all(|piece| piece.chars().count() <= 3);
    // A digraph such as CH goes last, so that H keeps its own place in the order.
    pieces.sort_by_key(|piece| is_spaced && piece.chars().any(|c| !piece.starts_with(c)));
    let typed = || pieces.iter().flat_map(|piece| piece.chars()).filter(|&c| is_letter(c));
    let mut letters = String::new();
    for c in typed().take(4 * MOST_LETTERS) {
        letters.extend((!letters.contains(c)).then_some(c));
    }
    let count = letters.chars().count();
    let is_name = !is_spaced && count < 2 * FEWEST_LETTERS && count < typed().count();
    match count {
        _ if is_name => None,
        FEWEST_LETTERS..=MOST_LETTERS => Some(letters),
        1..FEWEST_LETTERS if !letters.contains(|c: char| c.is_ascii()) => {
            Some(format!("{LATIN}{letters}"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_is_all_its_letters_or_those_after_z() {
        assert_eq!(letters_of("Å Ä Ö").unwrap(), format!("{LATIN}åäö"));
        assert_eq!(letters_of("A, B, C, Ch, D, E, F, G, H, Ñ, Z").unwrap(), "abcdefghñz");
        assert_eq!(letters_of("AEIOUHKLMNPW").unwrap(), "aeiouhklmnpw");
        assert_eq!(letters_of("ABCÇDEFGĞHIİJ").unwrap(), "abcçdefgğhıij");
        assert_eq!(["Klingon", "Luxembourgish", "Thai", ""].map(letters_of), [const { None }; 4]);
    }
}
