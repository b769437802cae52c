//! Decides what becomes of each line, by its shape and its place among the others. No rule looks
//! at which words a line has.

use super::shape::{Shape, at_mark, has_number, is_too_long, labelled, starts_large};
use super::{Habits, Passage};
use crate::formats::notes::Doubt;
use crate::formats::word_list::layout::Parting;
use crate::formats::word_list::lines::{Marker, is_rule, is_single_word, words_in};
use crate::formats::word_list::quotes::is_quoted;
use crate::import::table::names_columns;

/// More phrases in a row than this are a list of their own, and no letter to parents.
const MOST_REMARKS: usize = 12;
const MOST_TITLE_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Played,
    /// As a word and a clue, at its own mark.
    PlayedAsPair,
    /// The words after its label.
    PlayedAfterLabel,
    Heading,
    NamesOfColumns,
    Remark,
    /// One of several that stand together, such as instructions. They make a group, to be taken in at once.
    RemarkInGroup,
}

impl Fate {
    pub fn is_played(self) -> bool {
        matches!(self, Self::Played | Self::PlayedAsPair | Self::PlayedAfterLabel)
    }

    fn sure(self) -> Verdict {
        self.in_doubt_if(false)
    }

    fn in_doubt(self) -> Verdict {
        self.in_doubt_if(true)
    }

    fn in_doubt_if(self, is_in_doubt: bool) -> Verdict {
        let doubt = match self {
            Self::PlayedAsPair => Doubt::Several,
            _ if self.is_played() => Doubt::NoEntry,
            _ => Doubt::Entry,
        };
        (self, is_in_doubt.then_some(doubt))
    }
}

pub type Verdict = (Fate, Option<Doubt>);

/// One for each line. `has_played` if words came before the first, and `is_above_table` if a table comes right after the last.
pub fn of_lines(
    passage: &Passage,
    habits: &Habits,
    has_played: bool,
    is_above_table: bool,
) -> Vec<Verdict> {
    let mut judge = Judge { passage, habits, is_above_table, has_played, last_heading: "" };
    let verdict = |at| {
        let verdict = judge.verdict(at);
        judge.has_played |= verdict.0.is_played();
        if verdict.0 == Fate::Heading {
            judge.last_heading = judge.text(at);
        }
        verdict
    };
    (0..passage.lines.len()).map(verdict).collect()
}

struct Judge<'a> {
    passage: &'a Passage<'a>,
    habits: &'a Habits,
    is_above_table: bool,
    has_played: bool,
    last_heading: &'a str,
}

