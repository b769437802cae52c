//! A line of text to type or change.

use super::ScreenVoice;
use super::letter_keys::LetterKeys;
use crate::basic::colors::{QUIET, TITLE};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::screen::Screen;
use crate::basic::section::Section;
use crate::glyphs;
use crate::subs::{Console, Legend, Typed};

pub const KEYS: [Legend; 2] =
    [Legend::Key(Key::Enter, "Done"), Legend::Key(Key::Ctrl('u'), "Clear")];

/// Edits `text` in `row` until Enter. It takes `longest` characters at most.
pub fn edit(
    voice: &mut ScreenVoice,
    row: Section,
    text: String,
    longest: usize,
    letter_keys: fn(&Typed) -> LetterKeys,
) -> Flow<String> {
    voice.label_keys(&KEYS);
    let mut typed = Typed::from(text);
    loop {
        draw(&mut voice.machine.screen, row, &typed);
        voice.scene.letter_keys = Some(letter_keys(&typed));
        match voice.wait_for_key()? {
            Key::Enter => return Ok(typed.text().trim().to_owned()),
            key => obey(voice, key, &mut typed, longest),
        }
    }
}

pub fn draw(screen: &mut Screen, row: Section, typed: &Typed) {
    let (before, after) = typed.in_sight(row.columns());
    screen.locate(row.top, row.left).color(TITLE).print(before).show_cursor();
    let empty = row.columns() - glyphs::width(before) - glyphs::width(after);
    screen.print(after).color(QUIET).print(&"-".repeat(empty));
}

/// Changes `typed` as `key` says, or beeps.
pub fn obey(voice: &mut ScreenVoice, key: Key, typed: &mut Typed, longest: usize) {
    let added = match key {
        Key::Char(c) => c.to_string(),
        Key::Paste(pasted) => glyphs::single_spaced(&pasted),
        key if typed.edit(&key) => return,
        _ => String::new(),
    };
    let longer = typed.with(&added);
    let is_too_long = longer.text().chars().count() > longest;
    if added.is_empty() || added.contains(glyphs::is_command) || is_too_long {
        voice.machine.beep();
    } else {
        *typed = longer;
    }
}
