//! Turns a spreadsheet into plain lines, of the cells that matter.

use std::borrow::Cow;

use super::header::{self, Header};
use super::lines::{Line, most, sample};
use super::rows::{best_separator, rows, take_declared_separator};
use crate::formats::csv::{self, MOST_COLUMNS, Splitter};
use crate::formats::notes::{Finding, Notes};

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
    let top: Vec<_> = rows(sample(&lines))
        .map(|(_, row)| splitter.cells(&row).take(MOST_COLUMNS).map(Cow::into_owned).collect())
        .collect();
    let header = header::find(&top);
    let is_tabbed = || most(&lines, |line| line.text.trim_start().contains('\t'));
    if !is_sheet && separator == '\t' && !(header.is_some() && is_tabbed()) {
        return lines;
    }
    if !is_sheet && header.is_none() {
        lines[0].note(Finding::Spreadsheet { separator }, notes);
    }

    let table = Table::new(&top, header, separator);
    // What becomes of each line is kept beside it, since a copy of them all would be large.
    let (mut flat, mut empty_rows) = (Vec::new(), 0u8);
    for (at, (line, row)) in rows(&lines).enumerate() {
        let is_kept = |(at, cell): &(usize, Cow<str>)| *at < MOST_COLUMNS || !cell.is_empty();
        let cells: Vec<_> =
            splitter.cells(&row).enumerate().filter(is_kept).map(|it| it.1).collect();
        if cells.iter().all(|cell| cell.is_empty()) {
            empty_rows = empty_rows.saturating_add(1);
        } else if let Err(finding) = table.write_row(store, at, cells) {
            line.note(finding, notes);
        } else {
            let blanks_above = line.blanks_above.saturating_add(std::mem::take(&mut empty_rows));
            flat.push((line.number, blanks_above, store.len() as u32));
        }
    }
    let (store, mut flat, mut start) = (store.as_str(), flat.into_iter().peekable(), 0);
    lines.retain_mut(|line| {
        let Some((_, blanks_above, end)) = flat.next_if(|it| it.0 == line.number) else {
            return false;
        };
        let text = &store[std::mem::replace(&mut start, end as usize)..end as usize];
        *line = Line { text, blanks_above, ..*line };
        true
    });
    lines
}

/// Which cells of a row matter.
enum Table<'a> {
    Headed { header: Header, names: &'a [String], is_tabbed: bool },
    Bare { first_column: usize, has_one_clue: bool },
}

impl<'a> Table<'a> {
    fn new(top: &'a [Vec<String>], header: Option<Header>, separator: char) -> Self {
        if let Some(header) = header {
            return Self::Headed { names: &top[header.row], header, is_tabbed: separator == '\t' };
        }
        let first_column = first_column_of_words(top);
        let is_pair =
            |row: &Vec<String>| row.len() == first_column + 2 && !row[first_column].is_empty();
        Self::Bare { first_column, has_one_clue: most(top, is_pair) }
    }

    /// Adds row `at` to `store` as a line, or says what it is instead.
    fn write_row(
        &self,
        store: &mut String,
        at: usize,
        mut cells: Vec<Cow<str>>,
    ) -> Result<(), Finding> {
        let start = store.len();
        match *self {
            Self::Headed { ref header, .. } if at < header.row => {}
            Self::Headed { names, .. } if cells.iter().take(MOST_COLUMNS).eq(names) => {
                return Err(Finding::HeaderRow);
            }
            Self::Headed { ref header, names, is_tabbed } => {
                // Typed columns are often lined up with extra tabs.
                if is_tabbed && cells.len() > names.len() {
                    cells.retain(|cell| !cell.is_empty());
                }
                let cell = |at: Option<usize>| at.and_then(|at| cells.get(at)).map_or("", |it| it);
                write_pair(store, cell(Some(header.entry)), cell(header.clue));
            }
            Self::Bare { first_column, has_one_clue } => {
                match cells.get(first_column..).unwrap_or_default() {
                    [entry, clue] if has_one_clue => write_pair(store, entry, clue),
                    cells => write_cells(store, cells),
                }
            }
        }
        // A row with nothing in the columns that matter is a title.
        if store.len() == start { Err(Finding::Heading) } else { Ok(()) }
    }
}

fn write_pair(store: &mut String, entry: &str, clue: &str) {
    store.push_str(&whole(entry));
    if !clue.is_empty() {
        store.extend(["|", clue]);
    }
}

fn write_cells(store: &mut String, cells: &[Cow<str>]) {
    for (at, cell) in cells.iter().filter(|cell| !cell.is_empty()).enumerate() {
        store.extend([if at > 0 { "\t" } else { "" }, &whole(cell)]);
    }
}

/// A cell's own commas are punctuation, which quotes tell the later steps.
fn whole(cell: &str) -> String {
    let cell = cell.replace('\t', " ");
    if cell.contains([',', ';']) && !cell.contains('|') { csv::quote(&cell).into() } else { cell }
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
