//! Reads a table by its columns. A cell is taken as it is, and never guessed at again.

mod contents;
mod header;
mod html;
mod plan;
mod rows;

use std::borrow::Cow;

use super::items::{Columns, Gatherer, Use};
use super::lines::{SAMPLE, most};
use super::prose::{is_about_list, is_label};
use crate::formats::csv::MOST_COLUMNS;
use crate::formats::notes::{Finding, Mistake};
use contents::{Column, Holds};
pub use header::{Name, is_section};
use rows::RowReader;

type Cells<'a> = Vec<Cow<'a, str>>;
/// Its line, and its cells.
pub type Row<'a> = (usize, Cells<'a>);

/// The first rows of a table, from which its habits are told.
pub struct Top {
    rows: Vec<Row<'static>>,
    /// Its place in `rows`.
    header: Option<usize>,
    has_html: bool,
}

fn filled<'a>(cells: &'a [Cow<str>]) -> impl Iterator<Item = &'a str> {
    cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
}

fn cell<'a>(cells: &'a [Cow<str>], at: usize) -> &'a str {
    cells.get(at).map_or("", |cell| cell)
}

fn without_html(cells: &mut [Cow<str>]) {
    for cell in cells {
        if let Cow::Owned(text) = html::text_of(cell) {
            *cell = text.into();
        }
    }
}

impl Top {
    pub fn of<'a>(rows: impl Iterator<Item = Row<'a>>, has_header: bool) -> Self {
        let owned = |cells: Cells| {
            cells.iter().take(MOST_COLUMNS).map(|it| it.to_string().into()).collect()
        };
        let rows = rows.filter(|(_, cells)| filled(cells).next().is_some()).take(SAMPLE);
        let mut rows: Vec<Row> = rows.map(|(line, cells)| (line, owned(cells))).collect();
        let has_html = rows.iter().any(|(_, cells)| filled(cells).any(html::is_in));
        if has_html {
            rows.iter_mut().for_each(|(_, cells)| without_html(cells));
        }
        Self { header: if has_header { Some(0) } else { header::find(&rows) }, rows, has_html }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// If not, it is only a list that was typed into a table.
    pub fn has_columns(&self) -> bool {
        self.has_header()
            || self.has_html
            || self.rows.iter().any(|(_, cells)| filled(cells).nth(1).is_some())
    }

    /// For a line that starts as a comment or a directive does. `# ant,small` has been commented out.
    pub fn takes_for_a_row(&self, line: usize, cells: &[Cow<str>]) -> bool {
        let Some((header_line, names)) = self.header.map(|at| &self.rows[at]) else { return false };
        let starts_with_clue = Name::of(&names[0]) == Some(Name::Clue);
        line > *header_line
            && filled(cells).nth(1).is_some()
            && (starts_with_clue || !cells[0].starts_with("# "))
    }

    /// How many rows stand above the words.
    fn rows_above(&self) -> usize {
        let is_alone = |(_, cells): &Row| filled(cells).count() == 1;
        let is_title = |pair: &[Row]| {
            let text = filled(&pair[0].1).next().unwrap_or_default();
            let is_set_off = pair[1].0 > pair[0].0 + 1;
            let is_like_one = text.contains(' ') && !text.starts_with(char::is_lowercase);
            is_alone(&pair[0])
                && (is_label(text)
                    || (is_like_one
                        && (is_set_off || text.contains(char::is_numeric) || is_about_list(text))))
        };
        match self.header {
            Some(at) => at + 1,
            None if most(&self.rows, is_alone) => 0,
            None => self.rows.windows(2).take_while(|pair| is_title(pair)).count(),
        }
    }
}

pub fn read<'a>(
    top: &Top,
    rows: impl Iterator<Item = Row<'a>>,
    out: &mut Gatherer,
) -> Result<(), Mistake> {
    let (above, body) = top.rows.split_at(top.rows_above());
    let header = top.header.map(|at| top.rows[at].1.iter().map(|cell| &**cell).collect::<Vec<_>>());
    let width = top.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let column = |at| {
        Column(body.iter().map(|(_, cells)| cell(cells, at)).filter(|it| !it.is_empty()).collect())
    };
    let columns: Vec<_> = (0..width).map(column).collect();
    let guess = || plan::uses(header.as_deref(), &columns, out.holds_phrases());
    let uses = out.chosen.map_or_else(guess, |chosen| vec![chosen]);
    describe(&columns, header.as_deref(), uses[0], body, out);

    let reader = RowReader {
        header: top.header.map(|at| &top.rows[at].1[..]),
        last_line_above: above.last().map_or(0, |(line, _)| *line),
        uses,
        is_numbered: columns.iter().map(Column::is_numbered).collect(),
        is_counter: columns.iter().map(|it| it.holds() == Holds::Numbers).collect(),
    };
    for (line, mut cells) in rows {
        if top.has_html {
            without_html(&mut cells);
        }
        reader.read(line, &cells, out)?;
    }
    Ok(())
}

/// Says which columns were taken where that was a guess, and keeps them for the preview.
fn describe(
    columns: &[Column],
    header: Option<&[&str]>,
    used: Use,
    body: &[Row],
    out: &mut Gatherer,
) {
    let name = |(at, column): (usize, &Column)| {
        let heading = header.and_then(|cells| cells.get(at)).filter(|it| !it.is_empty());
        Some((at, heading.unwrap_or(column.0.first()?).to_string()))
    };
    let filled_columns: Vec<_> = columns.iter().enumerate().filter_map(name).collect();
    let is_named = |at: usize| header.and_then(|cells| Name::of(cells.get(at)?)).is_some();
    let guess = match used {
        Use::EveryCell => Some(Finding::SeveralEntries),
        Use::Pair { entry, clue } => {
            let is_plain = filled_columns.iter().map(|it| it.0).eq([entry].into_iter().chain(clue));
            (!is_plain && !is_named(entry))
                .then(|| Finding::Columns { entry: entry + 1, clue: clue.map(|at| at + 1) })
        }
    };
    if let (Some(guess), Some((line, cells))) = (guess, body.first()) {
        out.notes.add(*line, guess, &filled(cells).collect::<Vec<_>>().join(" "));
    }
    out.columns.get_or_insert(Columns { filled: filled_columns, used });
}
