//! News about files, on the row under the frame.

use super::Game;
use super::layout::NOTICE;
use crate::basic::colors;
use crate::basic::screen::{DOUBLE, Screen};
use crate::glyphs;
use crate::library::built_in;
use crate::library::names::{Kind, Wanted};

/// The newest first, and one to a subject, so that a mended file replaces its own complaint.
/// None is taken down by a timer, which would wake the idle game.
#[derive(Default)]
pub struct Notices(Vec<(Option<Wanted>, String)>);

impl Notices {
    pub fn post(&mut self, subject: Option<&Wanted>, text: String) {
        self.0.retain(|(about, _)| about.as_ref() != subject);
        self.0.insert(0, (subject.cloned(), text));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.clear(NOTICE);
        screen.draw_rule(NOTICE, DOUBLE.bottom);
        let Some(newest) = self.texts().next() else { return };
        let more = if self.0.len() > 1 {
            format!(" (F1: {} more)", self.0.len() - 1)
        } else {
            String::new()
        };
        let lines = glyphs::wrap(&format!("{newest}{more}"), NOTICE.columns() - 2, NOTICE.rows());
        for (row, line) in (NOTICE.bottom + 1 - lines.len()..).zip(lines) {
            screen
                .color(colors::NOTICE)
                .print_centred(NOTICE.with_rows(row, row), &format!(" {line} "));
        }
    }
}

impl Game {
    /// Says what is amiss with a file that is about to be used, if anything is.
    pub fn remark_on(&mut self, wanted: &Wanted) {
        let found = self.library.find(wanted);
        if found.is_remarkable() {
            self.notices.post(Some(wanted), found.notice());
        }
    }

    /// The same for the folders, the picture, and the tunes that the player has replaced.
    pub fn remark_on_scenery(&mut self) {
        if let Some(trouble) = self.library.shelf().trouble.clone() {
            self.notices.post(None, trouble);
        }
        for name in built_in::names().filter(|name| name.kind == Kind::Tune) {
            if self.library.shelf().has(&name) {
                self.remark_on(&Wanted::Named(name));
            }
        }
        self.remark_on(&self.art.clone());
    }

    /// Takes in every file that has changed. A saved tune plays, so that its author hears it.
    pub fn reload(&mut self) {
        for wanted in self.library.refresh() {
            let found = self.library.find(&wanted);
            self.notices.post(Some(&wanted), found.notice());
            let is_saved = found.refused.is_empty() && self.library.shelf().has(&found.name);
            if let Some(tune) = self.library.tune(&wanted).filter(|_| is_saved) {
                self.machine.play(tune);
            }
        }
    }
}
