//! Cuts a line into its entry and clue, or into several entries.

use super::clue_mark::Mark;
use super::items::Item;
use super::lines::{
    Marker, TextLine, is_about_list, is_courtesy, is_label, is_single_word, most, nearly_all,
    sample, word_count,
};
use super::markers::without_marker;
use super::quotes::{is_quoted, quoted_length, unquote};
use crate::formats::notes::{Finding, Notes};
use crate::glyphs;
use crate::rules::entry::{LONGEST_ENTRY, is_plain_word};

/// How a file puts several entries on a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Splitting {
    Never,
    /// Only with numbers between them, or on a line that could be nothing else.
    IfObvious,
    Commas,
    Spaces,
}

/// How the lines of one file are written.
pub struct Layout {
    /// What comes between an entry and its clue in this file, besides `|` and a tab.
    pub mark: Option<Mark>,
    pub splitting: Splitting,
}

impl Layout {
    /// Works out the layout from `lines`. A `splitting` of `Never` is kept whatever they show.
    pub fn of(lines: &[TextLine], splitting: Splitting) -> Self {
        let plain = Self { mark: None, splitting };
        let lines: Vec<_> =
            sample(lines).iter().filter(|it| !is_label(plain.split(it.text).0)).collect();
        // If there is a numbered or bulleted list, only its lines count, not those around it.
        let marked: Vec<_> = lines.iter().copied().filter(|it| it.marker != Marker::None).collect();
        let lines =
            if marked.len() > 2 && 3 * marked.len() >= lines.len() { marked } else { lines };
        let unquoted = |line: &&TextLine<'_>| -> String {
            let text = plain.split(line.text).0;
            quoted_length(text).map_or(text.to_owned(), |length| format!("x{}", &text[length..]))
        };
        let has_stated_clue =
            |line: &&&TextLine| line.marker == Marker::FromDocument && line.text.contains('\t');
        let texts: Vec<_> =
            lines.iter().filter(|line| !has_stated_clue(line)).map(unquoted).collect();
        let mut layout = Self {
            mark: Mark::of(&texts.iter().map(String::as_str).collect::<Vec<_>>()),
            splitting,
        };
        if splitting != Splitting::Never {
            layout.splitting = layout.usual_splitting(&lines);
        }
        layout
    }

    fn usual_splitting(&self, lines: &[&TextLine]) -> Splitting {
        // Each entry on a line like `ant, bee, cow` is a vote for splitting at commas. A single
        // word is one vote against, and a phrase three, since phrases may have commas of their own.
        let votes = |line: &&TextLine| match self.listed(line.text) {
            Some((pieces, _)) if are_surely_entries(&pieces) => pieces.len() as isize,
            Some((pieces, _)) if pieces.iter().all(|it| is_single_word(it)) => 0,
            _ if line.text.ends_with(char::is_numeric) => 0,
            _ if is_about_list(line.text) || is_courtesy(line.text) => 0,
            _ if is_single_word(self.split(line.text).0) => -1,
            _ => -3,
        };
        let is_words =
            |line: &&TextLine| line.text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
        let full_rows = lines
            .split_last()
            .map_or(lines, |(_, rest)| if rest.is_empty() { lines } else { rest });
        let is_too_long = |line: &&TextLine| {
            !is_single_word(line.text) && glyphs::width(line.text) > LONGEST_ENTRY
        };
        if lines.iter().any(|line| self.listed(line.text).is_some())
            && lines.iter().map(votes).sum::<isize>() > 0
        {
            Splitting::Commas
        } else if nearly_all(lines, is_words) && most(full_rows, is_too_long) {
            Splitting::Spaces
        } else {
            Splitting::IfObvious
        }
    }

    /// The entry and its clue, which may be empty.
    pub fn split<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let from = quoted_length(text).unwrap_or(0);
        let bar = text.bytes().skip(from).position(|byte| byte == b'|' || byte == b'\t');
        let (entry, clue) = match (bar.map(|at| from + at), &self.mark) {
            (Some(at), _) => (&text[..at], text[at..].trim_start_matches(['|', '\t', ' '])),
            (None, None) => return (text, ""),
            (None, Some(mark)) => match mark.find(&text[from..]) {
                // "Name: ______" is a heading, not a name with a clue.
                Some((at, length)) if !is_blank(text[from + at + length..].trim_start()) => {
                    (&text[..from + at], &text[from + at + length..])
                }
                _ => (text, ""),
            },
        };
        (entry.trim(), clue.trim())
    }

    /// The pieces of a line with tabs or commas, and the clue that they would share.
    fn listed<'a>(&self, text: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
        if !text.bytes().any(|byte| b",;\t".contains(&byte)) {
            return None;
        }
        let (entry, clue) = self.split(text);
        // A word with a sentence beside it is an entry and its clue, whatever follows.
        let is_row_of_grid = |cells: &[&str]| {
            self.splitting == Splitting::Commas && cells.len() > 2 && !is_single_word(cells[0])
        };
        let cells = columns(text).filter(|cells| {
            cells.len() > 1 && (word_count(cells[1]) <= 3 || is_row_of_grid(cells))
        });
        let (pieces, clue) = match cells {
            Some(cells)
                if cells.len() > 2
                    || self.splitting == Splitting::Commas
                    || without_marker(cells[1]).is_some() =>
            {
                (cells, "")
            }
            _ => (between_commas(entry), clue),
        };
        (pieces.len() > 1).then_some((pieces, clue))
    }

    /// The entries of a line that holds several, and the clue that they share.
    pub fn several<'a>(&self, line: &TextLine<'a>) -> Option<(Vec<&'a str>, &'a str)> {
        let are_entries = |(pieces, _): &(Vec<&str>, &str)| {
            let is_brief = |piece: &&str| word_count(piece) <= 4 || is_quoted(piece);
            let are_numbered = pieces[1..].iter().all(|it| without_marker(it).is_some());
            let is_grid = line.text.contains('\t')
                && pieces.len() > 2
                && pieces.iter().all(|it| is_single_word(it));
            are_numbered
                || is_grid
                || (most(pieces, is_brief)
                    && (self.splitting == Splitting::Commas
                        || (are_too_long(pieces) && are_surely_entries(pieces))))
        };
        let run_on = || match (line.marker, self.splitting) {
            (_, Splitting::Spaces) if !is_single_word(line.text) => {
                Some(line.text.split_whitespace().collect())
            }
            (Marker::First | Marker::Later, _) => {
                between_numbers(line.text).filter(|_| self.split(line.text).1.is_empty())
            }
            _ => None,
        };
        let listed = || {
            self.listed(line.text)
                .filter(|_| self.splitting != Splitting::Never)
                .filter(are_entries)
        };
        listed().or_else(|| Some((run_on()?, "")))
    }

    /// The index of the first line whose commas are read as punctuation but may separate entries.
    pub fn first_with_commas_kept(&self, lines: &[TextLine]) -> Option<usize> {
        let has_pieces = |line: &TextLine, fewest| {
            let is_whole = self.split(line.text).1.is_empty() && self.several(line).is_none();
            is_whole && between_commas(line.text).len() >= fewest
        };
        let fewest =
            if most(lines, |line| has_pieces(line, 2) || is_label(line.text)) { 2 } else { 3 };
        sample(lines).iter().position(|line| has_pieces(line, fewest))
    }

    /// Calls `add` with each item of `line`.
    pub fn read<'a>(&self, line: &TextLine<'a>, add: &mut impl FnMut(Item<'a>)) {
        let number = line.number();
        if is_plain_word(line.text) {
            add(Item::new(number, line.text, ""));
        } else if let Some((entries, clue)) = self.several(line) {
            let entries = entries.into_iter().map(|it| without_marker(it).unwrap_or(it));
            entries.for_each(|entry| add(Item::new(number, unquote(entry), clue)));
        } else if let Some([entry, clue, others @ ..]) = columns(line.text).as_deref() {
            add(Item::new(number, unquote(entry), unquote(clue)));
            if !others.is_empty() {
                add(Item::left_out(number, others.join(" "), Finding::UnusedColumn));
            }
        } else {
            let (entry, clue) = self.split(line.text);
            add(Item::new(number, unquote(entry), clue));
        }
    }

    /// Notes the first line that is cut at the mark.
    pub fn note_mark(&self, lines: &[TextLine], notes: &mut Notes) {
        let plain = Self { mark: None, splitting: self.splitting };
        let has_mark = |line: &&TextLine| self.split(line.text) != plain.split(line.text);
        if let (Some(mark), Some(first)) = (&self.mark, sample(lines).iter().find(has_mark)) {
            notes.add(first.number(), Finding::ClueAfter(mark.as_str().to_owned()), first.text);
        }
    }
}

