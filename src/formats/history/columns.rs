//! Which cell of a row holds what.

use std::borrow::Cow;

use super::guard::{guard, unguard};
use crate::formats::csv::whole_number;
use crate::rules::entry::{self, Entry};
use crate::rules::figure::MOST_STEPS;
use crate::rules::letters::Accents;
use crate::rules::round::Outcome;
use crate::rules::scores::Record;

const VERSION: usize = 1;
pub const NAMES: [&str; 8] =
    ["Version", "Date", "List", "Word", "Result", "Misses", "Accents", "Clue"];
pub const DATE: usize = 1;
pub const LIST: usize = 2;
/// What stands for each cell where its column has been deleted. Three can't be done without.
const DEFAULTS: [Option<&str>; NAMES.len()] =
    [Some("1"), Some(""), None, None, None, Some("0"), Some("loose"), Some("")];

#[derive(Clone, Copy)]
pub struct Columns {
    /// Where each of `NAMES` stands. Those that the header lacks stand after its end.
    places: [usize; NAMES.len()],
    width_of_header: usize,
}

impl Columns {
    pub const AS_WRITTEN: Self =
        Self { places: [0, 1, 2, 3, 4, 5, 6, 7], width_of_header: NAMES.len() };

    pub fn named_by(header: &[Cow<str>]) -> Option<Self> {
        let named =
            NAMES.map(|name| header.iter().position(|cell| cell.eq_ignore_ascii_case(name)));
        if named.iter().zip(DEFAULTS).any(|(place, default)| place.is_none() && default.is_none()) {
            return None;
        }
        let width_of_header = header.iter().rposition(|cell| !cell.is_empty())? + 1;
        // The game's own header, perhaps cut short.
        if NAMES.join(",").starts_with(&header[..width_of_header].join(",")) {
            let width_of_header = named.iter().flatten().count();
            return Some(Self { width_of_header, ..Self::AS_WRITTEN });
        }
        let (mut places, mut free) = ([0; NAMES.len()], width_of_header..);
        // A version or a date with no heading is never written, so those come last.
        for column in (LIST..NAMES.len()).chain(0..LIST) {
            places[column] = named[column].or_else(|| free.next())?;
        }
        Some(Self { places, width_of_header })
    }

    pub fn are_as_written(&self) -> bool {
        self.places == Self::AS_WRITTEN.places
    }

    pub fn cell<'a>(&self, cells: &'a [Cow<str>], column: usize) -> &'a str {
        match cells.get(self.places[column]).map_or("", |cell| unguard(cell)) {
            "" if !self.has_heading(column) => DEFAULTS[column].unwrap_or_default(),
            cell => cell,
        }
    }

    fn has_heading(&self, column: usize) -> bool {
        self.places[column] < self.width_of_header
    }

    pub fn record(&self, cells: &[Cow<str>]) -> Option<Record> {
        let [version, _date, list, word, result, misses, accents, clue] =
            std::array::from_fn(|column| self.cell(cells, column));
        if whole_number(version)? != VERSION || list.is_empty() || entry::check(word).is_err() {
            return None;
        }
        let outcome = [Outcome::Won, Outcome::Lost]
            .into_iter()
            .find(|&it| result.eq_ignore_ascii_case(outcome_name(it)))?;
        // A line cut short lacks this cell, even if the part before it looks whole.
        let accents = [Accents::Loose, Accents::strict_for(word)]
            .into_iter()
            .find(|&it| accents.eq_ignore_ascii_case(accents_name(it)))?;
        let clue = (!clue.is_empty()).then(|| clue.to_owned());
        Some(Record {
            list: list.to_uppercase(),
            entry: Entry { text: word.to_owned(), clue, accents, ..Entry::default() },
            outcome,
            misses: whole_number(misses).filter(|&misses| misses <= MOST_STEPS)?,
        })
    }

    /// Each cell under its heading. One with no heading is written only if it has to be.
    pub fn row(&self, record: &Record, date: &str) -> Vec<Cow<'static, str>> {
        let cells = [
            VERSION.to_string(),
            if self.has_heading(DATE) { date.to_owned() } else { String::new() },
            guard(&record.list),
            guard(&record.entry.text),
            outcome_name(record.outcome).to_owned(),
            record.misses.to_string(),
            accents_name(record.entry.accents).to_owned(),
            guard(record.entry.clue.as_deref().unwrap_or_default()),
        ];
        let mut row = vec![Cow::from(""); self.width_of_header];
        for (column, cell) in cells.into_iter().enumerate() {
            if self.has_heading(column) || DEFAULTS[column] != Some(&cell) {
                row.resize(row.len().max(self.places[column] + 1), "".into());
                row[self.places[column]] = cell.into();
            }
        }
        row
    }
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    }
}

fn accents_name(accents: Accents) -> &'static str {
    if accents.is_strict() { "strict" } else { "loose" }
}
