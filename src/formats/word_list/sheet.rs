//! Turns a spreadsheet into plain lines, with tabs between the cells that matter.

use std::borrow::Cow;
use std::fmt::Write;

use super::header::{self, Header};
use super::lines::{Line, most, sample};
use crate::formats::csv::{self, Splitter};
use crate::formats::notes::{Finding, Notes};

/// A quoted cell may run over this many lines. Beyond that, its quote is taken for a slip.
const TALLEST_ROW: usize = 10;

/// Gives back `lines` as they are, unless they are a table. New text is kept in `store`.
pub fn flatten<'a>(
    file_name: &str,
    mut lines: Vec<Line<'a>>,
    store: &'a mut String,
    notes: &mut Notes,
) -> Vec<Line<'a>> {
    let declared = take_declared_separator(&mut lines);
    let is_named = |extension| file_name.trim_end_matches(".txt").ends_with(extension);
    let is_sheet = is_named(".csv") || is_named(".tsv") || declared.is_some();
    let separator = declared.unwrap_or_else(|| best_separator(&lines, is_named(".csv")));
    let mut splitter = Splitter::new(separator);
    let top: Vec<_> = rows(sample(&lines)).map(|(_, row)| owned(splitter.cells(&row))).collect();
    let header = header::find(&top);
    let is_tabbed = || most(&lines, |line| line.text.trim_start().contains('\t'));
    if !is_sheet && separator == '\t' && !(header.is_some() && is_tabbed()) {
        return lines;
    }
    if !is_sheet && header.is_none() {
        lines[0].note(Finding::Spreadsheet { separator }, notes);
    }

    let first_column = first_column_of_words(&top);
    let has_one_clue =
        most(&top, |row| row.len() == first_column + 2 && !row[first_column].is_empty());
    let mut flat = Vec::new();
    for (at, (line, row)) in rows(&lines).enumerate() {
        let mut cells = splitter.cells(&row);
        let start = store.len();
        match &header {
            _ if cells.iter().all(|cell| cell.is_empty()) => {}
            Some(Header { row, .. }) if at < *row => line.note(Finding::Heading, notes),
            Some(Header { row, .. }) if cells == top[*row] => line.note(Finding::HeaderRow, notes),
            Some(Header { row, entry, clue }) => {
                // Typed columns are often lined up with extra tabs.
                if separator == '\t' && cells.len() > top[*row].len() {
                    cells.retain(|cell| !cell.is_empty());
                }
                let cell = |at: Option<usize>| at.and_then(|at| cells.get(at)).map_or("", |it| it);
                write_pair(store, cell(Some(*entry)), cell(*clue));
            }
            None => match cells.get(first_column..).unwrap_or_default() {
                [entry, clue] if has_one_clue => write_pair(store, entry, clue),
                cells => write_cells(store, cells),
            },
        }
        let is_title =
            header.is_none() && store.len() == start && cells.iter().any(|it| !it.is_empty());
        if is_title {
            line.note(Finding::Heading, notes);
        }
        flat.push((line, start..store.len()));
    }
    drop(lines);
    into_lines(flat, store)
}

fn into_lines<'a>(rows: Vec<(Line, std::ops::Range<usize>)>, store: &'a str) -> Vec<Line<'a>> {
    let mut empty_rows = 0u8;
    let line = |(line, range): (Line, std::ops::Range<usize>)| {
        if range.is_empty() {
            empty_rows = empty_rows.saturating_add(1);
            return None;
        }
        let blanks_above = line.blanks_above.saturating_add(std::mem::take(&mut empty_rows));
        Some(Line { text: &store[range], blanks_above, ..line })
    };
    rows.into_iter().filter_map(line).collect()
}

fn write_pair(store: &mut String, entry: &str, clue: &str) {
    store.push_str(&whole(entry));
    if !clue.is_empty() {
        let _ = write!(store, "|{clue}");
    }
}

fn write_cells(store: &mut String, cells: &[Cow<str>]) {
    let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).map(|it| whole(it)).collect();
    store.push_str(&filled.join("\t"));
}