impl<'a> Judge<'a> {
    fn text(&self, at: usize) -> &'a str {
        self.passage.lines[at].text
    }

    fn shape(&self, at: usize) -> Option<Shape> {
        self.passage.shapes.get(at).copied()
    }

    fn is_marked(&self, at: usize) -> bool {
        self.passage.lines.get(at).is_some_and(|line| line.marker != Marker::None)
    }

    /// Whether something parts the line from the one above it. The ends of the passage do too.
    fn is_parted_at(&self, at: usize) -> bool {
        let Some(line) = self.passage.lines.get(at).filter(|_| at > 0) else { return true };
        line.blanks_above > self.passage.usual_blanks
            || line.marker == Marker::First
            || self.is_marked(at) != self.is_marked(at - 1)
            || [at - 1, at].iter().any(|&it| self.shape(it) == Some(Shape::Label))
    }

    fn verdict(&self, at: usize) -> Verdict {
        let (text, shape) = (self.text(at), self.passage.shapes[at]);
        let is_underlined = || {
            let next = self.passage.lines.get(at + 1);
            next.is_some_and(|it| it.blanks_above == 0 && is_rule(it.text))
                && !self.is_marked(at)
                && shape != Shape::Pair
        };
        match shape {
            Shape::Label if is_rule(text) || text.contains("___") => Fate::Remark.sure(),
            Shape::Label => Fate::Heading.sure(),
            _ if is_quoted(text) => Fate::Played.sure(),
            _ if is_underlined() => Fate::Heading.sure(),
            _ if !self.has_played && !self.is_marked(at) && self.names_columns(at) => {
                Fate::NamesOfColumns.in_doubt_if(
                    !starts_large(text) || !self.habits.is_lowercase() || text.contains('|'),
                )
            }
            Shape::Pair if text.contains('|') => Fate::Played.sure(),
            Shape::Labelled | Shape::LonePair if self.habits.is_brief() => self.with_own_mark(at),
            _ if self.is_outside_list(at) => self.outside_list(at),
            Shape::Pair => Fate::Played.sure(),
            Shape::Several => Fate::Played.in_doubt_if(
                starts_large(text)
                    && self.habits.is_lowercase()
                    && !is_single_word(text.split(',').next().unwrap_or(text)),
            ),
            _ if self.passage.has_clues => self.among_pairs(at),
            _ if self.habits.is_brief() => self.among_words(at),
            _ => {
                Fate::Played.in_doubt_if(at == 0 && self.is_parted_at(1) && self.shape(2).is_some())
            }
        }
    }

    /// `Word - Meaning`, or `Words` at the top of a column.
    fn names_columns(&self, at: usize) -> bool {
        let (entry, clue) = self.passage.layout.split(self.text(at));
        // A line with a bar is in the game's own form, where only capitals can make it a header.
        let may_be = starts_large(entry) || !self.text(at).contains('|');
        may_be && !clue.is_empty() && names_columns(&[entry, clue])
    }

    /// The file has a table or a numbered list, and this line is in neither, nor in a run of words.
    fn is_outside_list(&self, at: usize) -> bool {
        let is_brief = |at: usize| {
            let is_pair = self.shape(at) == Some(Shape::Pair);
            self.shape(at).is_some()
                && !self.is_marked(at)
                && (is_pair || !has_number(self.text(at)))
                && self.passage.is_brief(at)
        };
        let is_in_run =
            || (at.saturating_sub(2)..=at).any(|start| (start..start + 3).all(is_brief));
        self.habits.states_list && !self.passage.is_cells() && !self.is_marked(at) && !is_in_run()
    }

    fn outside_list(&self, at: usize) -> Verdict {
        let (text, shape) = (self.text(at), self.passage.shapes[at]);
        let next = self.passage.lines.get(at + 1);
        let heads_list = next
            .map_or(self.is_above_table, |it| !matches!(it.marker, Marker::None | Marker::Later));
        let is_above_list = !self.has_played && (self.is_above_table || self.passage.is_list);
        match shape {
            _ if !starts_large(text) && self.passage.is_brief(at) => Fate::Played.in_doubt(),
            Shape::Several if !is_above_list => Fate::Played.in_doubt(),
            Shape::Several => Fate::Remark.in_doubt(),
            Shape::Sentence => Fate::Remark.in_doubt_if(self.has_played && !self.habits.is_brief()),
            _ if heads_list || is_above_list => Fate::Heading.in_doubt_if(
                shape == Shape::Word && self.has_played && !self.habits.is_lowercase(),
            ),
            Shape::Word if !text.ends_with(',') => Fate::Played.in_doubt(),
            Shape::Phrase if !text.starts_with(char::is_uppercase) => Fate::Played.in_doubt(),
            _ if next.is_some_and(|it| it.marker == Marker::Later) => Fate::Heading.in_doubt(),
            _ => Fate::Remark.in_doubt_if(
                words_in(text) <= 2 || shape == Shape::Pair || !self.habits.is_lowercase(),
            ),
        }
    }

    /// `give up: to stop trying`, `Bonus: pumpkin` or `Test: Fri. 3/12`, among words.
    fn with_own_mark(&self, at: usize) -> Verdict {
        let text = self.text(at);
        let words = labelled(text).map_or(0, |(_, words)| words.len());
        let Some((before, after)) = at_mark(text) else { return Fate::Played.in_doubt() };
        let has_mark = |at| matches!(self.shape(at), Some(Shape::Labelled | Shape::LonePair));
        let has_company = has_mark(at + 1) || has_mark(at.wrapping_sub(1));
        let is_unlike = starts_large(text) && !self.is_marked(at);
        let is_at_top = !self.has_played;
        if words > 1 && (starts_large(before) || !has_company) {
            Fate::PlayedAfterLabel.in_doubt_if(!self.passage.has_labels)
        } else if is_unlike && has_number(before) {
            Fate::Heading.in_doubt_if(!is_at_top)
        } else if is_unlike
            && (has_number(after) || is_at_top || is_too_long(after) && self.habits.is_lowercase())
        {
            Fate::Remark.in_doubt_if(!is_at_top || !has_number(after))
        } else if is_unlike
            && starts_large(after)
            && (has_company || self.passage.layout.parting == Parting::Commas)
            && self.habits.is_lowercase()
        {
            Fate::Remark.in_doubt()
        } else if words == 1 && !self.is_marked(at) && (is_unlike || !has_company) {
            Fate::PlayedAfterLabel.in_doubt()
        } else if is_unlike && self.habits.is_lowercase() && !is_single_word(after) {
            Fate::Remark.in_doubt()
        } else if !has_company
            && !is_unlike
            && is_single_word(before)
            && is_single_word(after)
            && words == 0
        {
            (Fate::Played, Some(Doubt::Several))
        } else {
            Fate::PlayedAsPair.in_doubt()
        }
    }

    /// A line with no clue, where the others have one.
    fn among_pairs(&self, at: usize) -> Verdict {
        let (text, shape) = (self.text(at), self.passage.shapes[at]);
        let stands_out = starts_large(text) || (self.is_marked(at) && !self.passage.is_list);
        let opens = !self.has_played || self.is_parted_at(at);
        match shape {
            _ if !stands_out => Fate::Played.in_doubt_if(shape == Shape::Sentence),
            _ if self.is_marked(at) && self.passage.is_list => {
                Fate::Played.in_doubt_if(shape != Shape::Word)
            }
            Shape::Sentence => Fate::Remark.in_doubt_if(!is_too_long(text)),
            Shape::Word if !self.habits.is_lowercase() => Fate::Played.in_doubt(),
            _ if opens || self.follows_last_heading(text) => Fate::Heading.in_doubt(),
            _ => Fate::Played.in_doubt(),
        }
    }

    /// `Week 2` after `Week 1`.
    fn follows_last_heading(&self, text: &str) -> bool {
        let stem = |text: &'a str| text.split(|c: char| c.is_ascii_digit()).next().unwrap_or(text);
        has_number(text)
            && has_number(self.last_heading)
            && text.starts_with(stem(self.last_heading))
            && !stem(self.last_heading).is_empty()
    }

    fn among_words(&self, at: usize) -> Verdict {
        let (text, shape) = (self.text(at), self.passage.shapes[at]);
        let is_lowercase = self.habits.is_lowercase();
        if !starts_large(text) {
            return Fate::Played.in_doubt_if(
                shape == Shape::Sentence
                    || (shape.is_wordy()
                        && self.is_parted_at(at)
                        && self.is_parted_at(at + 1)
                        && self.passage.usual_blanks == 0),
            );
        } else if shape == Shape::Word {
            return Fate::Played
                .in_doubt_if(is_lowercase && !self.is_marked(at) && self.is_parted_at(at));
        }

        // The run of such lines that this one is in.
        let is_wordy =
            |at: usize| self.shape(at).is_some_and(Shape::is_wordy) && starts_large(self.text(at));
        let joins_above = |&at: &usize| !self.is_parted_at(at) && is_wordy(at) && is_wordy(at - 1);
        let start = at - (1..=at).rev().take(MOST_REMARKS).take_while(joins_above).count();
        let end = at + 1 + (at + 1..).take(MOST_REMARKS).take_while(joins_above).count();
        let (opens, closes) = (self.is_parted_at(start), self.is_parted_at(end));
        let has_sentence =
            |lines: std::ops::Range<usize>| self.passage.shapes[lines].contains(&Shape::Sentence);
        let is_at_edge = match self.is_marked(at) || !is_lowercase {
            true => opens && closes && has_sentence(start..end),
            // A phrase between the words and a sentence may be the last word.
            false => (opens && has_sentence(at..end)) || (closes && has_sentence(start..at + 1)),
        };
        let heads_words = opens
            && !self.is_marked(at)
            && end - start <= MOST_TITLE_LINES
            && end < self.passage.lines.len();
        let is_numbered = (start..end).any(|at| has_number(self.text(at)));
        let is_title_case = text.split(' ').all(starts_large);
        if shape == Shape::Sentence && is_too_long(text) && !self.is_marked(at) {
            Fate::Remark.sure()
        } else if is_at_edge && end - start <= MOST_REMARKS {
            let is_group =
                opens && closes && (self.is_marked(at) || end - start > MOST_TITLE_LINES);
            if is_group { Fate::RemarkInGroup } else { Fate::Remark }.in_doubt()
        } else if heads_words && is_numbered {
            Fate::Heading.in_doubt_if(self.has_played || !closes)
        } else if (heads_words
            && end - start == 1
            && (closes || (self.has_played && !is_title_case)))
            || self.follows_last_heading(text)
        {
            Fate::Heading.in_doubt()
        } else {
            Fate::Played.in_doubt_if(
                is_lowercase && !(self.is_marked(at) && is_title_case)
                    || shape == Shape::Sentence
                    || at == 0,
            )
        }
    }
}
