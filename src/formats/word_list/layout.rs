//! Cuts a line into its entry and clue, or into several entries.

use super::headings::{are_single_words, is_label, may_be_title};
use super::lines::{Line, Marker, most, sample};
use super::markers::without_marker;
use super::quotes::{is_quoted, quoted_length, unquote};
use crate::formats::notes::{Finding, Mistake, Notes};
use crate::glyphs;
use crate::rules::entry::{LONGEST_ENTRY, is_plain_word};
use crate::rules::word_list::WordList;

/// Word processors turn some typed hyphens into dashes, so all three are one mark.
const DASHES: &[&str] = &[" - ", " – ", " — "];
const COLON: &[&str] = &[": "];

/// The habits of one file.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// What sets off a clue here, besides `|` and a tab.
    clue_marks: &'static [&'static str],
    /// In MANY.WRD, commas are always punctuation.
    holds_phrases: bool,
    /// Where most lines hold several entries, a last line of two does too.
    is_grid: bool,
}

impl Layout {
    pub fn of(file_name: &str, lines: &[Line], notes: &mut Notes) -> Self {
        let plain = Self { holds_phrases: file_name.starts_with("many.wrd"), ..Self::default() };
        let lines: Vec<_> =
            sample(lines).iter().filter(|it| !is_label(plain.split(it.text).0)).collect();
        let mut layout = plain;
        for clue_marks in [DASHES, COLON] {
            let marked = Self { clue_marks, ..plain };
            let has_mark = |line: &&Line| marked.split(line.text) != plain.split(line.text);
            if let Some(first) =
                lines.iter().find(|it| has_mark(it)).filter(|_| most(&lines, has_mark))
            {
                first.note(Finding::ClueAfter(clue_marks[0]), notes);
                layout = marked;
                break;
            }
        }
        let is_full = |line: &&Line| layout.several(line.text).is_some();
        let is_grid = lines.split_last().is_some_and(|(_, full_rows)| most(full_rows, is_full));
        Self { is_grid, ..layout }
    }

    /// The entry and its clue, which may be empty.
    pub fn split(self, text: &str) -> (&str, &str) {
        let (entry, clue) = match text.bytes().position(|byte| byte == b'|' || byte == b'\t') {
            Some(at) => (&text[..at], text[at..].trim_start_matches(['|', '\t', ' '])),
            None if self.clue_marks.is_empty() => return (text, ""),
            None => self.split_at_mark(text).unwrap_or((text, "")),
        };
        (entry.trim(), clue.trim())
    }

    fn split_at_mark(self, text: &str) -> Option<(&str, &str)> {
        let from = quoted_length(text).unwrap_or(0);
        let place = |mark: &&str| Some((from + text[from..].find(mark)?, mark.len()));
        let (at, length) = self.clue_marks.iter().filter_map(place).min()?;
        let clue = text[at + length..].trim_start();
        // "Name: ______" is a heading, not a name with a clue.
        (!clue.starts_with("___") || !clue.ends_with('_')).then_some((&text[..at], clue))
    }

    /// The entries of a line that holds several, and the clue that they share.
    pub fn several(self, text: &str) -> Option<(Vec<&str>, &str)> {
        if self.holds_phrases || !text.bytes().any(|byte| b",;\t".contains(&byte)) {
            return None;
        }
        if let Some(cells) = columns(text) {
            // A word with a sentence beside it is an entry and its clue, whatever follows.
            let is_defined =
                cells.len() > 1 && is_single_word(cells[0]) && cells[1].split(' ').count() > 3;
            if self.are_entries(&cells) && !is_defined {
                return Some((cells, ""));
            }
        }
        let (entry, clue) = self.split(text);
        let pieces = between_commas(entry);
        self.are_entries(&pieces).then_some((pieces, clue))
    }

    fn are_entries(self, pieces: &[&str]) -> bool {
        let are_words = pieces.iter().all(|piece| is_single_word(piece) || is_quoted(piece));
        match pieces {
            [] | [_] => false,
            // Numbered columns, side by side.
            [_, others @ ..] if others.iter().all(|it| without_marker(it).is_some()) => true,
            [_, _] => self.is_grid && are_words,
            _ => are_words || self.is_grid || glyphs::width(&pieces.join(", ")) > LONGEST_ENTRY,
        }
    }

