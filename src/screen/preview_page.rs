//! Draws the preview of a list: each line with its clue or the reason it is left out, and the options.

use super::ScreenVoice;
use super::layout::{PAGE, draw_divider};
use super::picture::Pose;
use super::scene::HelpTopic;
use crate::basic::colors::{
    BACKGROUND, Color, HIT, KEY_BAR, MISS, NOTICE, PROMPT, QUIET, Style, TEXT, TITLE,
};
use crate::basic::screen::{Screen, Section};
use crate::formats::word_list::items::Item;
use crate::game::preview::{Group, GroupState, ItemState, Preview, PreviewLine, Refusal};
use crate::glyphs::{shorten, width};
use crate::subs::Console;
use crate::wording::preview as words;

const HEAD: Section = PAGE.with_rows(2, 2);
pub const LINES: Section = PAGE.with_rows(4, 15);
pub const OPTIONS: Section = PAGE.with_rows(17, 21);
/// The room for a word that has a clue beside it.
const WORD_COLUMNS: usize = 28;
const CURRENT: Style = Style { ink: BACKGROUND, paper: KEY_BAR };

/// The line that the keys work on, and the first that shows.
pub struct Position {
    pub line: usize,
    top: usize,
}

impl Position {
    /// At `line`, with some of the lines before it in sight.
    pub fn around(line: usize) -> Self {
        Self { line, top: if line < LINES.rows() { 0 } else { line - LINES.rows() / 2 } }
    }

    pub fn keep_within(&mut self, lines: usize) {
        self.line = self.line.min(lines.saturating_sub(1));
        let top = self.top.clamp((self.line + 1).saturating_sub(LINES.rows()), self.line);
        self.top = top.min(lines.saturating_sub(LINES.rows()));
    }
}

pub fn draw(
    voice: &mut ScreenVoice,
    preview: &Preview,
    position: &Position,
    refusal: Option<Refusal>,
) {
    voice.new_screen("Have I read it right?", Pose::Absent);
    voice.scene.help = HelpTopic::Preview;
    match preview.next_stop(position.line) {
        Some(_) => voice.label_keys(&[("Tab", "Next"), ("Space", "In/out"), ("Enter", "Save")]),
        None => voice.label_keys(&[("↑↓", "Move"), ("Space", "In/out"), ("Enter", "Save")]),
    }
    let screen = &mut voice.machine.screen;
    match refusal {
        Some(refusal) => screen.fill(HEAD, NOTICE, &words::refusal(refusal)),
        None => screen.fill(HEAD, TEXT, &words::summary(preview)),
    }
    let below = preview.lines().len().saturating_sub(position.top + LINES.rows());
    for (row, arrow, more) in [(LINES.top - 1, '↑', position.top), (LINES.bottom + 1, '↓', below)]
    {
        draw_divider(screen, row);
        if more > 0 {
            let more = format!(" {arrow} {more} more ");
            screen.locate(row, LINES.right + 1 - width(&more)).color(PROMPT).print(&more);
        }
    }
    if let Some(doubt) = preview.doubt_at(position.line) {
        let advice = format!(" ? {} ", words::doubt_with_key(doubt));
        screen.locate(LINES.bottom + 1, LINES.left - 1).color(NOTICE).print(&advice);
    }
    let shown = preview.lines().enumerate().skip(position.top);
    for (row, (at, line)) in (LINES.top..=LINES.bottom).zip(shown) {
        let is_current = at == position.line;
        screen.locate(row, LINES.left - 2).color(TITLE).print(if is_current {
            "► "
        } else {
            "  "
        });
        match line {
            PreviewLine::Title(group) => {
                draw_title(screen, group, preview.group_at(at), is_current)
            }
            PreviewLine::Item(item, item_state, state) => {
                let indent = if preview.groups().len() > 1 { 2 } else { 0 };
                let row = Section { left: LINES.left + indent, ..LINES.with_rows(row, row) };
                draw_mark(screen.locate(row.top, row.left), item_state, state);
                screen.color(NOTICE).print(if preview.doubt_at(at).is_some() { "?" } else { " " });
                draw_item(
                    screen,
                    Section { left: row.left + 5, ..row },
                    item,
                    item_state,
                    state,
                    is_current,
                );
            }
        }
    }
    draw_options(screen, preview, position.line);
}

