//! Makes items of each row, once it is known what the columns are for.

use std::borrow::Cow;

use super::super::items::{Gatherer, Use};
use super::super::lines::{Kind, Line};
use super::super::prose::{count_of_marker, is_label};
use super::{cell, filled, html, is_section};
use crate::formats::csv::MOST_COLUMNS;
use crate::formats::notes::{Finding, Mistake};

pub struct RowReader<'a> {
    pub header: Option<&'a [Cow<'a, str>]>,
    /// That of the header, or of the title.
    pub last_line_above: usize,
    pub uses: Vec<Use>,
    /// For each column: whether its cells start with their numbers, and whether they are only those.
    pub is_numbered: Vec<bool>,
    pub is_counter: Vec<bool>,
}

impl RowReader<'_> {
    pub fn read(&self, line: usize, cells: &[Cow<str>], out: &mut Gatherer) -> Result<(), Mistake> {
        let Some(first) = filled(cells).next() else { return Ok(()) };
        let is_alone = filled(cells).nth(1).is_none();
        let is_heading =
            is_alone && (is_section(first) || (is_label(first) && self.header.is_none()));
        if is_alone && (first.starts_with("# ") || Line::new(line, first).kind() == Kind::Directive)
        {
            out.aside(&Line::new(line, first))
        } else if self
            .header
            .is_some_and(|names| filled(cells).take(MOST_COLUMNS).eq(filled(names)))
        {
            self.leave_out(line, cells, Finding::HeaderRow, out)
        } else if line <= self.last_line_above || is_heading {
            self.leave_out(line, cells, Finding::Heading, out)
        } else {
            self.uses.iter().try_for_each(|&used| self.take(line, cells, used, out))
        }
    }

    fn take(
        &self,
        line: usize,
        cells: &[Cow<str>],
        used: Use,
        out: &mut Gatherer,
    ) -> Result<(), Mistake> {
        let is_so = |of_columns: &[bool], at: usize| of_columns.get(at) == Some(&true);
        let entry_in = |at| match count_of_marker(cell(cells, at)) {
            Some((_, rest)) if is_so(&self.is_numbered, at) => rest,
            _ => cell(cells, at),
        };
        let Use::Pair { entry, clue } = used else {
            let entries = (0..cells.len()).filter(|&at| !is_so(&self.is_counter, at)).map(entry_in);
            return entries
                .filter(|it| !it.is_empty())
                .try_for_each(|entry| out.entry(line, entry, ""));
        };
        if let Some((word, sentence)) = html::cloze(cell(cells, entry)) {
            return out.entry(line, word, &sentence);
        }
        match (entry_in(entry), clue.map_or("", |at| cell(cells, at))) {
            // A row with nothing in the columns that matter is a title, or only its number.
            ("", "")
                if self.uses.len() > 1
                    || !filled(cells).any(|it| it.contains(char::is_alphabetic)) =>
            {
                Ok(())
            }
            ("", "") => self.leave_out(line, cells, Finding::Heading, out),
            (entry, clue) => out.entry(line, entry, clue),
        }
    }

    /// With its entry and clue apart if it has them, since a person may take it in after all.
    fn leave_out(
        &self,
        line: usize,
        cells: &[Cow<str>],
        why: Finding,
        out: &mut Gatherer,
    ) -> Result<(), Mistake> {
        match self.uses[0] {
            Use::Pair { entry, clue } if !cell(cells, entry).is_empty() => {
                out.leave_out(line, cell(cells, entry), clue.map_or("", |at| cell(cells, at)), why)
            }
            _ => out.leave_out(
                line,
                &filled(cells).take(MOST_COLUMNS).collect::<Vec<_>>().join(" "),
                "",
                why,
            ),
        }
    }
}
