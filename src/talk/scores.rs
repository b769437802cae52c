//! The scores and the report, as sentences instead of tables and a chart.

use super::speech::{self, series};
use crate::game::board::ListTitle;
use crate::game::voice::ScoreTable;
use crate::rules::report::Report;
use crate::rules::scores::ListScore;
use crate::wording::play::{NO_SCORES, duels, list_title};
use crate::wording::{count, report as words};

pub fn lines(table: &ScoreTable) -> Vec<String> {
    let line = |(title, score): &(ListTitle, &ListScore)| {
        let ListScore { played, won, streak, best_streak, .. } = score;
        let name = speech::title(list_title(title));
        format!("{name}: played {played}, won {won}, streak {streak}, best streak {best_streak}.")
    };
    let mut lines: Vec<_> = table.lists.iter().map(line).collect();
    lines.extend(duels(table.duels));
    let wins = table.wins_by_misses.iter().enumerate().filter(|&(_, &wins)| wins > 0);
    let chart =
        series(wins.map(|(misses, &wins)| {
            format!("{} with {}", count(wins, "win"), count(misses, "miss"))
        }));
    if lines.is_empty() {
        lines.push(NO_SCORES.to_owned());
    } else if !chart.is_empty() {
        lines.push(format!("In all, {chart}."));
    }
    lines
}

pub fn report(report: &Report) -> Vec<String> {
    let mut lines = vec![words::heading(None)];
    lines.extend(report.pupils.iter().map(|pupil| {
        let (tried, to_study, which) = words::progress(pupil);
        format!(
            "{}: {} tried, {to_study} to study. {which}",
            words::name(pupil),
            count(tried, "word")
        )
    }));
    for (place, missed_word) in words::missed_words(report).enumerate() {
        lines.extend((place == 0).then(|| words::MISSED_WORDS_HEADING.to_owned()));
        lines.push(format!(
            "{}: {} of {}.",
            missed_word.word,
            missed_word.missed_by,
            count(missed_word.tried_by, "player")
        ));
        lines.extend(
            missed_word
                .wrong_spellings
                .first()
                .map(|(typed, _)| format!("Typed as {}", speech::spelled(typed))),
        );
    }
    lines
}
