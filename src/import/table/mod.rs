//! Reads a table by its columns. A cell is taken as it is.

mod column;
mod header;
mod html;
mod names;
mod plan;
mod typed;

use super::document::{FirstRow, Row, Table};
use super::groups::{Groups, MOST_GROUPS};
use super::pronunciation;
use super::prose::shape::starts_large;
use crate::formats::csv::MOST_COLUMNS;
use crate::formats::notes::{Doubt, Finding};
use crate::formats::word_list::items::{Gatherer, Item};
use crate::formats::word_list::layout::{are_surely_entries, between_commas};
use crate::formats::word_list::lines::{Kind, Line, is_single_word, most, sample};
use crate::formats::word_list::markers::without_marker;
use column::{Column, Holds};
use names::Name;
use plan::{Columns, Use};
pub use typed::{in_lines, only_cell};

fn filled<'a>(row: &'a Row) -> impl Iterator<Item = &'a str> {
    row.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
}

fn cell<'a>(row: &'a Row, at: usize) -> &'a str {
    row.cells.get(at).map_or("", |cell| cell)
}

fn joined(row: &Row, between: &str) -> String {
    filled(row).collect::<Vec<_>>().join(between)
}

pub fn names_columns(cells: &[&str]) -> bool {
    names::name_two_columns(cells.iter().copied())
}

/// If not, it is only a list that was typed into a table.
pub fn has_columns(table: &Table, counts: impl Fn(&&Row) -> bool) -> bool {
    let is_cut = |row: &Row| filled(row).nth(1).is_some();
    table.first_row == FirstRow::WordAndClue || table.rows.iter().filter(counts).any(is_cut)
}

/// Whether the first cell of a single column is its heading.
pub fn heads_one_column(table: &Table) -> bool {
    let [first, rest @ ..] = &table.rows[..] else { return false };
    let (text, is_bold) = (joined(first, " "), |row: &Row| row.stands_out);
    let is_named =
        Name::of(&text) == Some(Name::Entry) && (is_single_word(&text) || starts_large(&text));
    !rest.is_empty()
        && !text.contains('\n')
        && (table.first_row == FirstRow::Header
            || is_named
            || (is_bold(first) && starts_large(&text) && !most(rest, is_bold)))
}

/// Takes out the comments and directives. `#1 fan,keen` is a row, and `# ant,small` has been commented out.
pub fn set_asides_apart(table: &mut Table, out: &mut Gatherer) {
    let header = table.rows.iter().take(3).find(|row| header::is_named(row));
    let clues_come_first = header.is_some_and(|row| Name::of(cell(row, 0)) == Some(Name::Clue));
    let first_line = header.map_or(usize::MAX, |row| row.line);
    table.rows.retain(|row| {
        let Some(first) = filled(row).next() else { return false };
        let is_alone = filled(row).nth(1).is_none();
        let is_row = first == "#"
            || (!is_alone
                && row.line > first_line
                && (clues_come_first || !first.starts_with("# ")));
        let is_aside = Line::new(0, first).kind() != Kind::Content
            && !is_row
            && (is_alone || first.starts_with(['#', '`']) || first.starts_with("@title"));
        if is_aside {
            out.aside(&Line::new(row.line, &joined(row, ", ")));
        }
        !is_aside
    });
}

/// One item stands for the whole column.
pub fn column_left_out(rows: &[Row], at: usize, why: Finding) -> Option<Item<'static>> {
    let first = rows.iter().find(|row| !cell(row, at).is_empty())?;
    let cells: Vec<_> = rows.iter().map(|row| cell(row, at)).filter(|it| !it.is_empty()).collect();
    Some(Item::left_out(first.line, cells.join(", "), why))
}

