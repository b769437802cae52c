//! The letters and signs of a spelling, and which of them count.

use crate::glyphs;
use crate::rules::secret::asides;

/// A spelling is right with or without these. Apostrophes, hyphens and spaces do count.
const PUNCTUATION: &str = ".,;:!?¡¿…\"“”„«»()[]{}";

pub struct Sign<'a> {
    /// A character and its accents.
    pub text: &'a str,
    /// Its first character, with each kind of apostrophe, hyphen and space made the plain one.
    pub key: char,
    pub counts: bool,
}

pub fn of_right(text: &str) -> Vec<Sign<'_>> {
    signs(text, |at| text[at..].starts_with(is_punctuation))
}

/// Punctuation inside a word counts, as in `be.cause`. What stands in brackets counts only if the
/// entry has no brackets of its own.
pub fn of_typed<'a>(text: &'a str, entry: &str) -> Vec<Sign<'a>> {
    let asides = if asides(entry).is_empty() { Vec::new() } else { asides(text) };
    signs(text, |at| {
        let before = text[..at].trim_end_matches(is_punctuation);
        let after = text[at..].trim_start_matches(is_punctuation);
        let is_at_edge = before.chars().last().is_none_or(char::is_whitespace)
            || after.chars().next().is_none_or(char::is_whitespace);
        (text[at..].starts_with(is_punctuation) && is_at_edge)
            || asides.iter().any(|aside| aside.contains(&at))
    })
}

fn is_punctuation(c: char) -> bool {
    PUNCTUATION.contains(c)
}

/// `is_spare` says whether the sign at a byte of `text` may be left out.
fn signs(text: &str, is_spare: impl Fn(usize) -> bool) -> Vec<Sign<'_>> {
    let (mut signs, mut at) = (Vec::<Sign>::new(), 0);
    for cluster in glyphs::clusters(text) {
        let key = match cluster.chars().next().unwrap_or_default() {
            '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => '\'',
            '‐' | '‑' | '–' | '—' => '-',
            c if c.is_whitespace() => ' ',
            c => c,
        };
        signs.push(Sign { text: cluster, key, counts: !is_spare(at) });
        at += cluster.len();
    }
    // One space counts between two words, and none beside a slash.
    for at in 0..signs.len() {
        let (before, after) = signs.split_at(at);
        let last = before.iter().rfind(|it| it.counts).map(|it| it.key);
        let next = after.iter().find(|it| it.counts && it.key != ' ').map(|it| it.key);
        let is_between_words = [last, next].iter().all(|it| it.is_some_and(|c| !" /".contains(c)));
        signs[at].counts &= signs[at].key != ' ' || is_between_words;
    }
    signs
}
