//! The teacher's report, to scroll through.

use super::ScreenVoice;
use super::layout::PAGE;
use super::picture::Pose;
use crate::basic::colors::{PROMPT, TEXT, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Section;
use crate::rules::report::Report;
use crate::subs::Console;
use crate::wording::report::{ReportLine, heading, page};

const LINES: Section = PAGE.with_rows(2, 20);

/// Tab goes from all the lists to each in turn.
pub fn show(voice: &mut ScreenVoice, report: &Report) -> Flow<()> {
    let lists = report.lists();
    for list in [None].into_iter().chain(lists.iter().copied().map(Some)).cycle() {
        let lines = list.map_or_else(|| page(report), |list| page(&report.of_list(list)));
        let (mut top, lowest) = (0, lines.len().saturating_sub(LINES.rows()));
        loop {
            draw(voice, list, &lines[top..]);
            let keys = [
                (lowest > 0).then_some(("↑↓", "Scroll")),
                (lists.len() > 1).then_some(("Tab", "Next list")),
            ];
            voice.label_keys(&keys.into_iter().flatten().collect::<Vec<_>>());
            let Some(key) = voice.wait_for_key_or_drop()? else { return Ok(()) };
            top = lowest.min(match key {
                Key::Tab if lists.len() > 1 => break,
                Key::Up => top.saturating_sub(1),
                Key::Down => top + 1,
                Key::PageUp => top.saturating_sub(LINES.rows()),
                Key::PageDown | Key::Char(' ') | Key::Enter => top + LINES.rows(),
                Key::Home => 0,
                Key::End => lowest,
                _ => top,
            });
        }
    }
    Ok(())
}

fn draw(voice: &mut ScreenVoice, list: Option<&str>, lines: &[ReportLine]) {
    voice.new_screen(&heading(list), Pose::Absent);
    let screen = &mut voice.machine.screen;
    for (row, line) in (LINES.top..=LINES.bottom).zip(lines) {
        match line {
            ReportLine::Heading(text) => screen.locate(row, LINES.left).color(TITLE).print(text),
            ReportLine::Row(text) => screen.locate(row, LINES.left).color(TEXT).print(text),
        };
    }
    if lines.len() > LINES.rows() {
        let more = format!("↓ {} more", lines.len() - LINES.rows());
        screen.locate(PAGE.bottom, LINES.right - 12).color(PROMPT).print(&more);
    }
}
