//! Reads lines that are no table: typed lists, glossaries, and worksheets with words in them.

mod cut;
mod fate;
pub mod shape;

use super::groups::{Groups, Way};
use super::pronunciation;
use crate::formats::notes::{Doubt, Finding, Notes};
use crate::formats::word_list::items::Item;
use crate::formats::word_list::layout::{Layout, Parting};
use crate::formats::word_list::lines::{Line, Marker, SAMPLE, is_rule, most, sample, words_in};
use crate::formats::word_list::markers::{self, BULLETS};
use crate::formats::word_list::marks::Mark;
use crate::formats::word_list::quotes::unquote;
pub use cut::split;
use fate::{Fate, Verdict};
use shape::{MARKS, Shape, at_mark, is_row_of_words, is_too_long, labelled, listed, starts_large};

/// Teachers put these after a word, to mark it as harder.
const STARS: &str = "*†‡★☆";
/// A row of a table, or a line of several words, counts for so many lines.
const SEVERAL: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Lines,
    /// The cells of one column, in which a comma is punctuation.
    Cells,
}

/// The lines between two headings or tables, without their numbers and bullets.
pub struct Passage<'a> {
    lines: Vec<Line<'a>>,
    /// One for each line.
    shapes: Vec<Shape>,
    layout: Layout,
    /// Enough of its lines have numbers or bullets to make it a list.
    is_list: bool,
    /// Most lines have a clue, after a mark that had to be guessed.
    has_clues: bool,
    /// Most lines are like `Week 1: ant, bee, cow`.
    has_labels: bool,
    /// In a double-spaced list, one blank line sets nothing off.
    usual_blanks: u8,
}

/// What the whole file is like, which shows the lines that are unlike it.
#[derive(Default)]
pub struct Habits {
    /// It has a table, or a list with numbers or bullets.
    states_list: bool,
    lines: usize,
    brief_lines: usize,
    /// How many more of the brief lines start with a small letter than with a capital.
    lowercase_lead: isize,
}

impl Habits {
    pub fn count_table(&mut self, rows: usize) {
        self.states_list |= rows > 1;
        self.lines += SEVERAL * rows;
        self.brief_lines += SEVERAL * rows;
    }

    pub fn count_lines(&mut self, passage: &Passage) {
        self.states_list |= passage.is_list || (passage.is_cells() && passage.lines.len() > 2);
        for (at, (line, shape)) in
            passage.lines.iter().zip(&passage.shapes).enumerate().take(SAMPLE)
        {
            let is_brief = passage.is_brief(at);
            let weight =
                if matches!(shape, Shape::Several | Shape::Labelled) { SEVERAL } else { 1 };
            if is_brief || (shape.is_wordy() && !is_too_long(line.text)) {
                self.lines += weight;
            }
            if is_brief {
                self.brief_lines += weight;
                let text = labelled(line.text).map_or(line.text, |(_, words)| words[0]);
                self.lowercase_lead += if starts_large(text) { -1 } else { weight as isize };
            }
        }
    }

    /// Whether its entries are words rather than phrases. A letter may have more lines than words.
    fn is_brief(&self) -> bool {
        self.brief_lines * if self.brief_lines > 3 { 3 } else { 2 } >= self.lines.max(1)
    }

    fn is_lowercase(&self) -> bool {
        self.lowercase_lead > 0
    }
}

impl<'a> Passage<'a> {
    pub fn new(mut lines: Vec<Line<'a>>, source: Source, notes: &mut Notes) -> Self {
        markers::strip(&mut lines, notes);
        lines.iter_mut().for_each(|line| line.text = without_ornaments(line));
        let marked = sample(&lines).iter().filter(|it| it.marker != Marker::None).count();
        let is_list = lines.iter().any(|it| it.marker == Marker::Stated)
            || marked * if marked > 2 { 3 } else { 2 } >= sample(&lines).len().max(1);
        let has_labels = most(&lines, |line| {
            labelled(line.text).is_some_and(|(label, words)| {
                starts_large(label) && words.len() + words_in(label) > 3
            })
        });
        let layout = layout_of(&lines, source, has_labels);
        let shapes: Vec<_> = lines.iter().map(|line| Shape::of(line, &layout)).collect();
        let has_clues =
            most(&shapes, |&it| it == Shape::Pair) && !most(&lines, |it| it.text.contains('|'));
        let usual_blanks = u8::from(lines.len() > 3 && most(&lines[1..], |it| it.blanks_above > 0));
        Self {
            lines,
            shapes,
            layout,
            is_list,
            has_clues,
            has_labels: has_labels && marked == 0,
            usual_blanks,
        }
    }

    fn is_cells(&self) -> bool {
        self.layout.parting == Parting::Never
    }

