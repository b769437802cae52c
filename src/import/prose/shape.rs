//! What a line looks like, by itself.

use crate::formats::word_list::layout::{Layout, Splitting, are_surely_entries, between_commas};
use crate::formats::word_list::lines::{TextLine, is_label, is_single_word, word_count};
use crate::formats::word_list::quotes::is_quoted;
use crate::import::pronunciation;
use crate::rules::entry::{self, Flaw, is_plain_word};

/// What a single line may have between a word and its meaning, whatever the other lines do.
pub const MARKS: [&str; 8] = [": ", " - ", " – ", " — ", " = ", "=", " → ", " -> "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// `Bonus:`, `Name: ______`, `[Animals]` or a divider such as `-----`.
    Label,
    Word,
    Phrase,
    Sentence,
    /// A word and its clue, separated by the same mark as on the other lines.
    Pair,
    /// A word and its clue, with a mark that the other lines lack: `give up: to stop trying`.
    LonePair,
    /// `ant, bee, cow`
    Several,
    /// `Challenge words: February, library`
    Labelled,
    /// `Test: Fri. 3/12` or `Name: Ann`
    Memo,
}

impl Shape {
    pub fn of(line: &TextLine, layout: &Layout) -> Self {
        let text = line.text;
        if is_plain_word(text) {
            return Self::Word;
        }
        let (entry, clue) = layout.split(text);
        let is_bracketed = entry.starts_with('[') && entry.find(']') == Some(entry.len() - 1);
        let is_framed =
            ["--", "==", "**", "~~"].iter().any(|it| entry.starts_with(it) && entry.ends_with(it));
        if is_quoted(entry) && clue.is_empty() {
            Self::Word
        } else if is_label(entry) || is_bracketed || is_framed || entry.starts_with("// ") {
            Self::Label
        } else if clue.is_empty() && labelled(text).is_some() {
            Self::Labelled
        } else if clue.is_empty() && is_prose(text) {
            Self::Sentence
        } else if layout.several(line).is_some()
            || (clue.is_empty() && listed(text, layout.splitting).is_some())
        {
            Self::Several
        } else if !clue.is_empty()
            || pronunciation::find(text)
                .is_some_and(|[word, ..]| is_single_word(word) && !word.is_empty())
        {
            Self::Pair
        } else if is_single_word(text) {
            Self::Word
        } else if let Some((_, after)) = split_at_mark(text) {
            let is_memo = starts_like_title(text) && (has_number(text) || starts_like_title(after));
            if is_memo { Self::Memo } else { Self::LonePair }
        } else if is_sentence(text) {
            Self::Sentence
        } else {
            Self::Phrase
        }
    }
}

pub fn is_sentence(text: &str) -> bool {
    word_count(text) > 4 || (word_count(text) > 1 && text.ends_with(['.', ',', '!']))
}

/// Whether `text` is a sentence whose commas are punctuation, not separators between entries.
fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.contains(',')
        && text.split([',', ';']).any(|it| word_count(it) > 4)
}

pub fn is_too_long(text: &str) -> bool {
    entry::check(text) == Err(Flaw::TooLong)
}

/// Whether `text` starts with a capital, a digit, `*`, `=` or `<`, as a heading or sentence may.
pub fn starts_like_title(text: &str) -> bool {
    text.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit() || "*=<".contains(c))
}

pub fn has_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// What stands before the first of `marks` in `text`, and after it.
pub fn split_at_first<'a>(text: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    let (at, mark) = marks.iter().filter_map(|mark| Some((text.find(mark)?, mark))).min()?;
    Some((text[..at].trim(), text[at + mark.len()..].trim()))
}

/// Splits at the first of `MARKS`, if one to four words come before it and something after it.
pub fn split_at_mark(text: &str) -> Option<(&str, &str)> {
    let (before, after) = split_at_first(text, &MARKS)?;
    (!before.is_empty() && !after.is_empty() && word_count(before) <= 4).then_some((before, after))
}

/// The label and the words of `Bonus: pumpkin, turnip`.
pub fn labelled(text: &str) -> Option<(&str, Vec<&str>)> {
    let (label, rest) = text.split_once(": ")?;
    let words = between_commas(rest.trim().trim_end_matches('.'));
    let are_words = match words[..] {
        [] => false,
        [word] => is_single_word(word) && !starts_like_title(word),
        _ => words.iter().all(|it| is_single_word(it)) || are_surely_entries(&words),
    };
    (are_words && word_count(label) <= 4 && !label.contains(',') && !has_number(rest))
        .then_some((label, words))
}

/// The words of a line that can only be a list, such as `ant, bee, cow`. Not `Ready, steady, go`.
pub fn listed(text: &str, splitting: Splitting) -> Option<Vec<&str>> {
    let words = between_commas(text);
    let is_list = match splitting {
        Splitting::Never => is_too_long(text),
        _ => words.len() > 3 || !starts_like_title(text),
    };
    (is_list && !words.is_empty() && are_surely_entries(&words)).then_some(words)
}