/// A sheet may hold several tables, one under another, each with its header and perhaps a title.
pub fn read(mut table: Table, out: &mut Groups) {
    // A row of thousands is one long list. Its far cells become the lines of one.
    for row in table.rows.iter_mut().filter(|row| row.cells.len() > MOST_COLUMNS) {
        let far = row.cells.split_off(MOST_COLUMNS - 1).join("\n");
        row.cells.push(far.trim().to_owned().into());
    }
    let rows = &table.rows[..];
    let is_alone = |at: usize| filled(&rows[at]).nth(1).is_none();
    let is_set_off = |at: usize| at > 0 && rows[at].line > rows[at - 1].line + 1;
    let is_title = |at: usize| {
        header::aside(&rows[at], true).is_some()
            || (is_alone(at) && is_set_off(at) && filled(&rows[at]).all(starts_large))
    };
    let first_header = header::find(sample(rows), table.first_row).map(|it| it.at);
    let is_header_again = |&at: &usize| {
        let is_new = || is_set_off(at) || is_title(at - 1);
        first_header.is_some_and(|first| rows[at].cells == rows[first].cells)
            || (filled(&rows[at]).all(starts_large) && is_new() && header::is_named(&rows[at]))
    };
    let later_rows = first_header.map_or(1, |at| at + 2)..rows.len().saturating_sub(1);
    let starts = later_rows
        .filter(is_header_again)
        .take(MOST_GROUPS)
        .map(|at| at - usize::from(is_title(at - 1)));
    let (mut start, mut first_row) = (0, table.first_row);
    for end in starts.filter(|_| table.first_row != FirstRow::WordAndClue).chain([rows.len()]) {
        if end > start {
            read_one(&rows[start..end], std::mem::take(&mut first_row), out);
        }
        start = end;
    }
}

fn read_one(rows: &[Row], first_row: FirstRow, out: &mut Groups) {
    let header = header::find(sample(rows), first_row);
    let (above, body) = rows.split_at(header.map_or(0, |it| it.at + 1));
    let aside = |at: usize| {
        let is_set_off = [at, at + 1]
            .iter()
            .any(|&at| at > 0 && body.get(at).is_some_and(|it| it.line > body[at - 1].line + 1));
        header::aside(&body[at], is_set_off).filter(|_| first_row != FirstRow::WordAndClue)
    };
    let top: Vec<_> =
        (0..sample(body).len()).filter(|&at| aside(at).is_none()).map(|at| &body[at]).collect();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let column =
        |at| Column::new(top.iter().map(|row| cell(row, at)).filter(|it| !it.is_empty()).collect());
    let heading = |at| above.last().map_or("", |row| cell(row, at));
    let columns = Columns {
        columns: (0..width).map(column).collect(),
        headings: (0..width).map(heading).collect(),
    };
    let (mut plans, doubt) = columns.plans();
    let stated = vec![Use { words: 0, clues: Some(1) }];
    if first_row == FirstRow::WordAndClue && width > 1 {
        plans.retain(|it| *it != stated);
        plans.insert(0, stated);
    }
    let way = out.start_part(&plans.iter().map(|it| columns.way(it)).collect::<Vec<_>>());
    let is_guess = way == 0 && first_row != FirstRow::WordAndClue;
    let mut reader = Reader {
        columns: &columns,
        plan: &plans[way],
        above,
        doubt: doubt.filter(|_| is_guess),
        out,
    };

    reader.leave_out_top(header.and_then(|it| it.doubt));
    let mut start = 0;
    for at in 0..body.len() {
        let Some((why, doubt)) = aside(at) else { continue };
        reader.read_section(&body[start..at]);
        start = at + 1;
        let item =
            Item::left_out(body[at].line, joined(&body[at], " "), why.clone()).in_doubt(doubt);
        if why == Finding::Heading { reader.out.heading(item) } else { reader.out.add(item) }
    }
    reader.read_section(&body[start..]);
}

/// Makes items of the rows, once it is known what the columns are for.
struct Reader<'a, 'g> {
    columns: &'a Columns<'a>,
    plan: &'a [Use],
    /// The titles, and then the header.
    above: &'a [Row<'a>],
    /// About the plan. It goes with the first item.
    doubt: Option<Doubt>,
    out: &'a mut Groups<'g>,
}

