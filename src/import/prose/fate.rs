//! Decides what becomes of a line, by its shape and its place. No rule looks at which words it has.
//!
//! A line that is like the others is played. One that isn't is in doubt: it is left out if it stands
//! at an edge of the list, as a title or a letter to parents does, and is otherwise played.

use super::Passage;
use super::habits::Habits;
use super::shape::{Shape, has_number, is_too_long, starts_large};
use crate::formats::word_list::lines::{Marker, is_rule, words_in};
use crate::formats::word_list::quotes::is_quoted;
use crate::import::column_role::names_columns;

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Played,
    /// Left out, and the name of the next group.
    Heading,
    Remark,
}

pub struct Judge<'a> {
    pub passage: &'a Passage<'a>,
    pub habits: &'a Habits,
    /// A table comes right after the passage.
    pub is_above_table: bool,
    /// A word has come before this line.
    pub has_played: bool,
    /// A heading such as `Week 1` has.
    pub has_numbered_heading: bool,
    pub fate_above: Fate,
}

impl Judge<'_> {
    /// For each line in turn. Also says whether its fate is in doubt.
    pub fn next(&mut self, at: usize) -> (Fate, bool) {
        let (fate, is_in_doubt) = self.fate(at);
        self.has_played |= fate == Fate::Played;
        self.has_numbered_heading |=
            fate == Fate::Heading && has_number(self.passage.lines[at].text);
        self.fate_above = fate;
        (fate, is_in_doubt)
    }

    fn fate(&self, at: usize) -> (Fate, bool) {
        let Self { passage, habits, .. } = self;
        let (text, shape, is_marked) =
            (passage.lines[at].text, passage.shapes[at], passage.is_marked(at));
        let is_underlined =
            passage.lines.get(at + 1).is_some_and(|it| it.blanks_above == 0 && is_rule(it.text));
        let is_outside = self.is_outside_list(at);
        match shape {
            Shape::Label if is_rule(text) || text.contains("___") => (Fate::Remark, false),
            Shape::Label => (Fate::Heading, false),
            Shape::Pair
                if !self.has_played
                    && !is_marked
                    && names_columns(<[_; 2]>::from(passage.layout.split(text))) =>
            {
                (Fate::Remark, !starts_large(text) || text.contains('|'))
            }
            // Quotes and bars are the game's own marks of an entry.
            _ if is_quoted(text) || (shape == Shape::Pair && text.contains('|')) => {
                (Fate::Played, false)
            }
            _ if is_underlined && !is_marked && shape != Shape::Pair => (Fate::Heading, false),
            Shape::Labelled => (Fate::Played, !passage.has_labels),
            _ if is_outside && starts_large(text) => self.outside_list(at),
            Shape::Pair | Shape::Several => (Fate::Played, is_outside),
            _ if !habits.are_words() && !passage.has_clues => (Fate::Played, is_outside),
            Shape::Memo if !is_marked => (Fate::Remark, true),
            Shape::Memo | Shape::LonePair => (Fate::Played, true),
            // Among lines with no numbers, one that has a number stands out as a capital does.
            _ if starts_large(text) || (is_marked && !passage.is_list) => self.unlike_words(at),
            _ => (Fate::Played, is_outside || shape == Shape::Sentence),
        }
    }

    /// The file has a table or a numbered list, and this line is in neither, nor in a run of three words.
    fn is_outside_list(&self, at: usize) -> bool {
        let passage = self.passage;
        let is_word =
            |at: usize| at < passage.lines.len() && !passage.is_marked(at) && passage.is_brief(at);
        let is_in_run = || (at.saturating_sub(2)..=at).any(|start| (start..start + 3).all(is_word));
        self.habits.states_list && !passage.is_cells() && !passage.is_marked(at) && !is_in_run()
    }

    /// The structure says that it is no entry, so only what looks like one, after the words, is in doubt.
    fn outside_list(&self, at: usize) -> (Fate, bool) {
        let (text, shape) = (self.passage.lines[at].text, self.passage.shapes[at]);
        let next = self.passage.lines.get(at + 1).map(|line| line.marker);
        let heads_list =
            next.map_or(self.is_above_table, |it| !matches!(it, Marker::None | Marker::Later));
        let is_like_entry =
            !is_too_long(text) && (words_in(text) <= 2 || !self.habits.are_lowercase_words());
        match shape {
            Shape::Sentence => (Fate::Remark, self.has_played && !self.habits.are_words()),
            Shape::Several | Shape::LonePair if self.has_played => (Fate::Played, true),
            _ if heads_list || !self.has_played => (Fate::Heading, shape == Shape::Several),
            Shape::Word => (Fate::Played, true),
            _ if !text.starts_with(char::is_uppercase) => (Fate::Played, true),
            _ if next == Some(Marker::Later) => (Fate::Heading, true),
            _ => (Fate::Remark, is_like_entry || shape == Shape::Pair),
        }
    }

    /// It starts as a heading or a sentence does, in a list of words.
    fn unlike_words(&self, at: usize) -> (Fate, bool) {
        let Self { passage, has_played, .. } = *self;
        let (text, shape) = (passage.lines[at].text, passage.shapes[at]);
        let (is_item, is_lowercase) =
            (passage.is_list && passage.is_marked(at), self.habits.are_lowercase_words());
        let is_next_writing = passage.lines.get(at + 1).is_some_and(|next| {
            let is_sentence = [at, at + 1].iter().any(|&it| passage.shapes[it] == Shape::Sentence);
            starts_large(next.text)
                && !passage.is_brief(at + 1)
                && (is_sentence || has_number(next.text))
        });
        let opens = passage.is_parted_at(at) || self.fate_above != Fate::Played;
        let closes = passage.is_parted_at(at + 1) || is_next_writing;
        let heads_pairs =
            passage.has_clues && (is_lowercase || passage.shapes.get(at + 1) != Some(&Shape::Pair));
        let is_last = at + 1 == passage.lines.len();
        let is_name = text.split(' ').all(starts_large);
        match shape {
            Shape::Word if opens && heads_pairs && !is_item && !is_last => (Fate::Heading, true),
            Shape::Word => (Fate::Played, opens && !is_item && (is_lowercase || passage.has_clues)),
            Shape::Sentence if !is_item && is_too_long(text) => (Fate::Remark, false),
            Shape::Sentence
                if (opens && closes) || ((opens || closes) && is_lowercase && !is_item) =>
            {
                (Fate::Remark, true)
            }
            _ if self.fate_above == Fate::Remark
                && has_played
                && !passage.is_parted_at(at)
                && closes =>
            {
                (Fate::Remark, true)
            }
            Shape::Sentence => (Fate::Played, true),
            _ if is_item || is_last => {
                (Fate::Played, (is_lowercase || passage.has_clues) && !(is_item && is_name))
            }
            _ if has_number(text) && (opens || self.has_numbered_heading) => {
                (Fate::Heading, has_played || !closes)
            }
            _ if opens && (closes || passage.has_clues || (has_played && !is_name)) => {
                (Fate::Heading, true)
            }
            _ => (Fate::Played, is_lowercase || opens || passage.has_clues),
        }
    }
}
