//! How a passage's lines are cut: by the rules of the game's own lists, and a few that only other
//! files need.

use super::shape::{MARKS, is_too_long, labelled, listed, split_at_mark, starts_like_title};
use crate::formats::word_list::clue_mark::Mark;
use crate::formats::word_list::layout::{Layout, Splitting};
use crate::formats::word_list::lines::{Marker, TextLine, most, sample, word_count};
use crate::formats::word_list::markers::BULLETS;
use crate::import::pronunciation;

/// Teachers put these after a word, to mark it as harder.
const STARS: &str = "*†‡★☆";

pub fn of(lines: &[TextLine], splitting: Splitting) -> Layout {
    let unmarked = sample(lines).iter().filter(|line| split_at_mark(line.text).is_none());
    let listed_words: usize =
        unmarked.filter_map(|line| listed(line.text, splitting)).map(|it| it.len()).sum();
    let is_labelled = |line: &TextLine| {
        labelled(line.text).is_some_and(|(label, words)| {
            starts_like_title(label) && words.len() + word_count(label) > 3
        })
    };
    let is_lone_title =
        matches!(lines, [line] if line.marker == Marker::None && starts_like_title(line.text));
    let mut layout = Layout::of(lines, splitting);
    if splitting != Splitting::Never && are_rows_of_words(lines) {
        layout = Layout { mark: None, splitting: Splitting::Spaces };
    } else if listed_words > sample(lines).len() || most(lines, is_labelled) || is_lone_title {
        layout.mark = None;
    } else if layout.mark.is_none() || most(lines, |line| pronunciation::find(line.text).is_some())
    {
        // With many headings, no mark is on nearly every line, so most lines are enough.
        let is_in_most =
            |mark: &&str| lines.len() > 2 && most(lines, |line| line.text.contains(mark));
        layout.mark = MARKS.into_iter().find(is_in_most).map(Mark::new);
    }
    layout
}

/// Whether each line is several entries between spaces: too long for one entry, or with as many
/// words as the other lines. A phrase would have short or repeated words, such as "to" and "the".
pub fn are_rows_of_words(lines: &[TextLine]) -> bool {
    let full_rows = sample(&lines[..lines.len() - usize::from(lines.len() > 1)]);
    let is_full = |line: &TextLine| {
        let words: Vec<_> = line.text.split_whitespace().take(40).collect();
        let is_word = |word: &&str| word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c));
        let is_odd =
            |&at: &usize| words[at].chars().count() < 3 || words[..at].contains(&words[at]);
        let is_even = full_rows.len() > 2
            && words.len() == word_count(full_rows[0].text)
            && !starts_like_title(line.text);
        line.text.split('\t').next().is_some_and(|start| word_count(start) > 3)
            && words.iter().all(is_word)
            && 10 * (0..words.len()).filter(is_odd).count() < words.len()
            && (is_even || is_too_long(&words.join(" ")))
    };
    !full_rows.is_empty() && full_rows.iter().all(is_full)
}

/// The line's text without a trailing star, or the `____` on which a pupil is to copy the word.
pub fn without_decoration<'a>(line: &TextLine<'a>) -> &'a str {
    let has_blank = line.marker != Marker::None && line.text.ends_with("___");
    let is_decoration = |c: char| {
        !c.is_ascii_alphabetic()
            && (c.is_whitespace()
                || STARS.contains(c)
                || BULLETS.contains(c)
                || (has_blank && c == '_'))
    };
    let bare = line.text.trim_end_matches(is_decoration);
    let is_word = || bare.ends_with(|c: char| c.is_alphabetic() || c == ')') && !bare.contains('*');
    if bare.len() < line.text.len() && is_word() { bare } else { line.text }
}
