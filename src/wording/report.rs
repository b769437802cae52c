//! The teacher's report.

use super::count;
use crate::glyphs::{shorten, width, wrap};
use crate::rules::report::{MissedWord, Pupil, Report};

pub const NO_ROUNDS: &str = "Nobody has finished a round yet.";
pub const MISSED_WORDS_HEADING: &str = "The words that most players miss";
/// The width of the report, on paper and on the screen.
const COLUMNS: usize = 74;

/// After a year there may be hundreds of words and spellings. The CSV has them all.
const MOST_WORDS: usize = 20;
const MOST_SPELLINGS: usize = 6;

pub fn heading(list: Option<&str>) -> String {
    format!("Report: {}", list.unwrap_or("all lists"))
}

pub fn name(pupil: &Pupil) -> &str {
    pupil.player.as_ref().map_or("(no name)", |player| player.name())
}

/// The words tried, the number still to study, and the latest of those.
pub fn progress(pupil: &Pupil) -> (usize, usize, String) {
    let tried = pupil.tried();
    let to_study: Vec<_> =
        tried.iter().filter(|it| it.is_to_study).map(|it| it.word.clone()).collect();
    (tried.len(), to_study.len(), some_of(to_study, MOST_WORDS))
}

pub fn missed_words(report: &Report) -> impl Iterator<Item = MissedWord<'_>> {
    report.missed_words().into_iter().take(MOST_WORDS)
}

pub fn spellings(missed_word: &MissedWord) -> String {
    let spelling = |&(typed, times): &(&str, usize)| match times {
        1 => typed.to_owned(),
        _ => format!("{typed} ({})", count(times, "time")),
    };
    some_of(missed_word.wrong_spellings.iter().map(spelling).collect(), MOST_SPELLINGS)
}

fn some_of(mut items: Vec<String>, most: usize) -> String {
    if items.len() > most + 1 {
        let more = items.split_off(most).len();
        items.push(format!("and {more} more"));
    }
    items.join(", ")
}

pub enum ReportLine {
    Heading(String),
    Row(String),
}

/// Two tables, to go under `heading`.
pub fn page(report: &Report) -> Vec<ReportLine> {
    if report.pupils.is_empty() {
        return vec![ReportLine::Row(NO_ROUNDS.to_owned())];
    }
    let pupils = report.pupils.iter().map(|pupil| {
        let (tried, to_study, words) = progress(pupil);
        (name(pupil), format!("{tried:>11}  {to_study:>8}"), words)
    });
    let mut lines = table(["Player", "Words tried  To study", ""], pupils.collect());
    let missed_words: Vec<_> = missed_words(report)
        .map(|it| {
            (
                it.word,
                format!("{:>9}", format!("{} of {}", it.missed_by, it.tried_by)),
                spellings(&it),
            )
        })
        .collect();
    if !missed_words.is_empty() {
        let has_spellings = missed_words.iter().any(|it| !it.2.is_empty());
        lines.extend([
            ReportLine::Row(String::new()),
            ReportLine::Heading(MISSED_WORDS_HEADING.to_owned()),
        ]);
        lines.extend(table(
            ["Word", "Missed by", if has_spellings { "Typed as" } else { "" }],
            missed_words,
        ));
    }
    lines
}

/// A first cell that is too long has a line to itself. The last wraps under its heading.
fn table(headings: [&str; 3], rows: Vec<(&str, String, String)>) -> Vec<ReportLine> {
    let first = rows.iter().map(|row| width(row.0)).fold(width(headings[0]), usize::max).min(20);
    let indent = first + headings[1].len() + 4;
    let padded = |text: &str| format!("{text}{}", " ".repeat(first - width(text)));
    let mut lines = vec![ReportLine::Heading(
        format!("{}  {}  {}", padded(headings[0]), headings[1], headings[2]).trim_end().to_owned(),
    )];
    for (mut name, numbers, rest) in rows {
        if width(name) > first {
            lines.push(ReportLine::Row(shorten(std::mem::take(&mut name), COLUMNS)));
        }
        let mut start = format!("{}  {numbers}  ", padded(name));
        for part in wrap(&rest, COLUMNS - indent, usize::MAX) {
            lines.push(ReportLine::Row(format!("{start}{part}").trim_end().to_owned()));
            start = " ".repeat(indent);
        }
    }
    lines
}
