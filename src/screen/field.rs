//! A line of text to type or change.

use super::Stage;
use crate::basic::colors::{QUIET, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Section;
use crate::formats::text::composed;
use crate::glyphs;
use crate::subs::Console;

/// Edits `text` in `row` until Enter. The end of a long one shows. It takes `longest` characters at most.
pub fn edit(stage: &mut Stage, row: Section, text: &mut String, longest: usize) -> Flow<()> {
    stage.label_keys(&[("Enter", "Done"), ("Ctrl-U", "Clear")]);
    loop {
        let (shown, screen) = (glyphs::end_of(text, row.columns() - 1), &mut stage.machine.screen);
        screen.locate(row.top, row.left).color(TITLE).print(shown).show_cursor();
        screen.color(QUIET).print(&"-".repeat(row.columns().saturating_sub(glyphs::width(shown))));
        let added = match stage.wait_for_key()? {
            Key::Enter => break,
            Key::Char(c) => c.to_string(),
            Key::Paste(pasted) => pasted.split_whitespace().collect::<Vec<_>>().join(" "),
            Key::Backspace => {
                glyphs::rub_out(text);
                continue;
            }
            Key::Ctrl('u') => {
                text.clear();
                continue;
            }
            _ => String::new(),
        };
        let longer = composed(format!("{text}{added}").into()).into_owned();
        if added.is_empty()
            || added.contains(glyphs::is_command)
            || longer.chars().count() > longest
        {
            stage.machine.beep();
        } else {
            *text = longer;
        }
    }
    stage.machine.screen.cursor = None;
    *text = text.trim().to_owned();
    Ok(())
}
