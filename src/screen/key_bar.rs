//! Row 25: the keys that work now.

use super::layout::KEY_BAR;
use crate::basic::colors::{self, BACKGROUND, Style, TEXT};
use crate::basic::key::Key;
use crate::basic::machine::Machine;
use crate::basic::section::Section;
use crate::glyphs;
use crate::subs::Legend;

/// Those at the end are left out if there is no room for them.
pub fn draw(machine: &mut Machine, legends: Vec<Legend>) {
    let (is_page, screen) = (machine.is_page(), &mut machine.screen);
    screen.clear(KEY_BAR);
    screen.locate(KEY_BAR.top, KEY_BAR.left);
    for legend in legends {
        let (name, label) = match legend {
            // A Chromebook has no F keys, and a tablet no Ctrl.
            Legend::Key(Key::F(_) | Key::Ctrl(_), label) if is_page => (" ".to_owned(), label),
            _ => (format!(" {} ", legend.name()), legend.label()),
        };
        let width = glyphs::width(&name) + glyphs::width(label);
        let place = Section::along(KEY_BAR.top, screen.column(), width);
        if place.right > KEY_BAR.right {
            break;
        }
        screen.color(TEXT).print(&name);
        screen.color(Style { ink: BACKGROUND, paper: colors::KEY_BAR }).print(label);
        screen.color(TEXT).print(" ");
        match legend {
            Legend::Key(key, _) => _ = screen.offer(place, key, label.trim_end()),
            Legend::UpAndDown(_) => {
                screen.offer(Section { right: place.left + 1, ..place }, Key::Up, "Up");
                screen.offer(Section { left: place.left + 2, ..place }, Key::Down, "Down");
            }
            Legend::Group(..) => {}
        }
    }
}
