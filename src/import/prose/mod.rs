//! Reads lines that are no table: typed lists, glossaries, and worksheets with words in them.

mod classify;
mod cut;
mod layout;
pub mod shape;
mod stats;

use super::groups::{GroupSink, ReadAs};
use super::pronunciation;
use crate::formats::notes::{Doubt, Finding, Notes};
use crate::formats::word_list::items::Item;
use crate::formats::word_list::layout::{Layout, Splitting};
use crate::formats::word_list::lines::{Marker, TextLine, is_divider, most, sample, word_count};
use crate::formats::word_list::markers;
use crate::formats::word_list::quotes::unquote;
use classify::{LineClassifier, LineUse};
pub use cut::split;
pub use layout::are_rows_of_words;
use shape::{Shape, labelled, listed, split_at_mark, starts_like_title};
pub use stats::FileStats;

/// The lines between two headings or tables, without their numbers and bullets.
pub struct Passage<'a> {
    lines: Vec<TextLine<'a>>,
    /// One for each line.
    shapes: Vec<Shape>,
    layout: Layout,
    /// Enough of its lines have numbers or bullets to make it a list.
    is_list: bool,
    /// Most lines have a clue, after a mark that had to be guessed.
    has_clues: bool,
    /// Most lines are like `Week 1: ant, bee, cow`.
    has_labels: bool,
    /// 1 in a double-spaced list, where a single blank line is no break, and otherwise 0.
    usual_blanks: u8,
}

impl<'a> Passage<'a> {
    /// `splitting` is `Never` for the cells of one column, in which a comma is punctuation.
    pub fn new(mut lines: Vec<TextLine<'a>>, splitting: Splitting, notes: &mut Notes) -> Self {
        markers::strip(&mut lines, notes);
        lines.iter_mut().for_each(|line| line.text = layout::without_decoration(line));
        let layout = layout::of(&lines, splitting);
        layout.note_mark(&lines, notes);
        let mut shapes: Vec<_> = lines.iter().map(|line| Shape::of(line, &layout)).collect();
        // By itself, `bonus: owl` is a label and a word, and `hip - hop` a phrase. Next to a
        // similar line, each is a word and its clue.
        for at in 0..shapes.len() {
            let has_mark =
                |at: usize| matches!(shapes.get(at), Some(Shape::Labelled | Shape::LonePair));
            if has_mark(at) && !starts_like_title(lines[at].text) {
                if has_mark(at + 1) || has_mark(at.wrapping_sub(1)) {
                    shapes[at] = Shape::LonePair;
                } else if shapes[at] == Shape::LonePair
                    && word_count(lines[at].text) == 3
                    && lines[at].text.contains(" - ")
                {
                    shapes[at] = Shape::Phrase;
                }
            }
        }
        let marked = sample(&lines).iter().filter(|it| it.marker != Marker::None).count();
        Self {
            is_list: lines.iter().any(|it| it.marker == Marker::FromDocument)
                || marked * if marked > 2 { 3 } else { 2 } >= sample(&lines).len().max(1),
            has_clues: most(&shapes, |&it| it == Shape::Pair)
                && !most(&lines, |it| it.text.contains('|')),
            has_labels: lines.len() > 1 && most(&shapes, |&it| it == Shape::Labelled),
            usual_blanks: u8::from(lines.len() > 3 && most(&lines[1..], |it| it.blanks_above > 0)),
            lines,
            shapes,
            layout,
        }
    }

    fn is_one_column(&self) -> bool {
        self.layout.splitting == Splitting::Never
    }

    fn has_marker(&self, at: usize) -> bool {
        self.lines[at].marker != Marker::None
    }

    /// Whether line `at` looks like a line of a word list, rather than prose or a heading.
    fn is_brief(&self, at: usize) -> bool {
        match self.shapes[at] {
            Shape::Word | Shape::Pair | Shape::Several | Shape::Labelled => true,
            Shape::Phrase | Shape::LonePair => !starts_like_title(self.lines[at].text),
            Shape::Label | Shape::Sentence | Shape::Memo => false,
        }
    }

    /// Whether a break is above line `at`: a blank, a label, or an end of a list or the passage.
    fn has_break_above(&self, at: usize) -> bool {
        let Some(line) = self.lines.get(at).filter(|_| at > 0) else { return true };
        line.blanks_above > self.usual_blanks
            || line.marker == Marker::First
            || self.has_marker(at) != self.has_marker(at - 1)
            || self.shapes[at - 1..=at].contains(&Shape::Label)
    }

