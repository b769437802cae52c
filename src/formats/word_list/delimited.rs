//! Plain text that is a table: CSV and its kin, Anki's export, and lists of words with counts.

use std::borrow::Cow;

use super::items::Gatherer;
use super::lines::{Kind, Line, SAMPLE, lines, most};
use super::marks::GAP;
use super::prose::without_marker;
use super::separator::{Separator, declarations, guess_separator, is_number};
use super::table::{self, Row, Top};
use crate::formats::csv::{MOST_COLUMNS, Splitter};
use crate::formats::notes::{Finding, Mistake};

/// A quoted cell may run over this many lines. Beyond that, its quote is taken for a slip.
const TALLEST_ROW: usize = 10;

type SplitLine<'a> = (Line<'a>, Vec<Cow<'a, str>>);

pub struct Delimited {
    form: Form,
    top: Top,
}

struct Form {
    separator: Separator,
    /// Those that Anki says are ids, decks, note types and tags.
    ignored_columns: Vec<usize>,
}

impl Delimited {
    pub fn find(text: &str, out: &mut Gatherer) -> Option<Self> {
        let content = lines(text).filter(|line| line.kind() == Kind::Content);
        let top: Vec<_> = joined(content).take(SAMPLE).collect();
        let (first, texts): (_, Vec<&str>) =
            (top.first()?.0, top.iter().map(|(_, row)| &**row).collect());
        let is_named = |extension| out.file_name.trim_end_matches(".txt").ends_with(extension);
        let (declared, ignored_columns) = declarations(text);
        let is_sheet = is_named(".csv") || is_named(".tsv") || declared.is_some();
        let separator = match declared {
            Some(separator) => Separator::Csv(separator),
            None => guess_separator(&texts, is_sheet, is_named(".csv"))?,
        };
        let form = Form { separator, ignored_columns };
        let top_of = |is_row: &dyn Fn(&SplitLine) -> bool| {
            Top::of(
                form.rows(text).filter(is_row).map(|(line, cells)| (line.number(), cells)),
                false,
            )
        };
        let without_comments = top_of(&|(line, _)| line.kind() == Kind::Content);
        let top = match without_comments.has_header() {
            true => top_of(&|row| is_row(row, &without_comments)),
            false => without_comments,
        };
        match form.separator {
            Separator::Csv(separator) if !is_sheet && separator != '\t' && !top.has_header() => {
                out.notes.add(first.number(), Finding::Spreadsheet { separator }, first.text);
            }
            // In Word's own plain text, a tab follows each number and bullet.
            Separator::Csv('\t') | Separator::AligningTabs if !is_sheet && !top.has_header() => {
                let is_marked = |row: &str| {
                    row.trim_start().split('\t').next().and_then(without_marker).is_some()
                };
                if most(&texts, |row| is_marked(row) || row.starts_with("o\t"))
                    || !most(&texts, |row| !row.contains('|'))
                {
                    return None;
                }
            }
            _ => {}
        }
        Some(Self { form, top })
    }

    pub fn has_columns(&self) -> bool {
        self.top.has_columns()
    }

    /// The one filled cell of a row, still in its quotes.
    pub fn only_cell<'a>(&self, row: &'a str) -> &'a str {
        match self.form.separator {
            _ if row.trim_matches('"').starts_with("sep=") => "",
            Separator::Csv(separator) => row.trim_matches([separator, ' ']),
            _ => row,
        }
    }

    pub fn read(&self, text: &str, out: &mut Gatherer) -> Result<(), Mistake> {
        let is_row = |row: &SplitLine| is_row(row, &self.top);
        for line in lines(text).filter(|line| line.kind() != Kind::Content) {
            if !self.form.rows(line.text).next().is_some_and(|(_, cells)| is_row(&(line, cells))) {
                out.aside(&line)?;
            }
        }
        let rows = self
            .form
            .rows(text)
            .filter(is_row)
            .map(|(line, cells)| -> Row { (line.number(), cells) });
        table::read(&self.top, rows, out)
    }
}

/// Under a header, a line that starts with `#` or `@` is a row too, if it has the cells of one.
fn is_row((line, cells): &SplitLine, top: &Top) -> bool {
    line.kind() == Kind::Content || top.takes_for_a_row(line.number(), cells)
}

impl Form {
    fn rows<'a>(&'a self, text: &'a str) -> impl Iterator<Item = SplitLine<'a>> {
        let mut splitter =
            Splitter::new(if let Separator::Csv(it) = self.separator { it } else { '\t' });
        let rows =
            joined(lines(text)).filter(|(_, row)| !row.trim_matches('"').starts_with("sep="));
        rows.map(move |(line, row)| match row {
            Cow::Borrowed(row) => (line, self.cells(row, &mut splitter)),
            Cow::Owned(row) => (
                line,
                self.cells(&row, &mut splitter)
                    .into_iter()
                    .map(|it| it.into_owned().into())
                    .collect(),
            ),
        })
    }

    fn cells<'a>(&self, row: &'a str, splitter: &mut Splitter) -> Vec<Cow<'a, str>> {
        let is_kept = |(at, cell): &(usize, Cow<str>)| *at < MOST_COLUMNS || !cell.is_empty();
        let mut cells: Vec<_> = match &self.separator {
            Separator::Csv(_) => {
                splitter.cells(row).enumerate().filter(is_kept).map(|it| it.1).collect()
            }
            Separator::AligningTabs => {
                splitter.cells(row).filter(|cell| !cell.is_empty()).collect()
            }
            Separator::Gaps => {
                row.split(GAP).map(str::trim).filter(|it| !it.is_empty()).map(Cow::from).collect()
            }
            Separator::Spaces => {
                let (words, numbers): (Vec<_>, Vec<_>) =
                    row.split_whitespace().take(MOST_COLUMNS).partition(|it| !is_number(it));
                vec![words.join(" ").into(), numbers.first().copied().unwrap_or_default().into()]
            }
            Separator::Mark(mark) => {
                row.splitn(MOST_COLUMNS, mark.as_str()).map(|it| it.trim().into()).collect()
            }
        };
        for &column in &self.ignored_columns {
            cells.get_mut(column).into_iter().for_each(|cell| *cell = "".into());
        }
        cells
    }
}

/// Joins the lines that a quoted cell runs over.
fn joined<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> impl Iterator<Item = (Line<'a>, Cow<'a, str>)> {
    let is_unpaired = |line: &Line| line.text.bytes().filter(|&it| it == b'"').count() % 2 == 1;
    let opens_cell = |text: &str| {
        text.rsplit('"').skip(1).any(|it| it.is_empty() || it.ends_with([',', ';', '\t']))
    };
    let closes_cell = |text: &str| {
        text.split('"').skip(1).any(|it| it.is_empty() || it.starts_with([',', ';', '\t']))
    };
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let last = (is_unpaired(&first) && opens_cell(first.text))
            .then(|| {
                lines.clone().take(TALLEST_ROW - 1).enumerate().find(|(_, line)| is_unpaired(line))
            })
            .flatten()
            .filter(|(_, line)| closes_cell(line.text));
        Some(match last {
            None => (first, first.text.into()),
            Some((at, _)) => (
                first,
                lines
                    .by_ref()
                    .take(at + 1)
                    .fold(first.text.to_owned(), |row, it| row + " " + it.text)
                    .into(),
            ),
        })
    })
}
