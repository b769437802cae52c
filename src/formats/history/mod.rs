//! HISTORY.CSV: a line for each finished round. Every later release must read version 1.

use std::borrow::Cow;

use super::csv::{self, Splitter};
use super::text;
use crate::rules::entry::{self, Entry};
use crate::rules::figure::MOST_STEPS;
use crate::rules::letters::Accents;
use crate::rules::round::Outcome;
use crate::rules::scores::Record;

const VERSION: usize = 1;
const COLUMNS: [&str; 8] =
    ["Version", "Date", "List", "Word", "Result", "Misses", "Accents", "Clue"];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// Where each of `COLUMNS` stands in a row.
type Order = [usize; COLUMNS.len()];
const AS_WRITTEN: Order = [0, 1, 2, 3, 4, 5, 6, 7];

/// Calls `add` for each round, and gives back the numbers of the lines passed over.
pub fn read(bytes: &[u8], mut add: impl FnMut(Record)) -> Vec<usize> {
    let mut splitters = SEPARATORS.map(Splitter::new);
    let mut order = AS_WRITTEN;
    let mut passed_over = Vec::new();
    for (line, number) in text::salvage(bytes).lines().zip(1..) {
        // Each line is read by itself, since the game adds its own to a spreadsheet's copy.
        let is_understood = splitters.iter_mut().any(|splitter| {
            let cells = splitter.cells(line.trim_matches(['\u{FEFF}', '\0', '\x1A']));
            if let Some(record) = record(&cells, order).or_else(|| record(&cells, AS_WRITTEN)) {
                add(record);
            } else if let Some(named) = header(&cells) {
                order = named;
            } else {
                return cells.iter().all(|cell| cell.is_empty());
            }
            true
        });
        if !is_understood {
            passed_over.push(number);
        }
    }
    passed_over
}

fn header(cells: &[Cow<str>]) -> Option<Order> {
    let order = COLUMNS.map(|name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name)));
    let [Some(_), _, Some(_), Some(_), Some(_), ..] = order else { return None };
    Some(order.map(|place| place.unwrap_or(usize::MAX)))
}

fn record(cells: &[Cow<str>], order: Order) -> Option<Record> {
    let [version, _date, list, word, result, misses, accents, clue] =
        order.map(|place| cells.get(place).map_or("", |cell| unguard(cell)));
    let is = |cell: &str, name: &str| cell.eq_ignore_ascii_case(name);
    if csv::whole_number(version)? != VERSION || list.is_empty() || entry::check(word).is_err() {
        return None;
    }
    let outcome =
        [Outcome::Won, Outcome::Lost].into_iter().find(|&it| is(result, outcome_name(it)))?;
    // A line cut short lacks this cell, even if the part before it looks whole.
    let accents = [Accents::Loose, Accents::strict_for(word)]
        .into_iter()
        .find(|&it| is(accents, accents_name(it)))?;
    Some(Record {
        list: list.to_uppercase(),
        entry: Entry {
            text: word.to_owned(),
            clue: (!clue.is_empty()).then(|| clue.to_owned()),
            accents,
        },
        outcome,
        misses: csv::whole_number(misses).filter(|&misses| misses <= MOST_STEPS)?,
    })
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    }
}

fn accents_name(accents: Accents) -> &'static str {
    if accents == Accents::Loose { "loose" } else { "strict" }
}

/// The bytes to append for `record`, in the style of the file that has this `start` and `end`.
pub fn addition(record: &Record, date: &str, start: &[u8], end: &[u8]) -> Vec<u8> {
    let top = text::salvage(start);
    let separator = top.chars().find(|c| SEPARATORS.contains(c)).unwrap_or(',').to_string();
    let cells = [
        VERSION.to_string(),
        date.to_owned(),
        guard(&record.list),
        guard(&record.entry.text),
        outcome_name(record.outcome).to_owned(),
        record.misses.to_string(),
        accents_name(record.entry.accents).to_owned(),
        guard(record.entry.clue.as_deref().unwrap_or_default()),
    ];
    let lead = if start.is_empty() {
        // Excel needs the BOM to see UTF-8.
        format!("\u{FEFF}{}\r\n", COLUMNS.join(&separator))
    } else if end.ends_with(&text::encode_like(start, "\n")) {
        String::new()
    } else {
        "\r\n".to_owned()
    };
    text::encode_like(start, &format!("{lead}{}\r\n", cells.join(&separator)))
}

/// Puts an apostrophe before text that a spreadsheet would take for something else.
fn guard(text: &str) -> String {
    let text = crate::glyphs::printable(text);
    let text = if needs_guard(&text) { format!("'{text}") } else { text };
    csv::quote(&text).into_owned()
}

fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Formulas, numbers, dates and truth values. `'tis` needs none, but `'=1` does.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(['\'', ' ']).to_lowercase();
    let is_date =
        text.contains(char::is_numeric) && MONTHS.split(' ').any(|it| text.starts_with(it));
    text.starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit())
        || is_date
        || matches!(text.as_str(), "true" | "false")
}

#[cfg(test)]
mod tests;