    pub fn read(&self, stats: &FileStats, is_above_table: bool, out: &mut GroupSink) {
        let (has_entries, use_above) = (out.has_groups(), LineUse::Entry);
        let mut classifier = LineClassifier {
            passage: self,
            stats,
            is_above_table,
            has_entries,
            has_numbered_heading: false,
            use_above,
        };
        // When many lines' commas or spaces were read in one way, only the first is put in doubt.
        let doubtful_cut = self
            .layout
            .first_with_commas_kept(&self.lines)
            .filter(|&at| !matches!(self.shapes[at], Shape::Labelled | Shape::Several))
            .or((self.layout.splitting == Splitting::Spaces).then_some(0));
        let (mut chosen, mut open_group) = (None, None);
        for (at, line) in self.lines.iter().enumerate() {
            let (line_use, is_in_doubt) = classifier.next(at);
            let is_labelled = self.shapes[at] == Shape::Labelled;
            if is_labelled && self.has_labels {
                out.name_next(line.text.split(':').next().unwrap_or_default());
            }
            // Bulleted remarks get a group, so that a person can accept them all at once. A line
            // such as `Bonus: owl` joins the group above it, even if that is a table's.
            let needs_group = line_use == LineUse::Entry
                || (line_use == LineUse::Remark && is_in_doubt && self.has_marker(at));
            let has_group =
                out.next_name().is_none() && (open_group == Some(line_use) || is_labelled);
            if needs_group && !has_group {
                let ways = self.ways_from(at);
                chosen =
                    Some(out.start_part(&ways)).filter(|&it| it > 0).map(|it| ways[it].clone());
                out.start_group(out.next_name().unwrap_or_default().to_owned());
                open_group = Some(line_use);
            }
            let left_out = |why| {
                Item::left_out(line.number(), unquote(line.text), why)
                    .in_doubt(is_in_doubt.then_some(Doubt::MayBeEntry))
            };
            match line_use {
                LineUse::Heading => out.heading(left_out(Finding::Heading)),
                LineUse::Remark if is_divider(line.text) => {}
                LineUse::Remark => out.add(left_out(Finding::NotInList)),
                LineUse::Entry => {
                    let doubt = match self.shapes[at] {
                        _ if doubtful_cut == Some(at) => Some(Doubt::Cut),
                        Shape::LonePair => is_in_doubt.then_some(Doubt::Cut),
                        _ => is_in_doubt.then_some(Doubt::MayBeNoEntry),
                    };
                    self.add_entries(at, chosen.as_ref(), doubt.filter(|_| chosen.is_none()), out);
                }
            }
        }
    }

    /// Cuts the line as was `chosen`, or else by its shape. The first entry carries the doubt.
    fn add_entries(
        &self,
        at: usize,
        chosen: Option<&ReadAs>,
        mut doubt: Option<Doubt>,
        out: &mut GroupSink,
    ) {
        let (line, is_in_doubt) = (&self.lines[at], doubt.is_some());
        let (number, text) = (line.number(), line.text);
        if matches!(self.shapes[at], Shape::Several | Shape::Labelled) {
            out.notes().add(number, Finding::SeveralEntries, text);
        }
        let mut add = |item: Item| {
            let doubt = doubt.take_if(|_| item.left_out.is_none());
            pronunciation::split_off(item.in_doubt(doubt)).for_each(|item| out.add(item))
        };
        let (words, clue) = match (chosen, self.shapes[at]) {
            (Some(ReadAs::Whole), _) => (vec![text], ""),
            (Some(ReadAs::AllWords), _) => (cut::words(text), ""),
            (Some(_), _) => (vec![cut::pair(text).0], cut::pair(text).1),
            (None, Shape::LonePair) if is_in_doubt => {
                let (word, clue) = split_at_mark(text).unwrap_or((text, ""));
                (vec![word], clue)
            }
            (None, Shape::Labelled) => {
                let (label, words) = labelled(text).unwrap_or_default();
                add(Item::left_out(number, &text[..=label.len()], Finding::Heading));
                (words, "")
            }
            (None, Shape::Several) if self.layout.several(line).is_none() => {
                (listed(text, self.layout.splitting).unwrap_or_default(), "")
            }
            (None, _) => return self.layout.read(line, &mut add),
        };
        words.into_iter().for_each(|word| add(Item::new(number, unquote(word), clue)));
    }

    /// The ways to read the group that starts at line `at`. The first is the guess.
    fn ways_from(&self, at: usize) -> Vec<ReadAs> {
        let mut ways = vec![ReadAs::Whole, ReadAs::WordAndClue, ReadAs::AllWords];
        let start =
            (at..self.lines.len()).take(50).take_while(|&it| it == at || !self.has_break_above(it));
        match self.shapes[at] {
            _ if self.has_clues => ways.rotate_left(1),
            Shape::Pair | Shape::LonePair => ways.rotate_left(1),
            Shape::Several | Shape::Labelled => ways.rotate_left(2),
            _ if start.into_iter().all(|it| {
                self.shapes[it] == Shape::Word && cut::words(self.lines[it].text).len() == 1
            }) =>
            {
                ways.truncate(1)
            }
            _ => {}
        }
        ways
    }
}
