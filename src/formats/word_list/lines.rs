//! Splits a list into lines, and takes out blanks, comments and directives.

use std::borrow::Cow;

use unicode_normalization::char::decompose_compatible;

use super::allowance::Allowance;
use crate::formats::directive::Directive;
use crate::formats::notes::{Finding, Mistake, Notes};
use crate::formats::text;

/// "Most lines" means most of this many, at the top of the file.
const SAMPLE: usize = 1000;
const LONG_LINE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    None,
    /// `1.` or `a)`, which open a list.
    First,
    Later,
    Bullet,
}

/// Kept small, since there may be millions.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: u32,
    pub blanks_above: u8,
    pub marker: Marker,
    pub is_under_heading: bool,
}

impl Line<'_> {
    pub fn number(&self) -> usize {
        self.number as usize
    }

    pub fn note(&self, finding: Finding, notes: &mut Notes) {
        notes.add(self.number(), finding, self.text);
    }
}

#[derive(Default)]
pub struct Settings {
    pub title: Option<String>,
    pub is_strict: bool,
}

pub fn sample<T>(lines: &[T]) -> &[T] {
    &lines[..lines.len().min(SAMPLE)]
}

pub fn most<T>(lines: &[T], has_it: impl Fn(&T) -> bool) -> bool {
    2 * sample(lines).iter().filter(|line| has_it(line)).count() > sample(lines).len()
}

/// Undoes what word processors slip into text: odd spaces, invisible marks and ligatures.
pub fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_invisible = |c| {
        matches!(
            c,
            '\u{AD}'
                | '\u{200B}'
                | '\u{200E}'
                | '\u{200F}'
                | '\u{2060}'
                | '\u{FE0E}'
                | '\u{FE0F}'
                | '\u{FEFF}'
        )
    };
    let is_odd_space = |c: char| !c.is_ascii() && c.is_whitespace();
    let is_ligature = |c| matches!(c, 'Ĳ' | 'ĳ' | 'ﬀ'..='ﬆ');
    if text.is_ascii() || !text.contains(|c| is_invisible(c) || is_odd_space(c) || is_ligature(c)) {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if is_ligature(c) {
            decompose_compatible(c, |letter| tidied.push(letter));
        } else {
            tidied.push(if is_odd_space(c) { ' ' } else { c });
        }
    }
    text::composed(tidied.into())
}

pub fn read<'a>(
    text: &'a str,
    mut allowance: Allowance,
    notes: &mut Notes,
) -> Result<(Vec<Line<'a>>, Settings), Mistake> {
    let (mut lines, mut settings) = (Vec::new(), Settings::default());
    let mut blanks_above = 0u8;
    for (raw, number) in text.split('\n').zip(1u32..) {
        let text = raw.trim();
        // A spreadsheet puts quotes around a comment that has a comma in it.
        let unquoted =
            text.strip_prefix('"').filter(|it| it.starts_with("# ") || it.starts_with("@title"));
        match unquoted.unwrap_or(text).as_bytes() {
            [] => blanks_above = blanks_above.saturating_add(1),
            [b'#', ..] if !super::header::numbers_its_rows(text) => {}
            [b'@', ..] => {
                if !settings.obey(unquoted.unwrap_or(text), unquoted.is_some()) {
                    notes.add(number as usize, Finding::UnknownDirective, text);
                }
            }
            _ => {
                allowance.spend(pieces_held(text), number as usize)?;
                // Leading tabs may be empty cells.
                let text = raw.trim_end().trim_start_matches(' ');
                let marker = Marker::None;
                lines.push(Line { text, number, blanks_above, marker, is_under_heading: false });
                blanks_above = 0;
            }
        }
    }
    Ok((lines, settings))
}

/// A long line is cut up all at once. The empty rows that a spreadsheet adds soon go.
fn pieces_held(line: &str) -> usize {
    if line.len() > LONG_LINE {
        line.split([',', ';', '\t', ' ']).filter(|piece| !piece.is_empty()).count()
    } else {
        usize::from(line.bytes().any(|byte| !b",;\t".contains(&byte)))
    }
}

impl Settings {
    /// Says whether `line` is a directive that lists know.
    fn obey(&mut self, line: &str, is_quoted: bool) -> bool {
        let line = line.trim_end_matches(|c| matches!(c, ',' | ';') || (is_quoted && c == '"'));
        let Some(Directive { name, argument }) = Directive::read(line) else { return false };
        match name.as_str() {
            "title" if !argument.is_empty() => self.title = Some(super::squeeze(argument).into()),
            "accents" if argument.eq_ignore_ascii_case("strict") => self.is_strict = true,
            _ => return false,
        }
        true
    }
}
