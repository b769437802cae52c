//! Plain text that is a table: CSV and its kin, Anki's export, and lists of words with counts.

use std::borrow::Cow;

use super::items::Gatherer;
use super::lines::{Kind, Line, SAMPLE, lines, most, nearly_all};
use super::marks::{GAP, Mark};
use super::prose::without_marker;
use super::table::{self, Row, Top};
use crate::formats::csv::{MOST_COLUMNS, Splitter};
use crate::formats::notes::{Finding, Mistake};

/// A quoted cell may run over this many lines. Beyond that, its quote is taken for a slip.
const TALLEST_ROW: usize = 10;

type SplitLine<'a> = (Line<'a>, Vec<Cow<'a, str>>);

#[derive(Clone, PartialEq)]
enum Separator {
    Csv(char),
    /// Typed tabs, of which there may be several in a row to line the columns up.
    AligningTabs,
    /// The same, done with spaces.
    Gaps,
    /// Between a word and its count.
    Spaces,
    Mark(Mark),
}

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
        for line in lines(text).filter(|line| line.kind() == Kind::Directive) {
            if !self.form.rows(line.text).next().is_some_and(|(_, cells)| is_row(&(line, cells))) {
                out.directive(line.number(), line.text.trim_start());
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

/// Excel's `sep=;`, and Anki's `#separator:tab` and `#tags column:3`.
fn declarations(text: &str) -> (Option<char>, Vec<usize>) {
    let (mut separator, mut ignored) = (None, Vec::new());
    for line in text
        .lines()
        .take(12)
        .take_while(|it| it.starts_with('#') || it.trim_matches('"').starts_with("sep="))
    {
        match line
            .trim_matches('"')
            .split_once([':', '='])
            .map(|(key, value)| (key, value.to_lowercase()))
        {
            Some(("sep" | "#separator", value)) => {
                separator = match value.trim() {
                    "," | "comma" => Some(','),
                    ";" | "semicolon" => Some(';'),
                    "|" | "pipe" => Some('|'),
                    ":" | "colon" => Some(':'),
                    "" | "tab" => Some('\t'),
                    _ => None,
                };
            }
            Some((key, value)) if key.ends_with(" column") => {
                ignored.extend(value.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1)));
            }
            _ => {}
        }
    }
    (separator, ignored)
}

fn guess_separator(rows: &[&str], is_sheet: bool, is_csv: bool) -> Option<Separator> {
    // The game's own lists are the commonest, and need no more thought.
    let is_own = |row: &&str| {
        row.bytes().take_while(|&it| it != b'|').all(|it| it.is_ascii_alphabetic() || it == b' ')
            && !row.contains('\t')
    };
    if !is_sheet && most(rows, |row| is_own(row) && (row.contains('|') || !row.contains(' '))) {
        return None;
    }
    let mark = Mark::of(rows);
    let starts: Vec<_> = rows.iter().map(|row| before_clue(row, mark.as_ref())).collect();
    let count = |has_it: &dyn Fn(&str) -> bool| starts.iter().filter(|row| has_it(row)).count();
    let tight = |separator| count(&|row| has_tight(row, separator));
    let any = |separator| count(&|row| row.contains(separator));
    let best = if (tight(','), any(',')) > (tight(';'), any(';')) { ',' } else { ';' };
    let is_tabbed = most(rows, |row| row.trim_start().contains('\t'));
    let has_commas = if is_csv && !is_tabbed {
        tight(best) > 0 || 2 * any(best) > rows.len()
    } else {
        2 * count(&|row| has_tight(row, ',') || has_tight(row, ';')) > rows.len()
    };
    let tabs = |row: &&str| row.matches('\t').count();
    let fills_gaps = |row: &&str| row.split('\t').filter(|it| !it.trim().is_empty()).count() > 2;
    let is_aligned = rows.iter().any(|row| row.contains("\t\t")) && !rows.iter().any(fills_gaps)
        || rows.iter().any(|row| tabs(row) > tabs(&rows[0]) && row.contains("\t\t"));
    match mark {
        _ if has_commas => Some(Separator::Csv(best)),
        _ if is_tabbed && is_aligned && !is_sheet => Some(Separator::AligningTabs),
        _ if is_tabbed || (is_sheet && rows.iter().any(|row| tabs(row) > 0)) => {
            Some(Separator::Csv('\t'))
        }
        Some(mark)
            if mark.as_str().trim() == mark.as_str() && rows.len() > 2 && {
                let times = |row: &&str| row.matches(mark.as_str()).count();
                times(&rows[0]) > 1 && nearly_all(rows, |row| times(row) == times(&rows[0]))
            } =>
        {
            Some(Separator::Mark(mark))
        }
        None if has_gaps(rows) => Some(Separator::Gaps),
        None if has_counts(rows) => Some(Separator::Spaces),
        _ => is_sheet.then_some(Separator::Csv('\t')),
    }
}

/// What stands before the clue of `row`, with each quoted stretch cut down to a quote.
fn before_clue(row: &str, mark: Option<&Mark>) -> String {
    let outside: String = row.split('"').step_by(2).flat_map(|it| ["\"", it]).skip(1).collect();
    let start = outside.trim_start().split(['|', '\t']).next().unwrap_or_default();
    start[..mark.and_then(|mark| mark.find(start)).map_or(start.len(), |(at, _)| at)].to_owned()
}

/// Whether `row` has `separator` with no space after it, other than in a number like 1,000.
fn has_tight(row: &str, separator: char) -> bool {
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

fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit() || c == '%')
        && text.chars().all(|c| c.is_ascii_digit() || ".,%-".contains(c))
}

/// One word a line, with a count. `Apollo 11` and `7 wonders` are neither so many nor so orderly.
fn has_counts(rows: &[&str]) -> bool {
    let count_in = |row: &str| {
        let (numbers, words): (Vec<_>, Vec<_>) =
            row.split_whitespace().take(9).partition(|it| is_number(it));
        numbers.last().filter(|_| words.len() == 1)?.replace([',', '%'], "").parse::<f64>().ok()
    };
    if !nearly_all(rows, |row| row.bytes().any(|it| it.is_ascii_digit())) {
        return false;
    }
    let counts: Vec<_> = rows.iter().filter_map(|row| count_in(row)).collect();
    let counts_up = counts.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    let falls = counts.len() > 3 && counts.is_sorted_by(|one, next| one >= next);
    nearly_all(rows, |row| count_in(row).is_some()) && !counts_up && (falls || counts.len() >= 10)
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
