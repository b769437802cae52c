//! The scores, as sentences instead of a table and a chart.

use super::ear::series;
use crate::rules::scores::{ListScore, Scores};
use crate::wording::count;
use crate::wording::play::NO_SCORES;

pub fn lines(scores: &Scores) -> Vec<String> {
    let line = |(name, score): (&String, &ListScore)| {
        let ListScore { played, won, streak, best_streak, .. } = score;
        format!("{name}: played {played}, won {won}, streak {streak}, best streak {best_streak}.")
    };
    let mut lines: Vec<_> = scores.lists.iter().map(line).collect();
    let wins = scores.wins_by_misses.iter().enumerate().filter(|&(_, &wins)| wins > 0);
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
