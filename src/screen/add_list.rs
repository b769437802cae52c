//! The page that takes a new list, and the question of its name.

use super::layout::{PAGE, PANEL, draw_divider};
use super::picture::Pose;
use super::{ScreenVoice, field, keys, title};
use crate::basic::colors::{NOTICE, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Key, LONGEST_PASTE};
use crate::basic::screen::Section;
use crate::game::voice::ListAnswer;
use crate::glyphs;
use crate::subs::{Console, gobble};

const SHEET: Section = PAGE.with_rows(7, 19);
const FOOT: Section = PAGE.with_rows(21, 21);
const LONGEST_TITLE: usize = 60;

pub fn ask(
    voice: &mut ScreenVoice,
    typed: &mut String,
    names_a_file: &dyn Fn(&str) -> bool,
) -> Flow<ListAnswer> {
    gobble(voice);
    draw_page(voice);
    let answer = loop {
        draw_sheet(voice, typed);
        let Some(key) = voice.wait_for_key_or_drop()? else { break ListAnswer::Dropped };
        let has_words = typed.contains(|c: char| !c.is_whitespace());
        match key {
            _ if keys::MORE.contains(&key) => break ListAnswer::Manage,
            _ if keys::NEXT.contains(&key) && has_words => break ListAnswer::Typed,
            // Some terminals send a paste as keys. A blank line in it has more keys waiting, and
            // doesn't end the list.
            Key::Enter if has_words && typed.ends_with('\n') && voice.machine.is_idle() => {
                break ListAnswer::Typed;
            }
            Key::Enter if names_a_file(typed) => break ListAnswer::Typed,
            Key::Enter => typed.push('\n'),
            Key::Tab => typed.push('\t'),
            Key::Char(c) => typed.push(c),
            Key::Backspace => glyphs::rub_out(typed),
            Key::Ctrl('u') => typed.clear(),
            Key::Paste(text) if text.len() >= LONGEST_PASTE => {
                voice.machine.screen.fill(
                    FOOT,
                    NOTICE,
                    "That is too much to paste. Save it in a file, and drop that here.",
                );
            }
            Key::Paste(text) if names_a_file(&text) && !has_words => {
                *typed = text;
                break ListAnswer::Typed;
            }
            Key::Paste(text) => typed.push_str(&text.replace("\r\n", "\n").replace('\r', "\n")),
            _ => voice.machine.beep(),
        }
    };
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

/// The last lines, since typing goes on at the end.
fn draw_sheet(voice: &mut ScreenVoice, typed: &str) {
    let screen = &mut voice.machine.screen;
    screen.clear(SHEET);
    let mut lines: Vec<_> = typed.rsplit('\n').take(SHEET.rows()).collect();
    lines.reverse();
    for (row, line) in (SHEET.top..).zip(&lines) {
        let is_last = row + 1 == SHEET.top + lines.len();
        let shown = if is_last {
            glyphs::end_of(line, SHEET.columns() - 1).to_owned()
        } else {
            glyphs::shorten(line, SHEET.columns())
        };
        screen.locate(row, SHEET.left).color(TITLE).print(&shown.replace('\t', "→")).show_cursor();
    }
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
