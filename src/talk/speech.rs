//! Puts text in the form that a speech synthesiser reads rightly.

use crate::glyphs;
use crate::rules::letters::Accents;
use crate::rules::secret::{Secret, Tile};
use crate::wording::sayable;

/// Only a clue or a name from a strange file is longer.
const LONGEST_SENTENCE: usize = 2000;

/// Screen readers skip most signs, and a comma among commas would be lost.
const SIGNS: [(&str, &str); 14] = [
    (" ", "space"),
    ("'’‘ʼ", "apostrophe"),
    ("-‐‑", "hyphen"),
    ("–—", "dash"),
    (",", "comma"),
    (".", "dot"),
    ("?¿", "question mark"),
    ("!¡", "exclamation mark"),
    (":", "colon"),
    (";", "semicolon"),
    ("\"“”„«»", "quote"),
    ("([{", "open bracket"),
    (")]}", "close bracket"),
    ("…", "dot dot dot"),
];

/// One line with nothing in it that is only for the eye, ending in a stop so that speech pauses.
pub fn sentence(text: &str) -> String {
    let chars: Vec<_> =
        glyphs::shorten(text, LONGEST_SENTENCE).chars().map(glyphs::harmless).collect();
    let mut spoken = String::new();
    for run in chars.chunk_by(|&one, &other| one == '_' && other == '_') {
        match run {
            ['_'] => spoken.push_str(" underscore "),
            ['_', ..] => spoken.push_str(" blank "),
            ['─'..='▟'] => spoken.push(' '),
            _ => spoken.extend(run),
        }
    }
    stopped(&glyphs::single_spaced(&spoken))
}

fn stopped(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', ':']) { "" } else { "." };
    format!("{text}{stop}")
}

/// A file's title may be of any length.
pub fn title(text: &str) -> String {
    glyphs::shorten(text, 80)
}

/// A letter before a word. Only a pause keeps A from being read as the article.
pub fn before_word(letter: char) -> String {
    format!("{letter}{}", if letter == 'A' { "," } else { "" })
}

/// "2, 4 and 6"
pub fn series(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "blank, A, blank."
pub fn so_far(secret: &Secret) -> String {
    let name = |tile: &Tile| {
        if tile.is_hidden() {
            return "blank".to_owned();
        }
        let sign = SIGNS.iter().find(|(signs, _)| signs.contains(&tile.text));
        let capitals = || tile.text.chars().map(|c| secret.accents().capital(c)).collect();
        sign.map_or_else(capitals, |&(_, name)| name.to_owned())
    };
    secret.tiles().iter().map(name).collect::<Vec<_>>().join(", ") + "."
}

/// "C, A, T."
pub fn spelled(text: &str) -> String {
    let mut secret = Secret::hiding_letters(text, Accents::strict_for(text));
    secret.reveal_all();
    so_far(&secret)
}

/// "cat. C, A, T."
pub fn said_and_spelled(text: &str) -> String {
    format!("{} {}", stopped(&sayable(text)), spelled(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_left_that_is_only_for_the_eye() {
        assert_eq!(sentence("╔═ A ___ in my_file\x1b[H"), "A blank in my underscore file?[H.");
    }

    #[test]
    fn signs_are_spelled_by_name_and_capitals_are_said_as_a_word() {
        assert_eq!(
            said_and_spelled("IT'S 2!"),
            "it's 2! I, T, apostrophe, S, space, 2, exclamation mark."
        );
        assert_eq!(said_and_spelled("Fuß"), "Fuß. F, U, ß.");
    }
}
