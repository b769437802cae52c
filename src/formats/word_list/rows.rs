//! Finds the rows of a table, and what separates their cells.

use std::borrow::Cow;

use super::lines::{Line, sample};

/// A quoted cell may run over this many lines. Beyond that, its quote is taken for a slip.
const TALLEST_ROW: usize = 10;

/// Joins the lines that a quoted cell runs over.
pub fn rows<'a, 'b>(
    mut lines: &'b [Line<'a>],
) -> impl Iterator<Item = (Line<'a>, Cow<'a, str>)> + 'b {
    let is_unpaired = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let opens_cell = |text: &str| {
        text.rsplit('"').skip(1).any(|it| it.is_empty() || it.ends_with([',', ';', '\t']))
    };
    let closes_cell = |text: &str| {
        text.split('"').skip(1).any(|it| it.is_empty() || it.starts_with([',', ';', '\t']))
    };
    std::iter::from_fn(move || {
        let first = *lines.first()?;
        let last = (is_unpaired(&first) && opens_cell(first.text))
            .then(|| lines.iter().take(TALLEST_ROW).skip(1).position(is_unpaired))
            .flatten()
            .filter(|&at| closes_cell(lines[at + 1].text));
        let row;
        (row, lines) = lines.split_at(last.map_or(1, |at| at + 2));
        Some(match row {
            [_] => (first, first.text.into()),
            _ => (first, row.iter().map(|line| line.text).collect::<Vec<_>>().join(" ").into()),
        })
    })
}

/// Excel's `sep=;` line.
pub fn take_declared_separator(lines: &mut Vec<Line>) -> Option<char> {
    let separator = match lines.first()?.text.trim_matches('"').strip_prefix("sep=")? {
        "," => ',',
        ";" => ';',
        "" => '\t',
        _ => return None,
    };
    lines.remove(0);
    Some(separator)
}

/// The separator that fits most rows: a tab, unless it is a comma or a semicolon.
pub fn best_separator(lines: &[Line], is_csv: bool) -> char {
    let rows: Vec<_> = rows(sample(lines)).map(|(_, row)| outside_quotes(&row)).collect();
    let count = |has_it: &dyn Fn(&str) -> bool| rows.iter().filter(|row| has_it(row)).count();
    let tight = |separator| count(&|row| has_tight(row, separator));
    let any = |separator| count(&|row| row.contains(separator));
    let best = if (tight(','), any(',')) > (tight(';'), any(';')) { ',' } else { ';' };
    let fits = if is_csv {
        tight(best) > 0 || 2 * any(best) > rows.len()
    } else {
        2 * count(&|row| has_tight(row, ',') || has_tight(row, ';')) > rows.len()
    };
    if fits { best } else { '\t' }
}

/// What stands before the clue of `row`, with each quoted stretch cut down to a quote.
fn outside_quotes(row: &str) -> String {
    let outside = row.split('"').step_by(2).collect::<Vec<_>>().join("\"");
    outside.trim_start().split(['|', '\t']).next().unwrap_or_default().to_owned()
}

/// Whether `row` has `separator` with no space after it, other than in a number like 1,000.
fn has_tight(row: &str, separator: char) -> bool {
    row.match_indices(separator).any(|(at, _)| {
        let (before, after) = (&row[..at], &row[at + 1..]);
        let groups_digits = before.ends_with(|c: char| c.is_ascii_digit())
            && after.bytes().take_while(u8::is_ascii_digit).count() == 3;
        !after.starts_with(' ') && !groups_digits
    })
}
