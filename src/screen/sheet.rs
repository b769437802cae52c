//! A page to type or paste many lines in.

use super::layout::PAGE;
use super::letter_keys::LetterKeys;
use super::picture::Pose;
use super::{ScreenVoice, keys, scrolling};
use crate::basic::colors::{NOTICE, QUIET, TITLE};
use crate::basic::host::{Display, LONGEST_PASTE};
use crate::basic::key::Key;
use crate::basic::screen::Screen;
use crate::basic::section::Section;
use crate::basic::text_box::Lines;
use crate::glyphs;
use crate::subs::{Console, Legend, Typed, gobble};

const SHEET: Section = PAGE.with_rows(7, 19);
/// They take the last two rows of the sheet.
const LETTER_KEYS: LetterKeys = LetterKeys::at(SHEET.bottom - 1);
const FOOT: Section = PAGE.with_rows(21, 21);
const TOO_MUCH: &str = "That is too much to paste. Save it in a file, and drop that here.";

pub struct Sheet {
    pub typed: Typed,
    label: &'static str,
    place: Section,
}

impl Sheet {
    /// The caller says above it what to type.
    pub fn open(voice: &mut ScreenVoice, heading: &str, label: &'static str, text: String) -> Self {
        gobble(voice);
        voice.new_screen(heading, Pose::Absent);
        voice.label_keys(&[Legend::Key(Key::F(5), "Next"), Legend::Key(Key::Ctrl('u'), "Clear")]);
        let (display, screen) = (voice.machine.display(), &mut voice.machine.screen);
        if display == Display::Page {
            screen.fill(FOOT, QUIET, "Choose Next when you are done.");
        } else {
            voice.scene.letter_keys = Some(LETTER_KEYS);
            screen.locate(FOOT.top, FOOT.left).color(QUIET);
            screen.print_offer("Press Enter twice when you are done.", Key::Enter, "Enter");
        }
        let place = match display {
            Display::Window | Display::FullScreen => {
                Section { bottom: LETTER_KEYS.top - 1, ..SHEET }
            }
            Display::Terminal | Display::Page => SHEET,
        };
        Self { typed: text.into(), label, place }
    }

    pub fn draw(&self, voice: &mut ScreenVoice) {
        draw_lines(&mut voice.machine.screen, self.place, &self.typed);
        voice.machine.screen.text_box =
            voice.machine.is_page().then(|| self.typed.in_box(self.label, Lines::Many));
    }

    pub fn is_blank(&self) -> bool {
        [&self.typed.before, &self.typed.after].iter().all(|it| it.trim_start().is_empty())
    }

    pub fn is_finished_by(&self, key: &Key, voice: &ScreenVoice) -> bool {
        // Some terminals send a paste as keys. A blank line in it has more keys waiting, and
        // doesn't end the text.
        let is_second_enter = *key == Key::Enter
            && self.typed.before.ends_with('\n')
            && self.typed.after.is_empty()
            && voice.machine.is_idle();
        (keys::NEXT.contains(key) || is_second_enter) && !self.is_blank()
    }

    pub fn obey(&mut self, key: Key, voice: &mut ScreenVoice) {
        let typed = &mut self.typed;
        match key {
            Key::Enter => typed.before.push('\n'),
            Key::Tab => typed.before.push('\t'),
            Key::Char(c) => typed.before.push(c),
            Key::Up => typed.change_line(-1),
            Key::Down => typed.change_line(1),
            Key::Paste(text) | Key::Edited(text, _) if text.len() >= LONGEST_PASTE => {
                voice.machine.screen.fill(FOOT, NOTICE, TOO_MUCH);
            }
            Key::Edited(before, after) => *typed = Typed { before, after },
            Key::Paste(text) => typed.before += &text.replace("\r\n", "\n").replace('\r', "\n"),
            key => match scrolling::rows_for(&key, self.place.rows()) {
                Some(rows) => typed.change_line(rows),
                None if typed.edit(&key) => {}
                None => voice.machine.beep(),
            },
        }
    }
}

/// The cursor's line, and as many around it as fit in `sheet`.
fn draw_lines(screen: &mut Screen, sheet: Section, typed: &Typed) {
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
