//! The scores, as sentences instead of a table and a chart.

use super::speech::{self, series};
use crate::game::menus::ListTitle;
use crate::game::voice::ScoreTable;
use crate::rules::scores::ListScore;
use crate::wording::count;
use crate::wording::menus::list_title;
use crate::wording::play::{NO_SCORES, duels};

pub fn lines(table: &ScoreTable) -> Vec<String> {
    let line = |(title, score): &(ListTitle, &ListScore)| {
        let ListScore { played, won, streak, best_streak, .. } = score;
        let name = speech::title(&list_title(title));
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
