//! Cuts a document or plain text into pieces: headings, passages of lines, and tables.

use std::mem::take;

use super::document::{Block, Document, Paragraph, Role, Row, Table};
use super::prose::{Passage, Source};
use super::table;
use crate::formats::notes::{Doubt, Finding};
use crate::formats::word_list::items::{Gatherer, Item};
use crate::formats::word_list::lines::{Kind, Line, Marker, is_label, is_single_word, lines};
use crate::formats::word_list::separator::{Declared, Extension};

pub enum Piece<'a> {
    /// Its name.
    Sheet(String),
    Heading(Item<'a>),
    LeftOut(Item<'a>),
    Lines(Passage<'a>),
    Table(Table<'a>),
}

/// `file_name` is in small letters.
pub fn of_text<'a>(file_name: &str, text: &'a str, out: &mut Gatherer) -> Vec<Piece<'a>> {
    let is_named =
        |extension: &(&str, _)| file_name.trim_end_matches(".txt").ends_with(extension.0);
    let extension = [(".csv", Extension::Csv), (".tsv", Extension::Tsv)].into_iter().find(is_named);
    let mut outline = Outline { pieces: Vec::new(), out };
    outline.add_lines(lines(text), Declared::in_text(text), extension.map(|it| it.1));
    outline.pieces
}

pub fn of_document<'a>(document: &'a mut Document, out: &mut Gatherer) -> Vec<Piece<'a>> {
    join_clues_to_their_items(&mut document.blocks);
    let headings: Vec<_> =
        (0..document.blocks.len()).map(|at| heading_at(at, &document.blocks)).collect();
    let is_only_block = document.blocks.len() == 1;
    let (mut outline, mut lines) = (Outline { pieces: Vec::new(), out }, Vec::<Line>::new());
    for (block, heading) in document.blocks.iter_mut().zip(headings) {
        if heading.is_some() || matches!(block, Block::Table(_)) {
            outline.add_lines(take(&mut lines).into_iter(), Declared::default(), None);
        }
        match (block, heading) {
            (Block::Table(table), _) if !is_only_block && is_box(table) => {
                let left_out = table.rows.iter().map(|row| {
                    let text = row.cells.join(" ").trim().to_owned();
                    let doubt = (!row.cells.iter().any(|it| is_label(it))).then_some(Doubt::Entry);
                    Item::left_out(row.line, text, Finding::NotInList).in_doubt(doubt)
                });
                outline.pieces.extend(left_out.map(Piece::LeftOut))
            }
            (Block::Table(table), _) => outline.add_table(table),
            (Block::Paragraph(Paragraph { line, text, .. }), Some(doubt)) => outline.pieces.push(
                Piece::Heading(Item::left_out(*line, &**text, Finding::Heading).in_doubt(doubt)),
            ),
            (Block::Paragraph(Paragraph { line, role, text, .. }), None) => {
                let marker = if role.is_list_item() { Marker::Stated } else { Marker::None };
                lines.push(Line { marker, ..after(lines.last(), *line, text) })
            }
        }
    }
    outline.add_lines(lines.into_iter(), Declared::default(), None);
    outline.pieces
}

fn after<'a>(above: Option<&Line>, number: usize, text: &'a str) -> Line<'a> {
    let blanks = above.map_or(0, |above| number.saturating_sub(above.number() + 1));
    Line { blanks_above: blanks.min(9) as u8, ..Line::new(number, text) }
}

/// Whether the block is a heading, by its style or as a bold line over others, and if that is in doubt.
fn heading_at(at: usize, blocks: &[Block]) -> Option<Option<Doubt>> {
    let Block::Paragraph(paragraph) = &blocks[at] else { return None };
    let is_plain = |at| matches!(blocks.get(at), Some(Block::Paragraph(it)) if !it.is_bold);
    let heads_list = match blocks.get(at + 1) {
        Some(Block::Paragraph(next)) => next.role.is_list_item(),
        table => table.is_some(),
    };
    let stands_out = paragraph.is_bold && paragraph.text.starts_with(char::is_uppercase);
    match paragraph.role {
        Role::Heading => Some(None),
        Role::Loose if stands_out && heads_list => Some(None),
        Role::Loose if stands_out && is_plain(at + 1) && is_plain(at + 2) => {
            Some(is_single_word(&paragraph.text).then_some(Doubt::Entry))
        }
        _ => None,
    }
}

