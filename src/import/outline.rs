//! Cuts a document or plain text into pieces: headings, passages of lines, and tables.

use std::mem::take;

use super::document::{Block, Document, Paragraph, Role, Table};
use super::prose::Passage;
use super::table;
use crate::formats::notes::{Doubt, Finding};
use crate::formats::word_list::items::Item;
use crate::formats::word_list::layout::Splitting;
use crate::formats::word_list::lines::{Marker, TextLine, is_label, is_single_word, lines};
use crate::formats::word_list::separator::{Declarations, Extension};
use crate::formats::word_list::sink::ItemSink;

pub enum Piece<'a> {
    /// The start of a spreadsheet's sheet, with the sheet's name.
    Sheet(String),
    Heading(Item<'a>),
    LeftOut(Item<'a>),
    Lines(Passage<'a>),
    Table(Table<'a>),
}

/// `file_name` must be in lower case.
pub fn of_text<'a>(file_name: &str, text: &'a str, out: &mut ItemSink) -> Vec<Piece<'a>> {
    let is_named =
        |extension: &(&str, _)| file_name.trim_end_matches(".txt").ends_with(extension.0);
    let extension = [(".csv", Extension::Csv), (".tsv", Extension::Tsv)].into_iter().find(is_named);
    let mut outline = Outline { pieces: Vec::new(), out };
    outline.add_lines(lines(text), Declarations::in_text(text), extension.map(|it| it.1));
    outline.pieces
}

pub fn of_document<'a>(document: &'a mut Document, out: &mut ItemSink) -> Vec<Piece<'a>> {
    join_clues_to_their_items(&mut document.blocks);
    find_bold_headings(&mut document.blocks);
    let is_only_block = document.blocks.len() == 1;
    let (mut outline, mut lines) = (Outline { pieces: Vec::new(), out }, Vec::<TextLine>::new());
    for block in &mut document.blocks {
        if matches!(
            block,
            Block::Table(_) | Block::Paragraph(Paragraph { role: Role::Heading, .. })
        ) {
            outline.add_lines(take(&mut lines).into_iter(), Declarations::default(), None);
        }
        match block {
            Block::Table(table) if !is_only_block && is_title_or_form(table) => {
                outline.leave_out(table)
            }
            Block::Table(table) => outline.add_table(table),
            Block::Paragraph(Paragraph { line, role: Role::Heading, text, .. }) => {
                outline.add_heading(TextLine::new(*line, text))
            }
            Block::Paragraph(Paragraph { line, role, text, .. }) => {
                let marker = if role.is_list_item() { Marker::FromDocument } else { Marker::None };
                lines.push(TextLine { marker, ..line_after(lines.last(), *line, text) })
            }
        }
    }
    outline.add_lines(lines.into_iter(), Declarations::default(), None);
    outline.pieces
}

fn line_after<'a>(above: Option<&TextLine>, number: usize, text: &'a str) -> TextLine<'a> {
    let blanks = above.map_or(0, |above| number.saturating_sub(above.number() + 1));
    TextLine { blanks_above: blanks.min(9) as u8, ..TextLine::new(number, text) }
}

/// Makes a heading of a bold, capitalised line above a table, a list or some plain lines.
fn find_bold_headings(blocks: &mut [Block]) {
    for at in 0..blocks.len() {
        let is_plain = |at| matches!(blocks.get(at), Some(Block::Paragraph(it)) if !it.is_bold);
        let heads_lines = is_plain(at + 1) && is_plain(at + 2);
        let heads_list = blocks
            .get(at + 1)
            .is_some_and(|it| !matches!(it, Block::Paragraph(it) if !it.role.is_list_item()));
        if let Block::Paragraph(Paragraph { role: role @ Role::Loose, is_bold: true, text, .. }) =
            &mut blocks[at]
            && text.starts_with(char::is_uppercase)
            && (heads_list || (heads_lines && !is_single_word(text)))
        {
            *role = Role::Heading;
        }
    }
}

/// The sub-items of a list item become its clue. If they look like a list of words themselves, as
/// under `Animals`, the item is taken for their heading instead.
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

/// Whether `table` is only a box around the title, or one for the pupil's name and the date.
fn is_title_or_form(table: &Table) -> bool {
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
    out: &'o mut ItemSink<'g>,
}

impl<'a> Outline<'a, '_, '_> {
    /// Adds `lines` as a table if they have separators, as CSV does, and otherwise as a passage.
    fn add_lines(
        &mut self,
        lines: impl Iterator<Item = TextLine<'a>> + Clone,
        declared: Declarations,
        extension: Option<Extension>,
    ) {
        let Some(mut table) = table::in_lines(lines.clone(), declared, extension, self.out) else {
            return self.add_passage(lines, Splitting::IfObvious);
        };
        if table::has_columns(&table) {
            self.take_out_ignored(&mut table, Finding::UnusedColumn);
            return self.pieces.push(Piece::Table(table));
        }
        let mut lines = self.out.content_lines(lines.filter_map(table::only_cell));
        if table::heads_one_column(&table) && !lines.is_empty() {
            self.add_heading(lines.remove(0));
        }
        self.add_passage(lines.into_iter(), Splitting::Never);
    }

    fn add_heading(&mut self, line: TextLine<'a>) {
        self.pieces.push(Piece::Heading(Item::left_out(
            line.number(),
            line.text,
            Finding::Heading,
        )));
    }

    fn leave_out(&mut self, table: &Table) {
        for row in &table.rows {
            let item =
                Item::left_out(row.line, row.cells.join(" ").trim().to_owned(), Finding::NotInList);
            let is_form = row.cells.iter().any(|it| is_label(it));
            self.pieces
                .push(Piece::LeftOut(item.in_doubt((!is_form).then_some(Doubt::MayBeEntry))));
        }
    }

    fn add_passage(&mut self, lines: impl Iterator<Item = TextLine<'a>>, splitting: Splitting) {
        let lines = self.out.content_lines(lines);
        if !lines.is_empty() {
            self.pieces.push(Piece::Lines(Passage::new(lines, splitting, self.out.notes)));
        }
    }

    fn add_table(&mut self, table: &'a mut Table<'static>) {
        if let Some(name) = table.sheet.clone() {
            self.pieces.push(Piece::Sheet(name));
        }
        self.take_out_ignored(table, Finding::Hidden);
        if table::has_columns(table) {
            return self.pieces.push(Piece::Table(take(table)));
        }
        // One column is a list, perhaps with a title and numbers.
        let (mut lines, table): (Vec<TextLine>, &'a Table) = (Vec::new(), table);
        for row in &table.rows {
            for text in row.cells.iter().flat_map(|cell| cell.lines()) {
                lines.push(line_after(lines.last(), row.line, text));
            }
        }
        if table::heads_one_column(table) {
            self.add_heading(lines.remove(0));
        }
        self.add_passage(lines.into_iter(), Splitting::Never);
    }

    /// Takes out the hidden columns, for the reason `why`, and then the comments and directives.
    fn take_out_ignored(&mut self, table: &mut Table, why: Finding) {
        for &at in &table.hidden_columns {
            self.pieces
                .extend(table::column_left_out(&table.rows, at, why.clone()).map(Piece::LeftOut));
            for cell in table.rows.iter_mut().filter_map(|row| row.cells.get_mut(at)) {
                *cell = "".into();
            }
        }
        table::take_out_non_content(table, self.out);
    }
}
