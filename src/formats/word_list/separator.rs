//! What separates the cells of a table in plain text: as the file declares, or as its lines show.

use std::borrow::Cow;

use super::clue_mark::{GAP, Mark};
use super::lines::{SAMPLE, TextLine, most, nearly_all};
use super::markers::without_marker;
use crate::formats::csv::{MOST_COLUMNS, Splitter};

/// A quoted cell may run over this many lines. Beyond that, its quote is taken for a typing error.
const TALLEST_ROW: usize = 10;

pub type Cells<'a> = Vec<Cow<'a, str>>;

#[derive(Clone, PartialEq)]
pub enum Separator {
    Csv(char),
    /// Typed tabs, of which there may be several in a row to line the columns up.
    AligningTabs,
    /// Two or more spaces, typed to line the columns up.
    Gaps,
    Mark(Mark),
}

/// Excel's `sep=;`, and Anki's `#separator:tab` and `#tags column:3`.
#[derive(Default)]
pub struct Declarations {
    pub separator: Option<Separator>,
    /// The columns in which Anki keeps ids, decks, note types and tags.
    pub metadata_columns: Vec<usize>,
}

impl Declarations {
    pub fn in_text(text: &str) -> Self {
        let mut declared = Self::default();
        let opening =
            text.lines().take(12).take_while(|it| it.starts_with(['#', '`']) || is_declaration(it));
        for (key, value) in opening.filter_map(|line| line.trim_matches('"').split_once([':', '=']))
        {
            if matches!(key, "sep" | "#separator") {
                let known = [
                    (',', "comma"),
                    (';', "semicolon"),
                    ('|', "pipe"),
                    (':', "colon"),
                    ('\t', "tab"),
                ];
                let is_meant = |(sign, name): &(char, &str)| {
                    value.trim() == sign.to_string().trim()
                        || value.trim().eq_ignore_ascii_case(name)
                };
                declared.separator =
                    known.into_iter().find(is_meant).map(|it| Separator::Csv(it.0));
            } else if key.ends_with(" column") {
                declared
                    .metadata_columns
                    .extend(value.trim().parse().ok().and_then(|it: usize| it.checked_sub(1)));
            }
        }
        declared
    }
}

fn is_declaration(line: &str) -> bool {
    line.trim_matches('"').starts_with("sep=")
}

/// A file extension that says that the file is a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Extension {
    Csv,
    Tsv,
}

impl Separator {
    /// None if `lines` are no table.
    pub fn of(lines: &[TextLine], extension: Option<Extension>) -> Option<Self> {
        let top: Vec<_> = joined(lines).take(SAMPLE).map(|(_, row)| row).collect();
        let rows: Vec<&str> = top.iter().map(|row| &**row).collect();
        let separator = guess(&rows, extension.is_some(), extension == Some(Extension::Csv))?;
        // In Word's own plain text, a tab follows each number and bullet.
        let is_marked = |row: &&str| {
            row.starts_with("o\t")
                || row.trim_start().split('\t').next().and_then(without_marker).is_some()
        };
        let is_list = extension.is_none()
            && matches!(separator, Self::Csv('\t') | Self::AligningTabs)
            && (most(&rows, is_marked) || !most(&rows, |row| !row.contains('|')));
        (!is_list).then_some(separator)
    }

    /// Each row with its first line.
    pub fn rows<'a>(
        &self,
        lines: &[TextLine<'a>],
    ) -> impl Iterator<Item = (TextLine<'a>, Cells<'a>)> {
        let mut splitter = Splitter::new(if let Self::Csv(it) = self { *it } else { '\t' });
        let owned = |cells: Cells| cells.into_iter().map(|it| it.into_owned().into()).collect();
        joined(lines).filter(|(_, row)| !is_declaration(row)).map(move |(line, row)| match row {
            Cow::Borrowed(row) => (line, self.cells(row, &mut splitter)),
            Cow::Owned(row) => (line, owned(self.cells(&row, &mut splitter))),
        })
    }

    fn cells<'a>(&self, row: &'a str, splitter: &mut Splitter) -> Cells<'a> {
        let is_kept = |(at, cell): &(usize, Cow<str>)| *at < MOST_COLUMNS || !cell.is_empty();
        match self {
            Self::Csv(_) => {
                splitter.cells(row).enumerate().filter(is_kept).map(|it| it.1).collect()
            }
            Self::AligningTabs => splitter.cells(row).filter(|cell| !cell.is_empty()).collect(),
            Self::Gaps => {
                row.split(GAP).map(str::trim).filter(|it| !it.is_empty()).map(Cow::from).collect()
            }
            Self::Mark(mark) => {
                row.splitn(MOST_COLUMNS, mark.as_str()).map(|it| it.trim().into()).collect()
            }
        }
    }
}

