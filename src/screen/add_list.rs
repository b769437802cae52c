//! The page that takes a new list, and the question of its name.

use super::layout::{PAGE, PANEL, draw_divider};
use super::picture::Pose;
use super::{ScreenVoice, field, keys, title};
use crate::basic::colors::{NOTICE, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Key, LONGEST_PASTE};
use crate::basic::screen::{Screen, Section};
use crate::game::voice::ListAnswer;
use crate::glyphs;
use crate::subs::{Console, Typed, gobble};

const SHEET: Section = PAGE.with_rows(7, 19);
const FOOT: Section = PAGE.with_rows(21, 21);
const LONGEST_TITLE: usize = 60;

pub fn ask(
    voice: &mut ScreenVoice,
    text: &mut String,
    names_a_file: &dyn Fn(&str) -> bool,
) -> Flow<ListAnswer> {
    gobble(voice);
    draw_page(voice);
    let mut typed = Typed::from(std::mem::take(text));
    let answer = loop {
        draw_sheet(&mut voice.machine.screen, &typed);
        let Some(key) = voice.wait_for_key_or_drop()? else { break ListAnswer::Dropped };
        let has_words = [&typed.before, &typed.after].iter().any(|it| !it.trim_start().is_empty());
        let is_on_blank_last_line = typed.before.ends_with('\n') && typed.after.is_empty();
        match key {
            _ if keys::MORE.contains(&key) => break ListAnswer::Manage,
            _ if keys::NEXT.contains(&key) && has_words => break ListAnswer::Typed,
            // Some terminals send a paste as keys. A blank line in it has more keys waiting, and
            // doesn't end the list.
            Key::Enter if has_words && is_on_blank_last_line && voice.machine.is_idle() => {
                break ListAnswer::Typed;
            }
            Key::Enter if names_a_file(&typed.text()) => break ListAnswer::Typed,
            Key::Enter => typed.before.push('\n'),
            Key::Tab => typed.before.push('\t'),
            Key::Char(c) => typed.before.push(c),
            Key::Up => typed.change_line(-1),
            Key::Down => typed.change_line(1),
            Key::Paste(text) if text.len() >= LONGEST_PASTE => {
                voice.machine.screen.fill(
                    FOOT,
                    NOTICE,
                    "That is too much to paste. Save it in a file, and drop that here.",
                );
            }
            Key::Paste(text) if names_a_file(&text) && !has_words => {
                typed = text.into();
                break ListAnswer::Typed;
            }
            Key::Paste(text) => typed.before += &text.replace("\r\n", "\n").replace('\r', "\n"),
            key if typed.edit(&key) => {}
            _ => voice.machine.beep(),
        }
    };
    *text = typed.text();
    voice.notices.clear_replies();
    Ok(answer)
}

fn draw_page(voice: &mut ScreenVoice) {
    voice.new_screen("Add a list", Pose::Absent);
    voice.label_keys(&[("F5", "Next"), ("Ctrl-U", "Clear")]);
    voice.scene.extra_keys = &[("F3", "Your lists")];
    let screen = &mut voice.machine.screen;
    screen.locate(3, PAGE.left).color(PROMPT).print("Drop a file on this window");
    screen.color(TEXT).print(": Word, Excel, LibreOffice or plain text.");
    screen.locate(4, PAGE.left).color(PROMPT).print("Or type or paste your words");
    screen.color(TEXT).print(", one to a line. A whole page will do.");
    screen
        .locate(5, PAGE.left)
        .color(QUIET)
        .print("A clue goes after a bar:  giraffe | It has a long neck");
    for row in [SHEET.top - 1, SHEET.bottom + 1] {
        draw_divider(screen, row);
    }
    screen.fill(
        FOOT,
        QUIET,
        "Press Enter twice when you are done. F3 opens or removes a list you have.",
    );
}

/// The cursor's line, and as many around it as fit.
fn draw_sheet(screen: &mut Screen, typed: &Typed) {
    let below = || typed.after.split('\n').skip(1);
    let room_above = SHEET.rows() - 1 - below().take(SHEET.rows() / 2).count();
    let above: Vec<_> = typed.before.rsplit('\n').skip(1).take(room_above).collect();
    let cursor_row = SHEET.top + above.len();
    let shown = |text: &str| text.replace('\t', "→");
    screen.clear(SHEET);
    screen.color(TITLE);
    let lines_below = (cursor_row + 1..=SHEET.bottom).zip(below());
    for (row, line) in (SHEET.top..cursor_row).rev().zip(above).chain(lines_below) {
        screen.locate(row, SHEET.left).print(&shown(&glyphs::shorten(line, SHEET.columns())));
    }
    let (before, after) = typed.in_sight(SHEET.columns());
    screen.locate(cursor_row, SHEET.left).print(&shown(before)).show_cursor();
    screen.print(&shown(after));
}

pub fn ask_for_title(voice: &mut ScreenVoice, mut text: String) -> Flow<String> {
    title::show(voice, "A fine list! What shall I call it?");
    voice
        .machine
        .screen
        .locate(14, PANEL.left)
        .color(TEXT)
        .print("Type its name and press Enter...");
    let row = Section { top: 16, bottom: 16, left: PANEL.left, right: PANEL.left + 36 };
    field::fill_in(voice, row, &mut text, LONGEST_TITLE).map(|()| text)
}