impl Reader<'_, '_> {
    fn leave_out_top(&mut self, doubt: Option<Doubt>) {
        let Some((header, titles)) = self.above.split_last() else { return };
        for row in titles {
            let item = Item::left_out(row.line, joined(row, " "), Finding::Heading);
            // A sheet's own name is shorter, and is kept.
            if self.out.next_name().is_none_or(str::is_empty) {
                self.out.heading(item)
            } else {
                self.out.add(item)
            }
        }
        let name = self.out.next_name().unwrap_or_default().to_owned();
        self.out.name_next(&name);
        // With its word and its clue apart, since a person may take it in after all.
        let item = match (self.plan, filled(header).count()) {
            (&[Use { words, clues: Some(clues) }], 2)
                if ![words, clues].iter().any(|&at| cell(header, at).is_empty()) =>
            {
                Item::new(header.line, cell(header, words), cell(header, clues))
            }
            _ => Item::new(header.line, joined(header, ", "), ""),
        };
        self.out.add(Item { left_out: Some(Finding::HeaderRow), doubt, ..item });
    }

    fn read_section(&mut self, rows: &[Row]) {
        if rows.is_empty() {
            return;
        }
        let heading = self.out.next_name().unwrap_or_default().to_owned();
        // A few long rows are one list that was wrapped.
        let is_one_list = self.plan.len() == 1
            || (self.above.is_empty()
                && rows.len() <= self.plan.len()
                && self.plan[0].clues.is_none());
        let mut groups = Vec::new();
        for &used in self.plan {
            groups.push(match groups.last() {
                Some(&group) if is_one_list => group,
                _ => self.out.start_group(if is_one_list {
                    heading.clone()
                } else {
                    self.name_of(used, &heading)
                }),
            });
        }
        let lists = || self.plan.iter().copied().zip(groups.iter().copied());
        if self.plan.iter().all(|it| it.clues.is_none()) {
            rows.iter()
                .for_each(|row| lists().for_each(|(used, group)| self.read_row(row, used, group)));
        } else {
            lists().for_each(|(used, group)| {
                rows.iter().for_each(|row| self.read_row(row, used, group))
            });
        }

        let is_used = |at: usize| self.plan.iter().any(|it| it.words == at || it.clues == Some(at));
        for (at, column) in self.columns.columns.iter().enumerate().filter(|(at, _)| !is_used(*at))
        {
            let may_be_words = column.holds != Holds::Numbers
                && column.holds != Holds::Codes
                && self.columns.headings[at].is_empty()
                && !column.repeats();
            if let Some(item) = column_left_out(rows, at, Finding::UnusedColumn) {
                self.out.add(item.in_doubt(may_be_words.then_some(Doubt::Entry)));
            }
        }
    }

    /// The title over a list that has others beside it, or else its column's heading.
    fn name_of(&self, used: Use, heading: &str) -> String {
        let title = self
            .above
            .iter()
            .rev()
            .skip(1)
            .filter(|row| filled(row).nth(1).is_some())
            .map(|row| cell(row, used.words))
            .find(|it| !it.is_empty());
        let column = Some(self.columns.headings[used.words])
            .filter(|it| !it.is_empty() && (used.clues.is_none() || Name::of(it).is_none()));
        title.or(column).unwrap_or(heading).replace('\n', " ")
    }

    fn read_row(&mut self, row: &Row, used: Use, group: usize) {
        let (words, clue) = (cell(row, used.words), used.clues.map_or("", |at| cell(row, at)));
        let is_numbered = self.columns.columns.get(used.words).is_some_and(|it| it.is_numbered);
        let mut add = |word: &str, clue: &str| {
            let word = without_marker(word).filter(|_| is_numbered).unwrap_or(word);
            let item = Item::new(row.line, word, clue).in_doubt(self.doubt.take());
            pronunciation::set_apart(item).for_each(|item| self.out.add_to(group, item));
        };
        // A cell may hold a word on each of its lines, and the next cell their clues.
        match (words.lines().count(), clue.lines().count()) {
            (0, 0) => {}
            (1, 0)
                if words.matches(',').count() > 1
                    && !starts_large(words)
                    && are_surely_entries(&between_commas(words)) =>
            {
                between_commas(words).into_iter().for_each(|word| add(word, ""))
            }
            (lines @ 2.., others) if lines == others => {
                words.lines().zip(clue.lines()).for_each(|(word, clue)| add(word, clue))
            }
            (2.., 0) | (3.., _) => words.lines().for_each(|word| add(word, clue)),
            _ => add(words, clue),
        }
    }
}
