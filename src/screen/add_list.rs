//! The page that takes a new list, and the question of its name.

use super::layout::{PAGE, PANEL};
use super::letter_keys::LetterKeys;
use super::picture::Pose;
use super::{ScreenVoice, field, keys, scrolling, title};
use crate::basic::colors::{NOTICE, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::{Display, Flow, LONGEST_PASTE};
use crate::basic::key::Key;
use crate::basic::screen::Screen;
use crate::basic::section::Section;
use crate::basic::text_box::Lines;
use crate::game::voice::ListAnswer;
use crate::glyphs;
use crate::subs::{Console, Legend, Typed, gobble};

const SHEET: Section = PAGE.with_rows(7, 19);
/// They take the last two rows of the sheet.
const LETTER_KEYS: LetterKeys = LetterKeys::at(SHEET.bottom - 1);
const FOOT: Section = PAGE.with_rows(21, 21);
const LONGEST_TITLE: usize = 60;
/// It is only ever pointed at, and only in a page.
const CHOOSE_FILE: Key = Key::Item(0);
const TOO_MUCH: &str = "That is too much to paste. Save it in a file, and drop that here.";

pub fn ask(
    voice: &mut ScreenVoice,
    text: &mut String,
    names_a_file: &dyn Fn(&str) -> bool,
) -> Flow<ListAnswer> {
    gobble(voice);
    draw_page(voice);
    let mut typed = Typed::from(std::mem::take(text));
    let sheet = match voice.machine.display() {
        Display::Window | Display::FullScreen => Section { bottom: LETTER_KEYS.top - 1, ..SHEET },
        Display::Terminal | Display::Page => SHEET,
    };
    let answer = loop {
        draw_sheet(&mut voice.machine.screen, sheet, &typed);
        voice.machine.screen.text_box =
            voice.machine.is_page().then(|| typed.in_box("Your words, one to a line", Lines::Many));
        let Some(key) = voice.wait_for_key_or_drop()? else { break ListAnswer::Dropped };
        let has_words = [&typed.before, &typed.after].iter().any(|it| !it.trim_start().is_empty());
        let is_on_blank_last_line = typed.before.ends_with('\n') && typed.after.is_empty();
        match key {
            _ if keys::MORE.contains(&key) => break ListAnswer::Manage,
            CHOOSE_FILE => break ListAnswer::ChooseFile,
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
            Key::Paste(text) | Key::Edited(text, _) if text.len() >= LONGEST_PASTE => {
                voice.machine.screen.fill(FOOT, NOTICE, TOO_MUCH);
            }
            Key::Edited(before, after) => typed = Typed { before, after },
            Key::Paste(text) if names_a_file(&text) && !has_words => {
                typed = text.into();
                break ListAnswer::Typed;
            }
            Key::Paste(text) => typed.before += &text.replace("\r\n", "\n").replace('\r', "\n"),
            key => match scrolling::rows_for(&key, sheet.rows()) {
                Some(rows) => typed.change_line(rows),
                None if typed.edit(&key) => {}
                None => voice.machine.beep(),
            },
        }
    };
    *text = typed.text();
    voice.notices.clear_replies();
    Ok(answer)
}

fn draw_page(voice: &mut ScreenVoice) {
    voice.new_screen("Add a list", Pose::Absent);
    voice.label_keys(&[Legend::Key(Key::F(5), "Next"), Legend::Key(Key::Ctrl('u'), "Clear")]);
    let (is_page, screen) = (voice.machine.is_page(), &mut voice.machine.screen);
    voice.scene.extra_keys = &[(3, "Your lists")];
    voice.scene.letter_keys = (!is_page).then_some(LETTER_KEYS);
    screen.locate(3, PAGE.left).color(PROMPT);
    if is_page {
        screen.print_offer("Choose a file, or drop it here", CHOOSE_FILE, "Choose a file");
    } else {
        screen.print("Drop a file on this window");
    }
    screen.color(TEXT).print(": Word, Excel, LibreOffice or plain text.");
    screen.locate(4, PAGE.left).color(PROMPT).print("Or type or paste your words");
    screen.color(TEXT).print(", one to a line. A whole page will do.");
    screen
        .locate(5, PAGE.left)
        .color(QUIET)
        .print("A clue goes after a bar:  giraffe | It has a long neck");
    if is_page {
        return screen.fill(FOOT, QUIET, "Choose Next when your words are in.");
    }
    screen.locate(FOOT.top, FOOT.left);
    screen.print_offer("Press Enter twice when you are done.", Key::Enter, "Enter");
    screen.print(" ").print_offer("F3 opens or removes a list you have.", Key::F(3), "Your lists");
}

/// The cursor's line, and as many around it as fit in `sheet`.
fn draw_sheet(screen: &mut Screen, sheet: Section, typed: &Typed) {
    let [lines_above, lines_below] =
        [&typed.before, &typed.after].map(|it| it.bytes().filter(|&byte| byte == b'\n').count());
    let above = lines_above.min(sheet.rows() - 1 - lines_below.min(sheet.rows() / 2));
    let cursor_row = sheet.top + above;
    let hidden_below = lines_below.saturating_sub(sheet.bottom - cursor_row);
    scrolling::draw_dividers(screen, SHEET, lines_above - above, hidden_below);
    let shown = |text: &str| text.replace('\t', "→");
    screen.clear(sheet);
    screen.color(TITLE);
    let upward = (sheet.top..cursor_row).rev().zip(typed.before.rsplit('\n').skip(1));
    let downward = (cursor_row + 1..=sheet.bottom).zip(typed.after.split('\n').skip(1));
    for (row, line) in upward.chain(downward) {
        screen.locate(row, sheet.left).print(&shown(&glyphs::shorten(line, sheet.columns())));
    }
    let (before, after) = typed.in_sight(sheet.columns());
    screen.locate(cursor_row, sheet.left).print(&shown(before)).show_cursor();
    screen.print(&shown(after));
}

pub fn ask_for_title(voice: &mut ScreenVoice, mut title: String) -> Flow<String> {
    title::show(voice, "A fine list! What shall I call it?");
    let how = voice.machine.screen.locate(14, PANEL.left).color(TEXT);
    how.print_offer("Type its name and press Enter...", Key::Enter, "Done");
    let row = Section::along(16, PANEL.left, 37);
    loop {
        title = field::edit(
            voice,
            row,
            ("The list's name", title),
            LONGEST_TITLE,
            LetterKeys::for_name,
        )?;
        if !title.is_empty() {
            return Ok(title);
        }
        voice.machine.beep();
    }
}