    /// Whether it looks like what a list of words is made of.
    fn is_brief(&self, at: usize) -> bool {
        match self.shapes[at] {
            Shape::Word | Shape::Pair | Shape::Several | Shape::Labelled => true,
            Shape::Phrase | Shape::LonePair => !starts_large(self.lines[at].text),
            Shape::Label | Shape::Sentence => false,
        }
    }

    pub fn read(&self, habits: &Habits, is_above_table: bool, out: &mut Groups) {
        let verdicts = fate::of_lines(self, habits, out.has_groups(), is_above_table);
        // None while the group is as it was guessed, or no group of these lines is open.
        let (mut chosen, mut open_for): (Option<Way>, Option<Fate>) = (None, None);
        let mut commas_in_doubt = self.first_with_doubtful_commas(&verdicts);
        for (at, (line, &(fate, doubt))) in self.lines.iter().zip(&verdicts).enumerate() {
            if fate == Fate::PlayedAfterLabel && self.has_labels {
                out.name_next(line.text.split(':').next().unwrap_or_default());
            }
            let kind = if fate.is_played() { Fate::Played } else { fate };
            // A bonus word joins the words above it, even those of a table.
            let joins =
                open_for == Some(kind) || (fate == Fate::PlayedAfterLabel && open_for.is_none());
            if matches!(kind, Fate::Played | Fate::RemarkInGroup)
                && (out.next_name().is_some() || !joins)
            {
                let ways = self.ways_from(at, &verdicts);
                chosen =
                    Some(out.start_part(&ways)).filter(|&it| it > 0).map(|it| ways[it].clone());
                out.start_group(out.next_name().unwrap_or_default().to_owned());
                open_for = Some(kind);
            }
            let left_out =
                |why| Item::left_out(line.number(), unquote(line.text), why).in_doubt(doubt);
            match fate {
                Fate::Heading => out.heading(left_out(Finding::Heading)),
                Fate::NamesOfColumns => {
                    let (entry, clue) = self.layout.split(line.text);
                    out.add(Item {
                        entry: entry.into(),
                        clue: clue.into(),
                        ..left_out(Finding::HeaderRow)
                    })
                }
                Fate::Remark if is_rule(line.text) => {}
                Fate::Remark | Fate::RemarkInGroup => out.add(left_out(Finding::NotInList)),
                _ => {
                    let doubt =
                        commas_in_doubt.take_if(|(first, _)| *first == at).map(|it| it.1).or(doubt);
                    let mut doubt = doubt.filter(|_| chosen.is_none());
                    self.cut(line, fate, chosen.as_ref(), &mut |item| {
                        let doubt = doubt.take_if(|_| item.left_out.is_none());
                        pronunciation::set_apart(item.in_doubt(doubt))
                            .for_each(|item| out.add(item))
                    });
                    if matches!(self.shapes[at], Shape::Several) || fate == Fate::PlayedAfterLabel {
                        out.notes().add(line.number(), Finding::SeveralEntries, line.text);
                    }
                }
            }
        }
        self.layout.note_mark(&self.lines, out.notes());
    }