/// Whether `pieces`, joined by a comma and a space, are too long for one entry.
fn are_too_long(pieces: &[&str]) -> bool {
    pieces.iter().map(|it| glyphs::width(it) + 2).sum::<usize>() > LONGEST_ENTRY + 2
}

fn is_blank(clue: &str) -> bool {
    clue.is_empty() || (clue.starts_with("___") && clue.ends_with('_'))
}

/// Whether `pieces` can only be separate entries: three or more single words, four or more that are
/// mostly single words, or short phrases that together are too long for one entry.
pub fn are_surely_entries(pieces: &[&str]) -> bool {
    let is_word = |piece: &&str| is_single_word(piece) || is_quoted(piece);
    let is_brief = |piece: &&str| word_count(piece) <= 4;
    let is_like_sentence = pieces[0].starts_with(char::is_uppercase) && pieces.len() < 5;
    let are_brief = pieces.iter().all(is_brief) || (most(pieces, is_brief) && !is_like_sentence);
    pieces.len() > 2
        && (pieces.iter().all(is_word)
            || (pieces.len() > 3 && most(pieces, is_word))
            || (are_too_long(pieces) && are_brief))
}

/// The filled cells of a line with tabs. In a row of three or more, numbers may be dropped.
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

pub fn between_commas(mut rest: &str) -> Vec<&str> {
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

/// Splits `1. ant  2. bee  3. cow` before each number. The `1.` has already been taken off.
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
