//! The teacher's report, to scroll through.

use super::layout::PAGE;
use super::picture::Pose;
use super::{ScreenVoice, scrolling};
use crate::basic::colors::{TEXT, TITLE};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::section::Section;
use crate::rules::report::Report;
use crate::subs::{Console, Legend};
use crate::wording::report::{ReportLine, heading, page};

const LINES: Section = PAGE.with_rows(2, 20);

/// Tab goes from all the lists to each in turn.
pub fn show(voice: &mut ScreenVoice, report: &Report) -> Flow<()> {
    let lists = report.lists();
    for list in [None].into_iter().chain(lists.iter().copied().map(Some)).cycle() {
        let lines = list.map_or_else(|| page(report), |list| page(&report.of_list(list)));
        let (mut top, lowest) = (0, lines.len().saturating_sub(LINES.rows()));
        loop {
            draw(voice, list, &lines, top);
            let keys = [
                (lowest > 0).then_some(Legend::UpAndDown("Scroll")),
                (lists.len() > 1).then_some(Legend::Key(Key::Tab, "Next list")),
            ];
            voice.label_keys(&keys.into_iter().flatten().collect::<Vec<_>>());
            let Some(key) = voice.wait_for_key_or_drop()? else { return Ok(()) };
            top = lowest.min(match key {
                Key::Tab if lists.len() > 1 => break,
                Key::Up => top.saturating_sub(1),
                Key::Down => top + 1,
                Key::Char(' ') | Key::Enter => top + LINES.rows(),
                Key::Home => 0,
                Key::End => lowest,
                key => {
                    top.saturating_add_signed(scrolling::rows_for(&key, LINES.rows()).unwrap_or(0))
                }
            });
        }
    }
    Ok(())
}

fn draw(voice: &mut ScreenVoice, list: Option<&str>, lines: &[ReportLine], top: usize) {
    voice.new_screen(&heading(list), Pose::Absent);
    let screen = &mut voice.machine.screen;
    for (row, line) in (LINES.top..=LINES.bottom).zip(&lines[top..]) {
        match line {
            ReportLine::Heading(text) => screen.locate(row, LINES.left).color(TITLE).print(text),
            ReportLine::Row(text) => screen.locate(row, LINES.left).color(TEXT).print(text),
        };
    }
    let below = lines.len().saturating_sub(top + LINES.rows());
    scrolling::draw_more(screen, PAGE.with_rows(PAGE.bottom, PAGE.bottom), top, below);
}
