//! The teacher's report as CSV.

use super::csv::quote;
use super::guard::guard;
use crate::rules::report::{Pupil, Report, Tried};

/// The header, and a row for each player and word. Rounds with no name have no player.
pub fn rows(report: &Report) -> impl Iterator<Item = String> {
    let row = |pupil: &Pupil, tried: &Tried| {
        let cells = [
            guard(pupil.player.as_ref().map_or("", |player| player.name())),
            guard(&tried.list),
            guard(&tried.word),
            tried.played.to_string(),
            tried.missed.to_string(),
            if tried.is_to_study { "yes" } else { "no" }.to_owned(),
            guard(&tried.wrong_spellings.join(" / ")),
        ];
        cells.each_ref().map(|cell| quote(cell)).join(",")
    };
    let rows = report
        .pupils
        .iter()
        .flat_map(move |pupil| pupil.words.iter().rev().map(move |it| row(pupil, it)));
    ["Player,List,Word,Played,Missed,To study,Wrong spellings".to_owned()].into_iter().chain(rows)
}
