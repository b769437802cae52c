//! The teacher's report, as sentences instead of tables.

use super::speech;
use crate::rules::report::{Pupil, Report};
use crate::store::caveat::Caveat;
use crate::wording::{count, report as words};

pub fn lines(report: &Report, list: Option<&str>, caveats: &[Caveat]) -> Vec<String> {
    let mut lines =
        Vec::from_iter([words::heading(list)].into_iter().chain(words::warnings(caveats)));
    if report.pupils.is_empty() {
        lines.push(words::NO_ROUNDS.to_owned());
    } else if list.is_some() {
        lines.extend(report.who_played().map(|pupil| mark(pupil, report)));
        lines.extend(words::not_played(report));
    } else {
        lines.extend(report.pupils.iter().map(totals));
    }
    for (place, missed) in words::missed_words(report).enumerate() {
        lines.extend((place == 0).then(|| words::MISSED_WORDS_HEADING.to_owned()));
        let tried_by = count(missed.tried_by, "player");
        lines.push(format!("{}: {} of {tried_by}.", missed.word, missed.missed_by));
        let commonest = missed.wrong_spellings.first();
        lines.extend(commonest.map(|(typed, _)| format!("Typed as {}", speech::spelled(typed))));
    }
    lines
}

fn totals(pupil: &Pupil) -> String {
    let (name, (tried, to_study, which)) = (words::name(pupil), words::progress(pupil));
    format!("{name}: {} tried, {to_study} to study. {which}", count(tried, "word"))
}

fn mark(pupil: &Pupil, report: &Report) -> String {
    let mark = format!("{}: {} right at the first try", words::name(pupil), words::mark(pupil));
    let (not_tried, date, (.., which)) =
        (words::not_tried(pupil, report), words::last_played(pupil), words::progress(pupil));
    let sentences = [
        Some(mark),
        (not_tried > 0).then(|| format!("{} not tried", count(not_tried, "word"))),
        (!date.is_empty()).then(|| format!("Last played {date}")),
        (!which.is_empty()).then(|| format!("To study: {which}")),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(". ")
}
