//! What the teacher's report says. `printout` lays it out.

use super::{caveats, count};
use crate::rules::report::{Mark, MissedWord, Pupil, Report};
use crate::store::caveat::Caveat;

pub const NO_ROUNDS: &str = "Nobody has finished a round yet.";
pub const MISSED_WORDS_HEADING: &str = "The words that most players miss";
const WHAT_A_MARK_IS: &str = "The mark is the words right at the first try, out of those tried.";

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

/// "5 of 6"
pub fn mark(pupil: &Pupil) -> String {
    let Mark { right, out_of } = pupil.mark();
    format!("{right} of {out_of}")
}

pub fn last_played(pupil: &Pupil) -> String {
    pupil.last_played().map(|day| day.to_string()).unwrap_or_default()
}

/// They come first, so that nobody reads a mark without them.
pub fn warnings(caveats: &[Caveat]) -> impl Iterator<Item = String> {
    caveats.iter().map(|caveat| format!("Note: {}.", caveats::in_short(caveat)))
}

/// How many words of the list the pupil has yet to try, if that is known.
pub fn not_tried(pupil: &Pupil, report: &Report) -> usize {
    report.length_of_list.map_or(0, |length| length.saturating_sub(pupil.mark().out_of))
}

pub fn not_played(report: &Report) -> Option<String> {
    let names = Vec::from_iter(report.pupils.iter().filter(|it| it.words.is_empty()).map(name));
    (!names.is_empty()).then(|| format!("Not played yet: {}", names.join(", ")))
}

/// For a phone, where the tables are too small to read.
pub fn in_brief(report: &Report, list: Option<&str>, caveats: &[Caveat]) -> String {
    let line = |pupil| {
        let news = list.map_or_else(|| format!("{} to study", progress(pupil).1), |_| mark(pupil));
        // No-break spaces keep a name and its mark on one row.
        format!("{}: {news}.", name(pupil)).replace(' ', "\u{A0}")
    };
    let lines = Vec::from_iter(
        warnings(caveats).chain(report.who_played().map(line)).chain(not_played(report)),
    );
    if lines.is_empty() { NO_ROUNDS.to_owned() } else { lines.join(" ") }
}

/// A piece of the report, for the screen or for paper.
pub enum Part {
    Heading(&'static str),
    Sentence(String),
    /// The first row has the headings. The cells between the first and the last are figures.
    Table(Vec<Vec<String>>),
}

/// What goes under `heading`, which has the same `list`.
pub fn parts(report: &Report, list: Option<&str>, caveats: &[Caveat]) -> Vec<Part> {
    let mut parts = Vec::from_iter(warnings(caveats).map(Part::Sentence));
    parts.extend(match list {
        _ if report.pupils.is_empty() => vec![Part::Sentence(NO_ROUNDS.to_owned())],
        Some(_) => marks(report),
        None => vec![totals(report)],
    });
    let rows = Vec::from_iter(missed_words(report).map(|it| {
        vec![it.word.to_owned(), format!("{} of {}", it.missed_by, it.tried_by), spellings(&it)]
    }));
    if !rows.is_empty() {
        let typed_as = if rows.iter().any(|row| !row[2].is_empty()) { "Typed as" } else { "" };
        let table = table(&["Word", "Missed by", typed_as], rows);
        parts.extend([Part::Heading(MISSED_WORDS_HEADING), table]);
    }
    parts
}

fn totals(report: &Report) -> Part {
    let row = |pupil| {
        let (tried, to_study, words) = progress(pupil);
        vec![name(pupil).to_owned(), tried.to_string(), to_study.to_string(), words]
    };
    table(&["Player", "Words tried", "To study", ""], report.pupils.iter().map(row).collect())
}

fn marks(report: &Report) -> Vec<Part> {
    let played = Vec::from_iter(report.who_played());
    let is_unfinished = played.iter().any(|pupil| not_tried(pupil, report) > 0);
    let mut headings = vec!["Player", "Mark", "Last played", "To study"];
    if is_unfinished {
        headings.insert(2, "Not tried");
    }
    let row = |&pupil: &&Pupil| {
        let mut row = vec![name(pupil).to_owned(), mark(pupil)];
        row.extend(is_unfinished.then(|| not_tried(pupil, report).to_string()));
        row.extend([last_played(pupil), progress(pupil).2]);
        row
    };
    let mut parts = Vec::new();
    if !played.is_empty() {
        let rows = played.iter().map(row).collect();
        parts.extend([Part::Sentence(WHAT_A_MARK_IS.to_owned()), table(&headings, rows)]);
    }
    parts.extend(not_played(report).map(Part::Sentence));
    parts
}

fn table(headings: &[&str], mut rows: Vec<Vec<String>>) -> Part {
    rows.insert(0, headings.iter().map(|&heading| heading.to_owned()).collect());
    Part::Table(rows)
}