/// The items under an item say what it means, unless they are several words. Then it heads them.
fn join_clues_to_their_items(blocks: &mut Vec<Block>) {
    let depth = |block: &Block| match block {
        Block::Paragraph(Paragraph { role: Role::ListItem(depth), .. }) => Some(*depth),
        _ => None,
    };
    let mut rest = take(blocks).into_iter();
    while let Some(mut block) = rest.next() {
        let is_under = |it: &&Block| depth(&block).is_some() && depth(it) > depth(&block);
        let under: Vec<_> = (rest.as_slice().iter().take_while(is_under))
            .filter_map(|it| {
                if let Block::Paragraph(it) = it { Some((it.role, &*it.text)) } else { None }
            })
            .collect();
        let brief = under
            .iter()
            .filter(|(_, text)| is_single_word(text) || text.contains(['\t', '–', '=']))
            .count();
        if let (Block::Paragraph(item), [(first_role, _), ..]) = (&mut block, &under[..]) {
            let is_flat = under.iter().all(|(role, _)| role == first_role);
            if is_flat && !is_label(&item.text) && (under.len() == 1 || 2 * brief <= under.len()) {
                let texts: Vec<_> = under.iter().map(|(_, text)| text.replace('\t', " ")).collect();
                item.text += if item.text.contains('\t') { "; " } else { "\t" };
                item.text += &texts.join("; ");
                rest.nth(texts.len() - 1);
            } else if !item.text.starts_with(char::is_lowercase) {
                item.role = Role::Loose;
            }
        }
        blocks.push(block);
    }
}

/// A box around the title, or one for the pupil's name and the date.
fn is_box(table: &Table) -> bool {
    let cells = || table.rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
    let is_small = cells().count() <= if table.rows.len() == 1 { 3 } else { 2 };
    let is_form = table.rows.len() <= 4
        && table.rows.iter().all(|row| row.cells.iter().any(|it| is_label(it)));
    table.sheet.is_none()
        && !cells().any(|cell| cell.starts_with(char::is_lowercase) || cell.lines().count() > 2)
        && (is_small || is_form)
}

struct Outline<'a, 'o, 'g> {
    pieces: Vec<Piece<'a>>,
    out: &'o mut Gatherer<'g>,
}

impl<'a> Outline<'a, '_, '_> {
    /// Typed lines may be a table too.
    fn add_lines(
        &mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
        declared: Declared,
        extension: Option<Extension>,
    ) {
        let Some(mut table) = table::in_lines(lines.clone(), declared, extension, self.out) else {
            return self.add_passage(lines, Source::Lines);
        };
        let is_content = |row: &&Row| Line::new(0, &row.cells[0]).kind() == Kind::Content;
        if table::has_columns(&table, is_content) {
            table::set_asides_apart(&mut table, self.out);
            self.set_hidden_apart(&mut table, Finding::UnusedColumn);
            table.rows.retain(|row| row.cells.iter().any(|it| !it.is_empty()));
            return self.pieces.push(Piece::Table(table));
        }
        let mut lines = self.out.content_of(lines.filter_map(table::only_cell));
        table.rows.retain(|row| is_content(&row));
        if table::heads_one_column(&table) && !lines.is_empty() {
            self.add_heading(lines.remove(0));
        }
        self.add_passage(lines.into_iter(), Source::Cells);
    }

    fn add_heading(&mut self, line: Line<'a>) {
        self.pieces.push(Piece::Heading(Item::left_out(
            line.number(),
            line.text,
            Finding::Heading,
        )));
    }

    fn add_passage(&mut self, lines: impl Iterator<Item = Line<'a>>, source: Source) {
        let lines = self.out.content_of(lines);
        if !lines.is_empty() {
            self.pieces.push(Piece::Lines(Passage::new(lines, source, self.out.notes)));
        }
    }

    fn add_table(&mut self, table: &'a mut Table<'static>) {
        self.set_hidden_apart(table, Finding::Hidden);
        if let Some(name) = table.sheet.clone() {
            self.pieces.push(Piece::Sheet(name));
        }
        table::set_asides_apart(table, self.out);
        if table::has_columns(table, |_| true) {
            return self.pieces.push(Piece::Table(take(table)));
        }
        // One column is a list, perhaps with a title and numbers.
        let (mut lines, table): (Vec<Line>, &'a Table) = (Vec::new(), table);
        for row in &table.rows {
            for text in row.cells.iter().flat_map(|cell| cell.lines()) {
                lines.push(after(lines.last(), row.line, text));
            }
        }
        if table::heads_one_column(table) {
            self.add_heading(lines.remove(0));
        }
        self.add_passage(lines.into_iter(), Source::Cells);
    }

    fn set_hidden_apart(&mut self, table: &mut Table, why: Finding) {
        for &at in &table.hidden_columns {
            self.pieces
                .extend(table::column_left_out(&table.rows, at, why.clone()).map(Piece::LeftOut));
            table
                .rows
                .iter_mut()
                .filter_map(|row| row.cells.get_mut(at))
                .for_each(|it| *it = "".into());
        }
    }
}
