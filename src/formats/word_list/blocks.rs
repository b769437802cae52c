//! Sends each part of a file down its path: tables by their columns, lines by the file's habits.

use std::borrow::Cow;

use super::delimited::Delimited;
use super::items::Gatherer;
use super::lines::{Kind, Line, Marker, lines, most, words_in};
use super::{prose, table};
use crate::formats::document::{Block, Document, Paragraph, Role, Row, Table};
use crate::formats::notes::{Finding, Mistake};
use crate::rules::entry;

/// After this directive nothing is guessed: each line is an entry, a tab and a clue.
pub const EXACT: &str = "@exact";
/// What a worksheet asks its pupil to fill in.
const FIELDS: [&str; 9] =
    ["name", "date", "class", "score", "teacher", "datum", "klasse", "nom", "nombre"];
const LONG_LINE: usize = 100_000;

pub fn read_text(text: &str, out: &mut Gatherer) -> Result<(), Mistake> {
    let mut opening = lines(text).take_while(|line| line.kind() != Kind::Content);
    if let Some(exact) = opening.find(|line| line.text == EXACT) {
        return read_exactly(text, exact.number, out);
    }
    let (mut content, mut allowance) = (Vec::new(), out.allowance);
    let delimited = Delimited::find(text, out);
    if let Some(delimited) = delimited.as_ref().filter(|it| it.has_columns()) {
        lines(text)
            .filter(|it| it.text.len() > LONG_LINE)
            .try_for_each(|it| allowance.spend(pieces_held(it.text), it.number()))?;
        return delimited.read(text, out);
    }
    for mut line in lines(text) {
        match line.kind() {
            Kind::Comment | Kind::Directive => out.aside(&line)?,
            Kind::Content => {
                line.text = delimited.as_ref().map_or(line.text, |it| it.only_cell(line.text));
                if !line.text.is_empty() {
                    allowance.spend(pieces_held(line.text), line.number())?;
                    content.push(line);
                }
            }
        }
    }
    prose::read(content, out)
}

/// A long line is cut up all at once.
fn pieces_held(line: &str) -> usize {
    if line.len() <= LONG_LINE {
        1
    } else {
        line.split([',', ';', '\t', ' ']).filter(|it| !it.is_empty()).count()
    }
}

fn read_exactly(text: &str, exact_line: u32, out: &mut Gatherer) -> Result<(), Mistake> {
    for line in lines(text) {
        if line.number > exact_line {
            let (entry, clue) = line.text.split_once('\t').unwrap_or((line.text, ""));
            out.entry(line.number(), entry.trim(), clue.trim())?;
        } else if line.number < exact_line {
            out.aside(&line)?;
        }
    }
    Ok(())
}

pub fn read_document(document: Document, out: &mut Gatherer) -> Result<(), Mistake> {
    out.settings.title = document.title;
    let states_its_words = document.blocks.iter().any(|block| match block {
        Block::Paragraph(paragraph) => paragraph.role == Role::ListItem,
        Block::Table(table) => holds_words(table),
    });
    let has_columns = |block: &Block| matches!(block, Block::Table(table) if !is_remarks(table) && table.rows.iter().any(|row| row.cells.len() > 1));
    let has_real_table = document.blocks.iter().any(has_columns);
    let (mut items, mut loose) = (Vec::new(), LooseText::default());
    for block in &document.blocks {
        match block {
            Block::Paragraph(Paragraph { line, role, text }) => {
                let item = |text| Line { marker: Marker::Stated, ..Line::new(*line, text) };
                match role {
                    Role::Heading => out.leave_out(*line, text, "", Finding::Heading)?,
                    Role::ListItem => items.push(item(text)),
                    Role::Loose if !states_its_words => loose.add(*line, text),
                    Role::Loose if Line::new(*line, text).kind() == Kind::Directive => {
                        out.aside(&Line::new(*line, text))?
                    }
                    // Its number may have been typed.
                    Role::Loose => match prose::without_marker(text) {
                        Some(text) => items.push(item(text)),
                        None => out.leave_out(*line, text, "", Finding::NotInList)?,
                    },
                }
            }
            Block::Table(table) if has_real_table && is_remarks(table) => {
                leave_out(table, Finding::NotInList, out)?
            }
            Block::Table(table) if holds_words(table) || document.blocks.len() == 1 => {
                prose::read(std::mem::take(&mut items), out)?;
                read_table(table, out)?;
            }
            Block::Table(table) => leave_out(table, Finding::Heading, out)?,
        }
    }
    prose::read(items, out)?;
    read_text(&loose.text, out)
}

fn leave_out(table: &Table, why: Finding, out: &mut Gatherer) -> Result<(), Mistake> {
    table
        .rows
        .iter()
        .try_for_each(|row| out.leave_out(row.line, row.cells.join(" ").trim(), "", why.clone()))
}

/// A few sentences in one column, as on a sheet of instructions.
fn is_remarks(table: &Table) -> bool {
    let is_alone = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    table.rows.len() < 6
        && table.rows.iter().all(is_alone)
        && most(&table.rows, |row| words_in(&row.cells.concat()) > 2)
}

/// As against a box around the title, or one for the pupil's name and the date.
fn holds_words(table: &Table) -> bool {
    let is_field = |cell: &str| FIELDS.iter().any(|field| cell.eq_ignore_ascii_case(field));
    let is_entry = |cell: &&String| {
        !is_field(cell)
            && !prose::is_label(cell)
            && entry::check(cell) != Err(entry::Flaw::NoLetter)
    };
    let entries = table.rows.iter().flat_map(|row| &row.cells).filter(is_entry).take(3).count();
    entries > 2 || (entries == 2 && table.rows.len() > 1)
}

fn read_table(table: &Table, out: &mut Gatherer) -> Result<(), Mistake> {
    let rows =
        || table.rows.iter().map(|row| (row.line, row.cells.iter().map(Cow::from).collect()));
    let top = table::Top::of(rows(), table.has_header);
    if top.has_columns() {
        return table::read(&top, rows(), out);
    }
    // One column with no header is a list, with a title perhaps, and numbers.
    let mut above = table.rows[0].line;
    let cells = table.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell)));
    let lines = cells.filter(|(_, cell)| !cell.is_empty()).map(|(number, cell)| {
        let blanks = number.saturating_sub(std::mem::replace(&mut above, number) + 1);
        Line { blanks_above: blanks.min(9) as u8, ..Line::new(number, cell) }
    });
    let (content, asides) = lines.partition::<Vec<_>, _>(|line| line.kind() == Kind::Content);
    asides.iter().try_for_each(|line| out.aside(line))?;
    prose::read_cells(content, out)
}

/// Paragraphs as plain text, each on the line of its number.
#[derive(Default)]
struct LooseText {
    text: String,
    line_ends: usize,
}

impl LooseText {
    fn add(&mut self, line: usize, text: &str) {
        let gap = line.saturating_sub(self.line_ends + 1).max(usize::from(!self.text.is_empty()));
        self.text.extend([&"\n".repeat(gap), text]);
        self.line_ends += gap;
    }
}
