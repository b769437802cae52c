//! What parts the cells of a table in plain text: as the file declares, or as its lines show.

use super::lines::{most, nearly_all};
use super::marks::{GAP, Mark};
use super::prose::without_marker;

#[derive(Clone, PartialEq)]
pub enum Separator {
    Csv(char),
    /// Typed tabs, of which there may be several in a row to line the columns up.
    AligningTabs,
    /// The same, done with spaces.
    Gaps,
    /// Between a word and its count.
    Spaces,
    Mark(Mark),
}

/// Excel's `sep=;`, and Anki's `#separator:tab` and `#tags column:3`.
pub fn declarations(text: &str) -> (Option<char>, Vec<usize>) {
    let (mut separator, mut ignored) = (None, Vec::new());
    for line in text
        .lines()
        .take(12)
        .take_while(|it| it.starts_with(['#', '`']) || it.trim_matches('"').starts_with("sep="))
    {
        match line
            .trim_matches('"')
            .split_once([':', '='])
            .map(|(key, value)| (key, value.to_lowercase()))
        {
            Some(("sep" | "#separator", value)) => {
                separator = match value.trim() {
                    "," | "comma" => Some(','),
                    ";" | "semicolon" => Some(';'),
                    "|" | "pipe" => Some('|'),
                    ":" | "colon" => Some(':'),
                    "" | "tab" => Some('\t'),
                    _ => None,
                };
            }
            Some((key, value)) if key.ends_with(" column") => {
                ignored.extend(value.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1)));
            }
            _ => {}
        }
    }
    (separator, ignored)
}

pub fn guess_separator(rows: &[&str], is_sheet: bool, is_csv: bool) -> Option<Separator> {
    // The game's own lists are the commonest, and need no more thought.
    let is_own = |row: &&str| {
        row.bytes().take_while(|&it| it != b'|').all(|it| it.is_ascii_alphabetic() || it == b' ')
            && !row.contains('\t')
    };
    if !is_sheet && most(rows, |row| is_own(row) && (row.contains('|') || !row.contains(' '))) {
        return None;
    }
    let mark = Mark::of(rows);
    let starts: Vec<_> = rows.iter().map(|row| before_clue(row, mark.as_ref())).collect();
    let count = |has_it: &dyn Fn(&str) -> bool| starts.iter().filter(|row| has_it(row)).count();
    let tight = |separator| count(&|row| has_tight(row, separator));
    let any = |separator| count(&|row| row.contains(separator));
    let best = if (tight(','), any(',')) > (tight(';'), any(';')) { ',' } else { ';' };
    let is_tabbed = most(rows, |row| row.trim_start().contains('\t'));
    let has_commas = if is_csv && !is_tabbed {
        tight(best) > 0 || 2 * any(best) > rows.len()
    } else {
        2 * count(&|row| has_tight(row, ',') || has_tight(row, ';')) > rows.len()
    };
    match mark {
        _ if has_commas => Some(Separator::Csv(best)),
        _ if is_tabbed && !is_sheet && are_lined_up(rows) => Some(Separator::AligningTabs),
        _ if is_tabbed || (is_sheet && rows.iter().any(|row| row.contains('\t'))) => {
            Some(Separator::Csv('\t'))
        }
        Some(mark) if parts_columns(&mark, rows) => Some(Separator::Mark(mark)),
        None if has_gaps(rows) => Some(Separator::Gaps),
        None if has_counts(rows) => Some(Separator::Spaces),
        _ => is_sheet.then_some(Separator::Csv('\t')),
    }
}

/// Whether two tabs in a row were typed to line the columns up, and so are no empty cell.
fn are_lined_up(rows: &[&str]) -> bool {
    let tabs = |row: &str| row.matches('\t').count();
    let is_pair = |row: &&str| row.split('\t').filter(|it| !it.trim().is_empty()).count() <= 2;
    let mut doubled = rows.iter().filter(|row| row.contains("\t\t")).peekable();
    doubled.peek().is_some()
        && (rows.iter().all(is_pair) || doubled.any(|row| tabs(row) > tabs(rows[0])))
}

/// As in `1@ant@small`, where each line has the mark equally often, and more than once.
fn parts_columns(mark: &Mark, rows: &[&str]) -> bool {
    let times = |row: &&str| row.matches(mark.as_str()).count();
    let is_tight = !mark.as_str().contains(' ');
    is_tight
        && rows.len() > 2
        && times(&rows[0]) > 1
        && nearly_all(rows, |row| times(row) == times(&rows[0]))
}

/// What stands before the clue of `row`, with each quoted stretch cut down to a quote.
fn before_clue(row: &str, mark: Option<&Mark>) -> String {
    let outside: String = row.split('"').step_by(2).flat_map(|it| ["\"", it]).skip(1).collect();
    let start = outside.trim_start().split(['|', '\t']).next().unwrap_or_default();
    start[..mark.and_then(|mark| mark.find(start)).map_or(start.len(), |(at, _)| at)].to_owned()
}

/// Whether `row` has `separator` with no space after it, other than in a number like 1,000.
fn has_tight(row: &str, separator: char) -> bool {
    row.match_indices(separator).any(|(at, _)| {
        let (before, after) = (&row[..at], &row[at + 1..]);
        let number_before = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let groups_digits = (1..=3).contains(&(before.len() - number_before.len()))
            && after.bytes().take_while(u8::is_ascii_digit).count() == 3;
        !after.starts_with(' ') && !groups_digits
    })
}

fn has_gaps(rows: &[&str]) -> bool {
    let is_in_columns =
        |row: &&str| row.split(GAP).filter(|it| !it.trim().is_empty()).nth(2).is_some();
    rows.len() > 1
        && most(rows, is_in_columns)
        && !rows.iter().any(|row| row.contains('|') || without_marker(row).is_some())
}

pub fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit() || c == '%')
        && text.chars().all(|c| c.is_ascii_digit() || ".,%-".contains(c))
}

/// One word a line, with a count. `Apollo 11` and `7 wonders` are neither so many nor so orderly.
fn has_counts(rows: &[&str]) -> bool {
    let count_in = |row: &str| {
        let (numbers, words): (Vec<_>, Vec<_>) =
            row.split_whitespace().take(9).partition(|it| is_number(it));
        numbers.last().filter(|_| words.len() == 1)?.replace([',', '%'], "").parse::<f64>().ok()
    };
    if !nearly_all(rows, |row| row.bytes().any(|it| it.is_ascii_digit())) {
        return false;
    }
    let counts: Vec<_> = rows.iter().filter_map(|row| count_in(row)).collect();
    let counts_up = counts.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    let falls = counts.len() > 3 && counts.is_sorted_by(|one, next| one >= next);
    nearly_all(rows, |row| count_in(row).is_some()) && !counts_up && (falls || counts.len() >= 10)
}
