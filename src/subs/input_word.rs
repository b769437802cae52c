//! `InputWord`

use super::{Console, gobble};
use crate::basic::colors::{QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Screen;
use crate::formats::text::composed;
use crate::glyphs;
use crate::rules::entry;

const FIELD: (usize, usize) = (17, 44);

/// Asks for a word or phrase of up to `length` characters, and leaves no trace of it on the screen.
pub fn input_word(console: &mut impl Console, length: usize) -> Flow<String> {
    gobble(console);
    let screen = &mut console.machine().screen;
    screen.locate(14, 37).color(TEXT).print("Type your word");
    screen.locate(15, 37).print("and press Enter...");
    let mut field = Field { text: String::new(), length, is_hidden: false };
    loop {
        field.print(&mut console.machine().screen);
        console.label_keys(&[
            ("Enter", "Done"),
            ("Tab", if field.is_hidden { "Show" } else { "Hide" }),
        ]);
        match console.wait_for_key()? {
            Key::Enter if entry::check(&field.text).is_ok() => break,
            Key::Char(c) if field.add(c) => {}
            Key::Paste(text) if text.trim().chars().all(|c| field.add(c)) => {}
            Key::Backspace => field.rub_out(),
            Key::Tab => field.is_hidden = !field.is_hidden,
            _ => console.machine().beep(),
        }
    }
    let word = std::mem::take(&mut field.text);
    field.print(&mut console.machine().screen);
    Ok(word.trim_end().to_owned())
}

struct Field {
    text: String,
    length: usize,
    is_hidden: bool,
}

impl Field {
    /// Says whether `c` fitted. A space at the start, or after another, is let go quietly.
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

    fn rub_out(&mut self) {
        let last = glyphs::clusters(&self.text).last().map_or(0, str::len);
        self.text.truncate(self.text.len() - last);
    }

    fn print(&self, screen: &mut Screen) {
        let typed = glyphs::width(&self.text);
        let shown = if self.is_hidden { &"*".repeat(typed) } else { &self.text };
        screen.locate(FIELD.0, FIELD.1).color(TITLE).print(shown).show_cursor();
        screen.color(QUIET).print(&"-".repeat(self.length - typed));
    }
}