fn guess(rows: &[&str], is_sheet: bool, is_csv: bool) -> Option<Separator> {
    // Most files are plain words or `word | clue`, so those are ruled out first, and cheaply.
    let is_wrd = |row: &&str| {
        row.bytes().take_while(|&it| it != b'|').all(|it| it.is_ascii_alphabetic() || it == b' ')
            && !row.contains('\t')
    };
    if !is_sheet && most(rows, |row| is_wrd(row) && (row.contains('|') || !row.contains(' '))) {
        return None;
    }
    let mark = Mark::of(rows);
    let starts: Vec<_> = rows.iter().map(|row| before_clue(row, mark.as_ref())).collect();
    let count = |has_it: &dyn Fn(&str) -> bool| starts.iter().filter(|row| has_it(row)).count();
    let unspaced = |separator| count(&|row| has_unspaced(row, separator));
    let any = |separator| count(&|row| row.contains(separator));
    let best = if (unspaced(','), any(',')) > (unspaced(';'), any(';')) { ',' } else { ';' };
    let is_tabbed = most(rows, |row| row.trim_start().contains('\t'));
    let has_commas = if is_csv && !is_tabbed {
        unspaced(best) > 0 || 2 * any(best) > rows.len()
    } else {
        2 * count(&|row| has_unspaced(row, ',') || has_unspaced(row, ';')) > rows.len()
    };
    match mark {
        _ if has_commas => Some(Separator::Csv(best)),
        _ if is_tabbed && !is_sheet && are_lined_up(rows) => Some(Separator::AligningTabs),
        _ if is_tabbed || (is_sheet && rows.iter().any(|row| row.contains('\t'))) => {
            Some(Separator::Csv('\t'))
        }
        Some(mark) if separates_columns(&mark, rows) => Some(Separator::Mark(mark)),
        None if has_gaps(rows) => Some(Separator::Gaps),
        _ => is_sheet.then_some(Separator::Csv('\t')),
    }
}

/// Whether two tabs in a row were typed to line the columns up, and so are no empty cell.
fn are_lined_up(rows: &[&str]) -> bool {
    let tabs = |row: &str| row.matches('\t').count();
    let is_pair = |row: &&str| row.split('\t').filter(|it| !it.trim().is_empty()).count() <= 2;
    let mut doubled = rows.iter().filter(|row| row.contains("\t\t")).peekable();
    doubled.peek().is_some()
        && (rows.iter().all(is_pair) || doubled.any(|row| tabs(row) > tabs(rows[0])))
}

/// As in `1@ant@small`, where each line has the mark equally often, and more than once.
fn separates_columns(mark: &Mark, rows: &[&str]) -> bool {
    let times = |row: &&str| row.matches(mark.as_str()).count();
    let is_unspaced = !mark.as_str().contains(' ');
    is_unspaced
        && rows.len() > 2
        && times(&rows[0]) > 1
        && nearly_all(rows, |row| times(row) == times(&rows[0]))
}

/// What stands before the clue of `row`, with each quoted stretch cut down to a quote.
fn before_clue(row: &str, mark: Option<&Mark>) -> String {
    let outside: String = row.split('"').step_by(2).flat_map(|it| ["\"", it]).skip(1).collect();
    let start = outside.trim_start().split(['|', '\t']).next().unwrap_or_default();
    start[..mark.and_then(|mark| mark.find(start)).map_or(start.len(), |(at, _)| at)].to_owned()
}

/// Whether `row` has `separator` with no space after it, other than in a number like 1,000.
fn has_unspaced(row: &str, separator: char) -> bool {
    row.match_indices(separator).any(|(at, _)| {
        let (before, after) = (&row[..at], &row[at + 1..]);
        let number_before = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let groups_digits = (1..=3).contains(&(before.len() - number_before.len()))
            && after.bytes().take_while(u8::is_ascii_digit).count() == 3;
        !after.starts_with(' ') && !groups_digits
    })
}

fn has_gaps(rows: &[&str]) -> bool {
    let is_in_columns =
        |row: &&str| row.split(GAP).filter(|it| !it.trim().is_empty()).nth(2).is_some();
    rows.len() > 1
        && most(rows, is_in_columns)
        && !rows.iter().any(|row| row.contains('|') || without_marker(row).is_some())
}

/// Joins the lines that a quoted cell runs over.
fn joined<'a>(lines: &[TextLine<'a>]) -> impl Iterator<Item = (TextLine<'a>, Cow<'a, str>)> {
    let mut lines = lines.iter().copied();
    let is_unpaired = |line: &TextLine| line.text.bytes().filter(|&it| it == b'"').count() % 2 == 1;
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
                    .fold(first.text.to_owned(), |row, it| row + "\n" + it.text)
                    .into(),
            ),
        })
    })
}