    /// Calls `accept` with each entry of `line` and its clue.
    pub fn for_each_entry(
        self,
        line: &Line,
        is_only_line: bool,
        notes: &mut Notes,
        mut accept: impl FnMut(&str, &str, &mut Notes) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        if is_plain_word(line.text) {
            return accept(line.text, "", notes);
        }
        let run_on = || match line.marker {
            Marker::First | Marker::Later => {
                between_numbers(line.text).filter(|_| self.split(line.text).1.is_empty())
            }
            _ if is_only_line => words_run_on(line.text),
            _ => None,
        };
        if let Some((entries, clue)) = self.several(line.text).or_else(|| Some((run_on()?, ""))) {
            line.note(Finding::SeveralEntries, notes);
            let mut entries = entries.into_iter().map(|it| without_marker(it).unwrap_or(it));
            entries.try_for_each(|entry| accept(&unquote(entry), clue, notes))
        } else if let Some([entry, clue, ..]) = columns(line.text).as_deref() {
            accept(&unquote(entry), &unquote(clue), notes)
        } else {
            let (entry, clue) = self.split(line.text);
            accept(&unquote(entry), clue, notes)
        }
    }
}

/// Notes the readings that were taken for want of a sign against them.
pub fn note_doubts(lines: &[Line], layout: Layout, list: &WordList, notes: &mut Notes) {
    let keeps_comma = |line: &Line| {
        let (entry, clue) = layout.split(line.text);
        clue.is_empty() && between_commas(entry).len() > 1 && layout.several(line.text).is_none()
    };
    if let Some(first) =
        sample(lines).iter().find(|it| keeps_comma(it)).filter(|_| most(lines, keeps_comma))
    {
        first.note(Finding::CommasKept, notes);
    }
    if let [first, rest @ ..] = lines
        && may_be_title(first, layout)
    {
        if list.len() == 1 && rest.is_empty() {
            first.note(Finding::MayBeSeveral, notes);
        } else if are_single_words(rest, layout) {
            first.note(Finding::MayBeTitle, notes);
        }
    }
}

pub fn is_single_word(text: &str) -> bool {
    !text.contains(' ')
}

/// The filled cells of a line with tabs, but for columns of numbers.
fn columns(text: &str) -> Option<Vec<&str>> {
    if text.bytes().all(|byte| byte != b'\t') || text.contains('|') {
        return None;
    }
    let mut cells: Vec<_> = text.split('\t').map(str::trim).filter(|it| !it.is_empty()).collect();
    if cells.len() > 2 && cells[0].contains(char::is_alphabetic) {
        cells.retain(|cell| !cell.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ')')));
    }
    Some(cells)
}

fn between_commas(mut rest: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let from = quoted_length(rest).unwrap_or(0);
        let end = rest[from..].find([',', ';']).map_or(rest.len(), |at| from + at);
        pieces.push(rest[..end].trim_end());
        rest = rest[end..].trim_start_matches([',', ';', ' ']);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// What is left of `1. ant  2. bee  3. cow`, once the first number is off.
fn between_numbers(text: &str) -> Option<Vec<&str>> {
    let is_numbered = |rest: &str| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && without_marker(rest).is_some_and(|it| !it.is_empty())
    };
    let cuts = text.match_indices(' ').map(|(at, _)| at + 1).filter(|&at| is_numbered(&text[at..]));
    let mut start = 0;
    let pieces: Vec<_> = cuts
        .chain([text.len()])
        .map(|end| text[std::mem::replace(&mut start, end)..end].trim())
        .collect();
    (pieces.len() > 1 && !text.ends_with('.')).then_some(pieces)
}

fn words_run_on(text: &str) -> Option<Vec<&str>> {
    let is_words = text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
    let words: Vec<_> = text.split_whitespace().collect();
    (is_words && words.len() > 1 && glyphs::width(&words.join(" ")) > LONGEST_ENTRY)
        .then_some(words)
}
