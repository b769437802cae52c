//! A line of text to type or change.

use super::ScreenVoice;
use crate::basic::colors::{QUIET, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::glyphs;
use crate::subs::{Console, Typed};

/// Edits `text` in `row` until Enter. It takes `longest` characters at most.
pub fn edit(voice: &mut ScreenVoice, row: Section, text: &mut String, longest: usize) -> Flow<()> {
    voice.label_keys(&[("Enter", "Done"), ("Ctrl-U", "Clear")]);
    let mut typed = Typed::from(text.clone());
    loop {
        draw(&mut voice.machine.screen, row, &typed);
        match voice.wait_for_key()? {
            Key::Enter => break,
            key => obey(voice, key, &mut typed, longest),
        }
    }
    voice.machine.screen.cursor = None;
    *text = typed.text().trim().to_owned();
    Ok(())
}

/// As `edit`, but the text must not be left empty.
pub fn fill_in(
    voice: &mut ScreenVoice,
    row: Section,
    text: &mut String,
    longest: usize,
) -> Flow<()> {
    edit(voice, row, text, longest)?;
    while text.is_empty() {
        voice.machine.beep();
        edit(voice, row, text, longest)?;
    }
    Ok(())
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
        Key::Paste(pasted) => pasted.split_whitespace().collect::<Vec<_>>().join(" "),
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
