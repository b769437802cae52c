//! `InputWord`

use super::{Console, gobble};
use crate::basic::colors::{NOTICE, QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::formats::text::composed;
use crate::glyphs;
use crate::rules::entry;

const FIELD: (usize, usize) = (17, 44);
const UNDER_FIELD: Section = Section { top: 18, left: 44, bottom: 18, right: 78 };

/// Whether the field shows what is typed. Tab switches it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Letters {
    #[default]
    Shown,
    Hidden,
}

/// Asks for a word or phrase of up to `length` characters, and leaves no trace of it on the screen.
pub fn input_word(
    console: &mut impl Console,
    length: usize,
    letters: &mut Letters,
) -> Flow<String> {
    gobble(console);
    let screen = &mut console.machine().screen;
    screen.locate(14, 37).color(TEXT).print("Type your word");
    screen.locate(15, 37).print("and press Enter...");
    let mut field = Field { text: String::new(), length };
    loop {
        field.print(&mut console.machine().screen, *letters);
        let (label, other) = match letters {
            Letters::Shown => ("Hide", Letters::Hidden),
            Letters::Hidden => ("Show", Letters::Shown),
        };
        console.label_keys(&[("Enter", "Done"), ("Tab", label)]);
        match console.wait_for_key()? {
            Key::Enter if entry::check(&field.text).is_ok() => break,
            Key::Char(c) if field.add(c) => {}
            Key::Paste(text) if text.trim().chars().all(|c| field.add(c)) => {}
            Key::Backspace => glyphs::rub_out(&mut field.text),
            Key::Tab => *letters = other,
            _ => console.machine().beep(),
        }
    }
    let word = std::mem::take(&mut field.text);
    field.print(&mut console.machine().screen, *letters);
    Ok(word.trim_end().to_owned())
}

struct Field {
    text: String,
    length: usize,
}

impl Field {
    /// Says whether `c` fitted. A space at the start, or after another, is ignored with no beep.
    fn add(&mut self, c: char) -> bool {
        if c.is_whitespace() && (self.text.is_empty() || self.text.ends_with(' ')) {
            return true;
        }
        let c = if c.is_whitespace() { ' ' } else { c };
        let longer = composed(format!("{}{c}", self.text).into());
        let fits =
            entry::check_characters(&longer).is_ok() && glyphs::width(&longer) <= self.length;
        if fits {
            self.text = longer.into_owned();
        }
        fits
    }

    fn print(&self, screen: &mut Screen, letters: Letters) {
        let typed = glyphs::width(&self.text);
        let shown = if letters == Letters::Hidden { &"*".repeat(typed) } else { &self.text };
        screen.locate(FIELD.0, FIELD.1).color(TITLE).print(shown).show_cursor();
        screen.color(QUIET).print(&"-".repeat(self.length - typed));
        screen.clear(UNDER_FIELD);
        if typed == self.length {
            screen.fill(UNDER_FIELD, NOTICE, &format!("The field is full: {typed} at most."));
        }
    }
}
