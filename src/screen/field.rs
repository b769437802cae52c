//! A line of text to type or change.

use super::ScreenVoice;
use crate::basic::colors::{QUIET, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::formats::text::composed;
use crate::glyphs;
use crate::subs::Console;

/// Edits `text` in `row` until Enter. It takes `longest` characters at most.
pub fn edit(voice: &mut ScreenVoice, row: Section, text: &mut String, longest: usize) -> Flow<()> {
    voice.label_keys(&[("Enter", "Done"), ("Ctrl-U", "Clear")]);
    loop {
        draw(&mut voice.machine.screen, row, text);
        match voice.wait_for_key()? {
            Key::Enter => break,
            key => obey(voice, key, text, longest),
        }
    }
    voice.machine.screen.cursor = None;
    *text = text.trim().to_owned();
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

/// If the text is too long for the row, its end shows.
pub fn draw(screen: &mut Screen, row: Section, text: &str) {
    let shown = glyphs::end_of(text, row.columns() - 1);
    screen.locate(row.top, row.left).color(TITLE).print(shown).show_cursor();
    screen.color(QUIET).print(&"-".repeat(row.columns().saturating_sub(glyphs::width(shown))));
}

/// Changes `text` as `key` says, or beeps.
pub fn obey(voice: &mut ScreenVoice, key: Key, text: &mut String, longest: usize) {
    let added = match key {
        Key::Char(c) => c.to_string(),
        Key::Paste(pasted) => pasted.split_whitespace().collect::<Vec<_>>().join(" "),
        Key::Backspace => return glyphs::rub_out(text),
        Key::Ctrl('u') => return text.clear(),
        _ => String::new(),
    };
    let longer = composed(format!("{text}{added}").into()).into_owned();
    if added.is_empty() || added.contains(glyphs::is_command) || longer.chars().count() > longest {
        voice.machine.beep();
    } else {
        *text = longer;
    }
}