fn draw_title(screen: &mut Screen, group: &Group, place: usize, is_current: bool) {
    let (mark, color) = if group.is_in() { ("[√] ", HIT) } else { ("[ ] ", QUIET) };
    let (name, size) = (
        shorten(&words::group_name(group, place), 40),
        format!(" ({}) ", words::group_size(group)),
    );
    screen
        .color(color)
        .print(mark)
        .color(if is_current { CURRENT } else { TITLE.into() })
        .print(&name);
    let rule =
        "─".repeat(LINES.columns().saturating_sub(width(mark) + width(&name) + width(&size)));
    screen.color(TEXT).print(&size).color(QUIET).print(&rule);
}

fn draw_mark(screen: &mut Screen, item_state: &ItemState, state: GroupState) {
    let (mark, color) = match item_state {
        ItemState::In | ItemState::Repeat if state == GroupState::In => ("[√]", HIT),
        ItemState::Unplayable(_) if state == GroupState::In => ("[!]", MISS),
        _ => ("[ ]", QUIET),
    };
    screen.color(color).print(mark);
}

fn draw_item(
    screen: &mut Screen,
    row: Section,
    item: &Item,
    item_state: &ItemState,
    state: GroupState,
    is_current: bool,
) {
    let bright = |color: Color| if state == GroupState::In { color } else { QUIET };
    let (text, ink, beside, beside_ink, room) = match words::reason(item_state) {
        None => {
            (item.entry.clone(), bright(TEXT), item.clue.to_string(), bright(PROMPT), WORD_COLUMNS)
        }
        Some(reason) => {
            let ink =
                if matches!(item_state, ItemState::Unplayable(_)) { bright(MISS) } else { QUIET };
            let room = row.columns().saturating_sub(width(&reason) + 2);
            (item.text(), QUIET, reason, ink, room)
        }
    };
    let text = shorten(&text, if beside.is_empty() { row.columns() } else { room });
    screen
        .locate(row.top, row.left)
        .color(if is_current { CURRENT } else { ink.into() })
        .print(&text);
    if !beside.is_empty() {
        let left = row.left + 2 + if item_state == &ItemState::In { WORD_COLUMNS } else { room };
        screen.fill(Section { left, ..row }, beside_ink, &beside);
    }
}

fn draw_options(screen: &mut Screen, preview: &Preview, line: usize) {
    let (group, is_title) = (&preview.groups()[preview.group_at(line)], preview.is_title(line));
    let options = [
        Some(if is_title { "Rename this group" } else { "Change this line" }.to_owned()),
        Some("Add a word".to_owned()),
        Some("Swap words and clues".to_owned()),
        Some(words::clues(preview).to_owned()),
        Some(words::alphabet(preview)),
        Some(words::accents(preview).to_owned()),
        Some(words::spelling(preview).to_owned()),
        group.has_other_way().then(|| words::way(&group.way)),
        match is_title {
            true => (group.words() > 0).then(|| "Save this group as its own list".to_owned()),
            false => preview.can_split(line).then(|| "Split this line into words".to_owned()),
        },
    ];
    let half = OPTIONS.columns() / 2;
    for (place, option) in options.iter().enumerate() {
        if let Some(option) = option {
            screen.locate(
                OPTIONS.top + place % OPTIONS.rows(),
                OPTIONS.left + place / OPTIONS.rows() * (half - 1),
            );
            screen
                .color(PROMPT)
                .print(&format!("{}. ", place + 1))
                .color(TEXT)
                .print(&shorten(option, half - 2));
        }
    }
}
