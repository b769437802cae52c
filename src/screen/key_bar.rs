//! Row 25: the keys that work now.

use super::layout::KEY_BAR;
use super::scene::{Layer, Scene};
use crate::basic::colors::{self, BACKGROUND, Style, TEXT};
use crate::basic::host::Display;
use crate::basic::key::Key;
use crate::basic::machine::Machine;
use crate::basic::section::Section;
use crate::glyphs;
use crate::subs::Legend;

pub fn draw(machine: &mut Machine, scene: &Scene) {
    let (legends, screen) = (legends(machine, scene), &mut machine.screen);
    screen.clear(KEY_BAR);
    screen.locate(KEY_BAR.top, KEY_BAR.left);
    for legend in legends {
        let (name, label) = (legend.name(), legend.label());
        let place =
            Section::along(KEY_BAR.top, screen.column(), glyphs::width(&name) + label.len() + 2);
        if place.right > KEY_BAR.right {
            break;
        }
        screen.color(TEXT).print(" ").print(&name).print(" ");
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

fn legends(machine: &Machine, scene: &Scene) -> Vec<Legend> {
    let sound = match (machine.sound_switch(), machine.sound_trouble()) {
        (Some(false), _) => "Sound: off",
        (_, Some(_)) => "No sound  ",
        (Some(true), None) => "Sound: on ",
        (None, None) => "Sound",
    };
    let full_screen = match machine.display() {
        Display::Terminal => None,
        Display::Window => Some((11, "Full screen")),
        Display::FullScreen => Some((11, "Window")),
    };
    let function = |(number, label)| Legend::Key(Key::F(number), label);
    let mut legends = scene.keys.clone();
    legends.extend((scene.layer != Layer::Help).then(|| function((1, "Help"))));
    legends.extend([(2, sound)].iter().chain(scene.extra_keys).copied().map(function));
    legends
        .push(Legend::Key(Key::Escape, if scene.layer == Layer::Main { "Quit" } else { "Back" }));
    legends.extend(full_screen.map(function));
    legends
}