    fn cut(
        &self,
        line: &Line<'a>,
        fate: Fate,
        chosen: Option<&Way>,
        add: &mut impl FnMut(Item<'a>),
    ) {
        let (number, text) = (line.number(), line.text);
        let words = match (chosen, fate) {
            (Some(Way::Whole), _) => vec![text],
            (Some(Way::AllWords), _) => cut::words(text),
            (Some(_), _) => return add(Item::new(number, cut::pair(text).0, cut::pair(text).1)),
            (None, Fate::PlayedAsPair) => {
                let (entry, clue) = at_mark(text).unwrap_or((text, ""));
                return add(Item::new(number, entry, clue));
            }
            (None, Fate::PlayedAfterLabel) => {
                let (label, words) = labelled(text).unwrap_or_default();
                add(Item::left_out(number, &text[..=label.len()], Finding::Heading));
                words
            }
            (None, _) if !text.bytes().any(|it| it == b',' || it == b';') => {
                return self.layout.read(line, add);
            }
            (None, _) => {
                match listed(text, &self.layout).filter(|_| self.layout.split(text).1.is_empty()) {
                    Some(words) if self.layout.several(line).is_none() => words,
                    _ => return self.layout.read(line, add),
                }
            }
        };
        words.into_iter().for_each(|word| add(Item::new(number, unquote(word), "")));
    }

    /// The ways to read the group that starts at line `at`. The first is the guess.
    fn ways_from(&self, at: usize, verdicts: &[Verdict]) -> Vec<Way> {
        let length = verdicts[at..].iter().take(50).take_while(|it| it.0 != Fate::Heading).count();
        let played: Vec<_> = (at..at + length).filter(|&at| verdicts[at].0.is_played()).collect();
        let mut ways = vec![Way::Whole, Way::WordAndClue, Way::AllWords];
        if most(&played, |&at| {
            self.shapes[at] == Shape::Pair || verdicts[at].0 == Fate::PlayedAsPair
        }) {
            ways.rotate_left(1);
        } else if played.iter().any(|&at| self.shapes[at] == Shape::Several) {
            ways.rotate_left(2);
        } else if played.iter().all(|&at| cut::words(self.lines[at].text).len() == 1) {
            ways.truncate(1);
        }
        ways
    }

    /// One doubt stands for all the lines that are cut in the same way, or left whole.
    fn first_with_doubtful_commas(&self, verdicts: &[Verdict]) -> Option<(usize, Doubt)> {
        let played =
            || (0..self.lines.len().min(SAMPLE)).filter(|&at| verdicts[at].0 == Fate::Played);
        let pieces = |at: usize| match self.shapes[at] {
            Shape::Word | Shape::Phrase | Shape::Sentence => {
                self.layout.pieces_kept_whole(self.lines[at].text)
            }
            _ => 0,
        };
        let fewest = if 2 * played().filter(|&at| pieces(at) > 1).count() > played().count() {
            2
        } else {
            3
        };
        let is_cut_unlike_others =
            |at: usize| self.shapes[at] == Shape::Several && self.layout.parting != Parting::Commas;
        let is_only_line = |at: usize| {
            self.lines.len() == 1 && words_in(self.lines[at].text) > 2 && self.shapes[at].is_wordy()
        };
        played().find_map(|at| match is_cut_unlike_others(at) {
            true => Some((at, Doubt::One)),
            false => (pieces(at) >= fewest || is_only_line(at)).then_some((at, Doubt::Several)),
        })
    }
}

/// Without a star after the word, or the blank on which a numbered word is to be copied.
fn without_ornaments<'a>(line: &Line<'a>) -> &'a str {
    if line.text.ends_with(|c: char| c.is_ascii_alphabetic()) {
        return line.text;
    }
    let has_blank = line.marker != Marker::None && line.text.ends_with("___");
    let is_ornament = |c: char| {
        c == ' ' || c == '\t' || STARS.contains(c) || BULLETS.contains(c) || (has_blank && c == '_')
    };
    let bare = line.text.trim_end_matches(is_ornament);
    if bare.ends_with(|c: char| c.is_alphabetic() || c == ')')
        && !bare.contains(|c| STARS.contains(c))
    {
        bare
    } else {
        line.text
    }
}

/// The habits that the game's own lists have, and a few that only other files do.
fn layout_of(lines: &[Line], source: Source, has_labels: bool) -> Layout {
    let mut layout =
        Layout::of(lines, if source == Source::Cells { Parting::Never } else { Parting::Seldom });
    let is_in_most = |mark: &&str| lines.len() > 2 && most(lines, |line| line.text.contains(mark));
    let has_signs = most(lines, |line| pronunciation::find(line.text).is_some());
    let is_lone_title = matches!(lines, [line] if line.marker == Marker::None && starts_large(line.text) && shape::has_number(line.text));
    let plain = Layout { mark: None, ..layout };
    let is_marked = |line: &&Line| at_mark(line.text).is_some();
    let listed_words: usize = sample(lines)
        .iter()
        .filter(|it| !is_marked(it))
        .filter_map(|it| listed(it.text, &plain))
        .map(|it| it.len())
        .sum();
    if listed_words > sample(lines).len() {
        layout = Layout {
            mark: None,
            parting: if source == Source::Cells { Parting::Never } else { Parting::Commas },
        };
    } else if has_labels || is_lone_title {
        layout.mark = None;
    } else if layout.mark.is_none() || has_signs {
        layout.mark = MARKS.into_iter().find(is_in_most).map(Mark::new);
    }
    if source == Source::Lines && are_rows_of_words(lines) {
        layout = Layout { mark: None, parting: Parting::Spaces };
    }
    layout
}

/// Rows too long for the board, or three of the same length, with only spaces between their words.
pub fn are_rows_of_words(lines: &[Line]) -> bool {
    let full_rows = &lines[..lines.len().saturating_sub(1).max(1).min(lines.len())];
    let is_full = |line: &Line| {
        let first_cell = line.text.split('\t').next().unwrap_or_default();
        let is_even = full_rows.len() > 2
            && words_in(line.text) == words_in(full_rows[0].text)
            && !starts_large(line.text);
        is_row_of_words(first_cell)
            && is_row_of_words(line.text)
            && (is_even || is_too_long(&line.text.replace('\t', " ")))
    };
    !full_rows.is_empty() && sample(full_rows).iter().all(is_full)
}
