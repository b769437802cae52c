//! Puts a document together from text, and from the ends of paragraphs, cells, rows and tables.

use std::mem::take;

use super::{Block, Document, Paragraph, Role, Row, Table};
use crate::formats::csv::MOST_COLUMNS;
use crate::formats::notes::Mistake;
use crate::formats::text;

/// Repeated cells and shared strings can make far more of a file than it holds.
const MOST_PIECES: usize = 1_000_000;
const MOST_TEXT_MIB: usize = 32;
const DEEPEST_TABLE: usize = 16;

#[derive(Default)]
pub struct Builder {
    /// The line that the next paragraph or row is on, less one.
    pub lines_before: usize,
    blocks: Vec<Block>,
    text: String,
    tables: Vec<OpenTable>,
    pieces: usize,
    bytes: usize,
}

type Cell = Vec<(Role, String)>;

#[derive(Default)]
struct OpenTable {
    rows: Vec<(usize, Vec<Cell>)>,
    row: Vec<Cell>,
    cell: Cell,
    /// They are added only if a filled one follows.
    empty_cells: usize,
    starts_empty: bool,
}

impl Builder {
    /// A line feed is a line break within the paragraph.
    pub fn text(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn end_paragraph(&mut self, role: Role) -> Result<(), Mistake> {
        let text = text::tidy(text::composed(take(&mut self.text).into())).into_owned();
        if role == Role::ListItem && self.tables.is_empty() {
            // The lines under a list item's first say what it means.
            return self.add(role, &text.trim().replacen('\n', "\t", 1).replace('\n', " "));
        }
        text.split('\n').try_for_each(|line| self.add(role, line))
    }

    fn add(&mut self, role: Role, text: &str) -> Result<(), Mistake> {
        let text = text.trim();
        self.lines_before += usize::from(self.tables.is_empty());
        if !text.is_empty() {
            self.count(1, text.len())?;
            let (line, text) = (self.lines_before, text.to_owned());
            match self.tables.last_mut() {
                Some(table) => table.cell.push((role, text)),
                None => self.blocks.push(Block::Paragraph(Paragraph { line, role, text })),
            }
        }
        Ok(())
    }

    fn count(&mut self, pieces: usize, bytes: usize) -> Result<(), Mistake> {
        self.pieces = self.pieces.saturating_add(pieces);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.pieces > MOST_PIECES || self.bytes > MOST_TEXT_MIB << 20 {
            let limits =
                format!("{MOST_PIECES} paragraphs and cells, or {MOST_TEXT_MIB} MiB of text");
            return Err(Mistake::new(format!("it is too large, over {limits}")));
        }
        Ok(())
    }

    pub fn is_in_table(&self) -> bool {
        !self.tables.is_empty()
    }

    pub fn start_table(&mut self) -> Result<(), Mistake> {
        if self.tables.len() == DEEPEST_TABLE {
            return Err(Mistake::new(format!(
                "it has tables in tables, over {DEEPEST_TABLE} deep"
            )));
        }
        self.tables.push(OpenTable::default());
        Ok(())
    }

    /// A filled cell stands `times` over. One that spans columns is followed by empty ones.
    pub fn end_cell(&mut self, times: usize) -> Result<(), Mistake> {
        self.end_paragraph(Role::Loose)?;
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let cell = take(&mut table.cell);
        if cell.is_empty() {
            table.empty_cells = table.empty_cells.saturating_add(times);
            return Ok(());
        }
        let gap = take(&mut table.empty_cells).min(MOST_COLUMNS.saturating_sub(table.row.len()));
        let copies = times.clamp(1, MOST_COLUMNS) - 1;
        let (pieces, bytes) = (cell.len(), cell.iter().map(|(_, text)| text.len()).sum::<usize>());
        self.count(gap / 2 + copies * pieces, copies * bytes)?;
        if let Some(table) = self.tables.last_mut() {
            table.row.extend(std::iter::repeat_n(Cell::new(), gap));
            table.row.extend(std::iter::repeat_n(cell, 1 + copies));
        }
        Ok(())
    }

    pub fn end_row(&mut self) {
        let Some(table) = self.tables.last_mut() else { return };
        self.lines_before += 1;
        table.empty_cells = 0;
        table.starts_empty |= table.rows.is_empty() && table.row.is_empty();
        if !table.row.is_empty() {
            table.rows.push((self.lines_before, take(&mut table.row)));
        }
    }

    /// `states_header` if the first row is a header, which may have been an empty one.
    pub fn end_table(&mut self, states_header: bool) {
        let Some(OpenTable { rows, starts_empty, .. }) = self.tables.pop() else { return };
        let has_header = states_header && !starts_empty;
        if is_only_layout(&rows) {
            for (line, cells) in rows {
                self.blocks.extend(cells.into_iter().flat_map(|cell| as_list(cell, line)));
            }
        } else if !rows.is_empty() {
            let joined = |cell: Cell| cell.into_iter().map(|it| it.1).collect::<Vec<_>>().join(" ");
            let row = |(line, cells): (usize, Vec<Cell>)| Row {
                line,
                cells: cells.into_iter().map(joined).collect(),
            };
            self.blocks.push(Block::Table(Table {
                rows: rows.into_iter().map(row).collect(),
                has_header,
            }));
        }
    }

    pub fn finish(mut self) -> Result<Document, Mistake> {
        self.end_paragraph(Role::Loose)?;
        while self.is_in_table() {
            self.end_cell(1)?;
            self.end_row();
            self.end_table(false);
        }
        Ok(Document { title: None, blocks: self.blocks })
    }
}

/// A worksheet often has a table only to set lists side by side, each in a cell.
fn is_only_layout(rows: &[(usize, Vec<Cell>)]) -> bool {
    let cells = || rows.iter().flat_map(|(_, cells)| cells).filter(|cell| !cell.is_empty());
    let is_brief =
        |(role, text): &(Role, String)| *role == Role::ListItem || text.split(' ').count() <= 2;
    let is_list = |cell: &&Cell| {
        cell.len() >= 3 && 2 * cell.iter().filter(|it| is_brief(it)).count() > cell.len()
    };
    let starts_rows =
        rows.iter().any(|(_, cells)| cells.first().is_some_and(|first| is_list(&first)));
    (starts_rows || rows.len() == 1)
        && 3 * cells().filter(is_list).count() >= cells().count().max(1)
}

/// A cell of one paragraph, among those that hold lists, heads one of them.
fn as_list(cell: Cell, line: usize) -> impl Iterator<Item = Block> {
    let states_items = cell.iter().any(|(role, _)| *role == Role::ListItem);
    let unstated = match cell.len() {
        _ if states_items => Role::Loose,
        1 => Role::Heading,
        _ => Role::ListItem,
    };
    cell.into_iter().map(move |(role, text)| {
        Block::Paragraph(Paragraph {
            line,
            role: if role == Role::Loose { unstated } else { role },
            text,
        })
    })
}
