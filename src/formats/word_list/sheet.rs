//! A spreadsheet that was saved under the name of a list, with its cells between commas.

use std::borrow::Cow;

use super::column_names::{CLUE, ENTRY, has_name, is_table_header};
use super::headings::MOST_TITLE_LINES;
use super::items::Item;
use super::lines::{TextLine, most, sample};
use super::markers::without_marker;
use super::separator::{Cells, Declarations, Separator};
use super::sink::ItemSink;
use crate::formats::csv;
use crate::formats::notes::Finding;

/// Where the words and the clues stand, as a header says.
struct SheetHeader {
    line: u32,
    entry: usize,
    clue: Option<usize>,
    /// Most words have a number typed before them.
    is_numbered: bool,
}

/// If `lines` are a table, empties `lines`. With a header, the rows go straight to `out`. Without
/// one, each row is returned as a line with tabs, to be read by the usual rules.
pub fn read<'a>(
    text: &str,
    lines: &mut Vec<TextLine<'a>>,
    out: &mut ItemSink,
) -> Vec<(TextLine<'a>, String)> {
    let declared = Declarations::in_text(text).separator;
    let Some(separator) =
        declared.or_else(|| Separator::of(lines, None)).filter(|_| !lines.is_empty())
    else {
        return vec![];
    };
    let top: Vec<_> = separator.rows(sample(lines)).collect();
    let header = header(&top, &separator);
    match (&header, &separator) {
        (None, Separator::Csv('\t') | Separator::AligningTabs) => return vec![],
        (None, &Separator::Csv(separator)) => {
            out.notes.add(lines[0].number(), Finding::Spreadsheet { separator }, lines[0].text)
        }
        _ => {}
    }
    let lines = std::mem::take(lines);
    let rows = separator.rows(&lines).filter(|(_, cells)| cells.iter().any(|it| !it.is_empty()));
    if let Some(header) = header {
        rows.for_each(|(line, cells)| out.add(header.item(&line, &cells)));
        return vec![];
    }
    let has_words =
        |&at: &usize| most(&top, |(_, cells)| cell(cells, at).contains(char::is_alphabetic));
    let first = (0..csv::MOST_COLUMNS).find(has_words).unwrap_or(0);
    rows.map(|(line, cells)| (line, with_tabs(&cells, first))).collect()
}

/// The rows that `read` gave back, or else the `lines` that it left alone.
pub fn as_lines<'a>(lines: Vec<TextLine<'a>>, rows: &'a [(TextLine, String)]) -> Vec<TextLine<'a>> {
    if rows.is_empty() {
        lines
    } else {
        rows.iter().map(|(line, text)| TextLine { text, ..*line }).collect()
    }
}

fn cell<'a>(cells: &'a Cells, at: usize) -> &'a str {
    cells.get(at).map_or("", |cell| cell)
}

/// Joins `cells` with tabs, less any numbers before column `first`. A cell with commas is quoted.
fn with_tabs(cells: &Cells, first: usize) -> String {
    let is_kept = |(at, cell): &(usize, &Cow<str>)| {
        !cell.is_empty() && (*at >= first || cell.contains(char::is_alphabetic))
    };
    let whole = |cell: &str| match cell.contains([',', ';']) && !cell.contains('|') {
        true => csv::quote(cell).replace(['\t', '\n'], " "),
        false => cell.replace(['\t', '\n'], " "),
    };
    let kept = cells.iter().enumerate().filter(is_kept);
    kept.map(|(_, cell)| whole(cell)).collect::<Vec<_>>().join("\t")
}

/// The first row of several cells, if it is a header such as `Word,Clue`, `No,Word` or
/// `Topic,Word`. With tabs a rarer name needs capitals, since `front<tab>back` may be an entry.
fn header(top: &[(TextLine, Cells)], separator: &Separator) -> Option<SheetHeader> {
    let is_settled =
        |cells: &Cells| matches!(&cells[..], [one, other] if is_table_header(one, other));
    let is_wide = |cells: &Cells| cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    // A title with a comma may stand above it.
    let under_title = |(_, cells): &(TextLine, Cells)| {
        is_settled(cells) && cells[0].starts_with(char::is_uppercase)
    };
    let place = top.iter().take(MOST_TITLE_LINES + 1).position(under_title);
    let place = place.or_else(|| top.iter().position(|(_, cells)| is_wide(cells)))?;
    let ((line, cells), below) = (&top[place], &top[place + 1..]);
    let (clue, is_settled) = (cells.iter().position(|it| has_name(it, CLUE)), is_settled(cells));
    let entry = cells.iter().position(|it| has_name(it, ENTRY) && !has_name(it, CLUE));
    let entry = entry.or(is_settled.then_some(0))?;
    let names_numbers = ["#", "No", "No.", "Nr", "Nr.", "Number", "ID"].contains(&cell(cells, 0));
    let is_tabbed = matches!(separator, Separator::Csv('\t') | Separator::AligningTabs);
    let is_bare = |at: usize| {
        !is_tabbed && !cells[at].contains(' ') || cells[at].starts_with(char::is_uppercase)
    };
    let is_headed = names_numbers || (entry > 0 && cells[entry].starts_with(char::is_uppercase));
    (is_settled || (is_bare(entry) && clue.map_or(is_headed, is_bare))).then_some(SheetHeader {
        line: line.number,
        entry,
        is_numbered: most(below, |(_, cells)| without_marker(cell(cells, entry)).is_some()),
        clue: clue.or((entry + 1 < cells.len()).then_some(entry + 1)),
    })
}

impl SheetHeader {
    fn item<'a>(&self, line: &TextLine<'a>, cells: &'a Cells) -> Item<'a> {
        let (entry, clue) = (cell(cells, self.entry), self.clue.map_or("", |at| cell(cells, at)));
        if line.number == self.line {
            Item::left_out(line.number(), line.text, Finding::HeaderRow)
        } else if line.number < self.line || (entry, clue) == ("", "") {
            Item::left_out(line.number(), line.text, Finding::Heading)
        } else {
            Item::new(
                line.number(),
                without_marker(entry).filter(|_| self.is_numbered).unwrap_or(entry),
                clue,
            )
        }
    }
}