/// A cell's own commas are punctuation, which quotes tell the later steps.
fn whole(cell: &str) -> String {
    let cell = cell.replace('\t', " ");
    if cell.contains([',', ';']) && !cell.contains('|') { csv::quote(&cell).into() } else { cell }
}

fn owned(cells: Vec<Cow<str>>) -> Vec<String> {
    cells.into_iter().map(Cow::into_owned).collect()
}

/// Excel's `sep=;` line.
fn take_declared_separator(lines: &mut Vec<Line>) -> Option<char> {
    let separator = match lines.first()?.text.trim_matches('"').strip_prefix("sep=")? {
        "," => ',',
        ";" => ';',
        "" => '\t',
        _ => return None,
    };
    lines.remove(0);
    Some(separator)
}

/// The separator that fits most rows: a tab, unless it is a comma or a semicolon.
fn best_separator(lines: &[Line], is_csv: bool) -> char {
    let rows: Vec<_> = rows(sample(lines)).map(|(_, row)| outside_quotes(&row)).collect();
    let count = |has_it: &dyn Fn(&str) -> bool| rows.iter().filter(|row| has_it(row)).count();
    let tight = |separator| count(&|row| has_tight(row, separator));
    let any = |separator| count(&|row| row.contains(separator));
    let best = if (tight(','), any(',')) > (tight(';'), any(';')) { ',' } else { ';' };
    let fits = if is_csv {
        tight(best) > 0 || 2 * any(best) > rows.len()
    } else {
        2 * count(&|row| has_tight(row, ',') || has_tight(row, ';')) > rows.len()
    };
    if fits { best } else { '\t' }
}

/// What stands before the clue of `row`, with each quoted stretch cut down to a quote.
fn outside_quotes(row: &str) -> String {
    let outside = row.split('"').step_by(2).collect::<Vec<_>>().join("\"");
    outside.trim_start().split(['|', '\t']).next().unwrap_or_default().to_owned()
}

/// Whether `row` has `separator` with no space after it, other than in a number like 1,000.
fn has_tight(row: &str, separator: char) -> bool {
    row.match_indices(separator).any(|(at, _)| {
        let (before, after) = (&row[..at], &row[at + 1..]);
        let groups_digits = before.ends_with(|c: char| c.is_ascii_digit())
            && after.bytes().take_while(u8::is_ascii_digit).count() == 3;
        !after.starts_with(' ') && !groups_digits
    })
}

/// Joins the lines that a quoted cell runs over.
fn rows<'a, 'b>(mut lines: &'b [Line<'a>]) -> impl Iterator<Item = (Line<'a>, Cow<'a, str>)> + 'b {
    let is_unpaired = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let opens_cell = |text: &str| {
        text.rsplit('"').skip(1).any(|it| it.is_empty() || it.ends_with([',', ';', '\t']))
    };
    let closes_cell = |text: &str| {
        text.split('"').skip(1).any(|it| it.is_empty() || it.starts_with([',', ';', '\t']))
    };
    std::iter::from_fn(move || {
        let first = *lines.first()?;
        let last = (is_unpaired(&first) && opens_cell(first.text))
            .then(|| lines.iter().take(TALLEST_ROW).skip(1).position(is_unpaired))
            .flatten()
            .filter(|&at| closes_cell(lines[at + 1].text));
        let row;
        (row, lines) = lines.split_at(last.map_or(1, |at| at + 2));
        Some(match row {
            [_] => (first, first.text.into()),
            _ => (first, row.iter().map(|line| line.text).collect::<Vec<_>>().join(" ").into()),
        })
    })
}

/// The first column that is not mostly numbers, or empty.
fn first_column_of_words(rows: &[Vec<String>]) -> usize {
    let has_words = |&column: &usize| {
        let cells = rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let (words, numbers): (Vec<_>, Vec<_>) =
            cells.partition(|it| it.contains(char::is_alphabetic));
        words.len() > numbers.len()
    };
    (0..rows.iter().map(Vec::len).max().unwrap_or(0).min(100)).find(has_words).unwrap_or(0)
}
