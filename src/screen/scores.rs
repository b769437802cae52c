//! The scores screen.

use super::layout::{PAGE, PANEL};
use super::picture::Pose;
use super::{ScreenVoice, scrolling};
use crate::basic::colors::{HIT, NOTICE, QUIET, TEXT, TITLE};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::screen::Screen;
use crate::game::menus::ListTitle;
use crate::game::voice::{AfterScores, ScoreTable};
use crate::glyphs;
use crate::rules::letters::small;
use crate::rules::scores::{Duels, ListScore};
use crate::rules::solver::Skill;
use crate::subs::{Console, Legend};
use crate::wording::menus::list_title;
use crate::wording::play::{NO_SCORES, unsaved, with_name};
use crate::wording::{duel, menus};

const FOR_TEACHERS: &str = "For teachers: R shows who needs help with which words.";
const LISTS_ON_A_PAGE: usize = 7;
const TABLE_TOP: usize = 3;
const CHART_TOP: usize = 12;
/// The last bar takes in every greater number of misses.
const MOST_BARS: usize = 7;
const LONGEST_BAR: usize = 58;
const BAR_BESIDE_DUELS: usize = 24;

pub fn show(voice: &mut ScreenVoice, table: &ScoreTable) -> Flow<AfterScores> {
    let pages = table.lists.len().div_ceil(LISTS_ON_A_PAGE).max(1);
    let mut page = 1;
    while page <= pages {
        let mut heading = with_name(table.player.as_ref(), "Scores");
        if pages > 1 {
            heading += &format!(", page {page} of {pages}");
        }
        voice.new_screen(&heading, Pose::Absent);
        let keys =
            [Legend::Key(Key::Char(' '), "Next page"), Legend::Key(Key::Char('r'), "Report")];
        voice.label_keys(&keys[usize::from(page == pages)..]);
        let screen = &mut voice.machine.screen;
        if table.lists.is_empty() && !table.duels.is_empty() {
            draw_duels(screen, (TABLE_TOP, PAGE.left), &table.duels);
        } else if table.lists.is_empty() {
            screen.color(TEXT).print_centred(PAGE.with_rows(10, 10), NO_SCORES);
            screen.caption((10, PAGE.left), TEXT, NO_SCORES);
        } else {
            let above = (page - 1) * LISTS_ON_A_PAGE;
            draw_table(screen, table.lists.iter().skip(above).take(LISTS_ON_A_PAGE));
            let below = table.lists.len().saturating_sub(above + LISTS_ON_A_PAGE);
            scrolling::draw_more(
                screen,
                PAGE.with_rows(CHART_TOP - 1, CHART_TOP - 1),
                above,
                below,
            );
            let room = if table.duels.is_empty() { LONGEST_BAR } else { BAR_BESIDE_DUELS };
            draw_chart(screen, table.wins_by_misses, room);
            draw_duels(screen, (CHART_TOP, PANEL.left + 1), &table.duels);
        }
        screen.offer_any_key(if page == pages { "Back" } else { "Next page" });
        screen.locate(PAGE.bottom, PAGE.left).color(QUIET);
        screen.print_offer(FOR_TEACHERS, Key::Char('r'), "Report");
        if let Some(why) = &table.why_unsaved {
            screen.fill(PAGE.with_rows(20, 21), NOTICE, &unsaved(why, voice.media));
        }
        match voice.wait_for_key_or_drop()? {
            // The R key types к in a Russian layout, and ρ in a Greek one.
            Some(Key::Char(c)) if "rкρ".contains(small(c)) => return Ok(AfterScores::Report),
            Some(Key::PageUp | Key::Scroll(..0)) if page > 1 => page -= 1,
            Some(_) => page += 1,
            None => break,
        }
    }
    Ok(AfterScores::Back)
}

fn draw_table<'a>(
    screen: &mut Screen,
    lists: impl Iterator<Item = &'a (ListTitle, &'a ListScore)>,
) {
    let print_row = |screen: &mut Screen, row, color, name: &str, cells: [String; 4]| {
        screen.locate(row, PAGE.left).color(color).print(&glyphs::shorten(name, 21));
        screen.locate(row, PAGE.left + 22).print(&cells.map(|cell| format!("{cell:>13}")).concat());
    };
    print_row(
        screen,
        TABLE_TOP,
        TITLE,
        "List",
        ["Played", "Won", "Streak", "Best streak"].map(String::from),
    );
    for (row, (title, score)) in (TABLE_TOP + 1..).zip(lists) {
        let numbers = [score.played, score.won, score.streak, score.best_streak];
        print_row(screen, row, TEXT, &list_title(title), numbers.map(|number| number.to_string()));
        let in_words = format!("{}: won {} of {}", list_title(title), score.won, score.played);
        screen.caption((row, PAGE.left), TEXT, &in_words);
    }
}

fn draw_duels(screen: &mut Screen, (top, left): (usize, usize), levels: &[(Skill, Duels)]) {
    if !levels.is_empty() {
        screen
            .locate(top, left)
            .color(TITLE)
            .print(&format!("{:<25}{:>5}{:>7}", "Duels", "Won", "Lost"));
    }
    for (row, (skill, duels @ Duels { won, lost })) in (top + 1..).zip(levels) {
        screen.locate(row, left).color(TEXT);
        screen.print(&format!("{:<25}{won:>5}{lost:>7}", menus::skill(skill)));
        screen.caption((row, left), TEXT, &duel::record(*skill, *duels));
    }
}

fn draw_chart(screen: &mut Screen, wins_by_misses: &[usize], longest_bar: usize) {
    let (few, many) = wins_by_misses.split_at(MOST_BARS - 1);
    let mut bars: Vec<_> =
        few.iter().enumerate().map(|(misses, &wins)| (format!("{misses} "), wins)).collect();
    if many.iter().any(|&wins| wins > 0) {
        bars.push((format!("{}+", few.len()), many.iter().sum()));
    }
    let most = bars.iter().map(|&(_, wins)| wins).max().unwrap_or(0).max(1);
    screen.locate(CHART_TOP, PAGE.left).color(TITLE).print("Misses per win");
    for (row, (misses, wins)) in (CHART_TOP + 1..).zip(bars) {
        let halves = (2 * longest_bar * wins).div_ceil(most);
        screen.locate(row, PAGE.left + 1).color(TEXT).print(&misses).color(QUIET).print("│");
        screen.color(HIT).print(&"█".repeat(halves / 2)).print(&"▌".repeat(halves % 2));
        screen.color(TEXT).print(&format!(" {wins}"));
    }
}
