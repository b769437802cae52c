//! Decides whether a line is an entry, a heading or a remark, by its shape and its position.
//! No rule looks at which words the line has.
//!
//! A line that is like the others is an entry. An odd one is in doubt: at an edge of the list,
//! where a title or a letter to parents would be, it is left out, and elsewhere it is played.

use super::Passage;
use super::shape::{Shape, has_number, is_too_long, starts_like_title};
use super::stats::FileStats;
use crate::formats::word_list::lines::{Marker, is_divider, word_count};
use crate::formats::word_list::quotes::is_quoted;
use crate::import::column_role::names_columns;

#[derive(Clone, Copy, PartialEq)]
pub enum LineUse {
    Entry,
    /// Left out, and used as the name of the next group.
    Heading,
    Remark,
}

pub struct LineClassifier<'a> {
    pub passage: &'a Passage<'a>,
    pub stats: &'a FileStats,
    /// A table comes right after the passage.
    pub is_above_table: bool,
    /// An entry has come before this line.
    pub has_entries: bool,
    /// A heading such as `Week 1` has come before this line.
    pub has_numbered_heading: bool,
    pub use_above: LineUse,
}

impl LineClassifier<'_> {
    /// Call this for each line in order. The flag says whether the answer is in doubt.
    pub fn next(&mut self, at: usize) -> (LineUse, bool) {
        let (line_use, is_in_doubt) = self.classify(at);
        self.has_entries |= line_use == LineUse::Entry;
        self.has_numbered_heading |=
            line_use == LineUse::Heading && has_number(self.passage.lines[at].text);
        self.use_above = line_use;
        (line_use, is_in_doubt)
    }

    fn classify(&self, at: usize) -> (LineUse, bool) {
        let Self { passage, stats, .. } = self;
        let (text, shape, has_marker) =
            (passage.lines[at].text, passage.shapes[at], passage.has_marker(at));
        let is_underlined =
            passage.lines.get(at + 1).is_some_and(|it| it.blanks_above == 0 && is_divider(it.text));
        let is_outside = self.is_outside_list(at);
        match shape {
            Shape::Label if is_divider(text) || text.contains("___") => (LineUse::Remark, false),
            Shape::Label => (LineUse::Heading, false),
            Shape::Pair
                if !self.has_entries
                    && !has_marker
                    && names_columns(<[_; 2]>::from(passage.layout.split(text))) =>
            {
                (LineUse::Remark, !starts_like_title(text) || text.contains('|'))
            }
            // Quotes and bars are the game's own marks of an entry.
            _ if is_quoted(text) || (shape == Shape::Pair && text.contains('|')) => {
                (LineUse::Entry, false)
            }
            _ if is_underlined && !has_marker && shape != Shape::Pair => (LineUse::Heading, false),
            Shape::Labelled => (LineUse::Entry, !passage.has_labels),
            _ if is_outside && starts_like_title(text) => self.outside_list(at),
            Shape::Pair | Shape::Several => (LineUse::Entry, is_outside),
            _ if !stats.is_mostly_words() && !passage.has_clues => (LineUse::Entry, is_outside),
            Shape::Memo if !has_marker => (LineUse::Remark, true),
            Shape::Memo | Shape::LonePair => (LineUse::Entry, true),
            // A lone numbered line, like a capitalised one, may be a heading.
            _ if starts_like_title(text) || (has_marker && !passage.is_list) => {
                self.among_words(at)
            }
            _ => (LineUse::Entry, is_outside || shape == Shape::Sentence),
        }
    }

    /// Whether the file has a table or a marked list, and this line is neither in that nor one of
    /// three word-like lines in a row.
    fn is_outside_list(&self, at: usize) -> bool {
        let passage = self.passage;
        let is_word =
            |at: usize| at < passage.lines.len() && !passage.has_marker(at) && passage.is_brief(at);
        let is_in_run = || (at.saturating_sub(2)..=at).any(|start| (start..start + 3).all(is_word));
        self.stats.has_list_or_table
            && !passage.is_one_column()
            && !passage.has_marker(at)
            && !is_in_run()
    }

    /// Classifies a line outside the file's list or table. Such a line is seldom an entry, so it is
    /// mostly in doubt only if it looks like one and comes after the first entries.
    fn outside_list(&self, at: usize) -> (LineUse, bool) {
        let (text, shape) = (self.passage.lines[at].text, self.passage.shapes[at]);
        let next = self.passage.lines.get(at + 1).map(|line| line.marker);
        let heads_list =
            next.map_or(self.is_above_table, |it| !matches!(it, Marker::None | Marker::Later));
        let is_like_entry = !is_too_long(text)
            && (word_count(text) <= 2 || !self.stats.is_mostly_lowercase_words());
        match shape {
            Shape::Sentence => (LineUse::Remark, self.has_entries && !self.stats.is_mostly_words()),
            Shape::Several | Shape::LonePair if self.has_entries => (LineUse::Entry, true),
            _ if heads_list || !self.has_entries => (LineUse::Heading, shape == Shape::Several),
            Shape::Word => (LineUse::Entry, true),
            _ if !text.starts_with(char::is_uppercase) => (LineUse::Entry, true),
            _ if next == Some(Marker::Later) => (LineUse::Heading, true),
            _ => (LineUse::Remark, is_like_entry || shape == Shape::Pair),
        }
    }

    /// Classifies a line that starts like a heading or a sentence, in a list of words.
    fn among_words(&self, at: usize) -> (LineUse, bool) {
        let Self { passage, has_entries, .. } = *self;
        let (text, shape) = (passage.lines[at].text, passage.shapes[at]);
        let (is_item, is_lowercase) =
            (passage.is_list && passage.has_marker(at), self.stats.is_mostly_lowercase_words());
        let is_next_prose = passage.lines.get(at + 1).is_some_and(|next| {
            let is_sentence = [at, at + 1].iter().any(|&it| passage.shapes[it] == Shape::Sentence);
            starts_like_title(next.text)
                && !passage.is_brief(at + 1)
                && (is_sentence || has_number(next.text))
        });
        let opens = passage.has_break_above(at) || self.use_above != LineUse::Entry;
        let closes = passage.has_break_above(at + 1) || is_next_prose;
        let heads_pairs =
            passage.has_clues && (is_lowercase || passage.shapes.get(at + 1) != Some(&Shape::Pair));
        let is_last = at + 1 == passage.lines.len();
        let is_name = text.split(' ').all(starts_like_title);
        match shape {
            Shape::Word if opens && heads_pairs && !is_item && !is_last => (LineUse::Heading, true),
            Shape::Word => {
                (LineUse::Entry, opens && !is_item && (is_lowercase || passage.has_clues))
            }
            Shape::Sentence if !is_item && is_too_long(text) => (LineUse::Remark, false),
            Shape::Sentence
                if (opens && closes) || ((opens || closes) && is_lowercase && !is_item) =>
            {
                (LineUse::Remark, true)
            }
            _ if self.use_above == LineUse::Remark
                && has_entries
                && !passage.has_break_above(at)
                && closes =>
            {
                (LineUse::Remark, true)
            }
            Shape::Sentence => (LineUse::Entry, true),
            _ if is_item || is_last => {
                (LineUse::Entry, (is_lowercase || passage.has_clues) && !(is_item && is_name))
            }
            _ if has_number(text) && (opens || self.has_numbered_heading) => {
                (LineUse::Heading, has_entries || !closes)
            }
            _ if opens && (closes || passage.has_clues || (has_entries && !is_name)) => {
                (LineUse::Heading, true)
            }
            _ => (LineUse::Entry, is_lowercase || opens || passage.has_clues),
        }
    }
}
