//! What the system's key events mean.

use std::collections::HashSet;

use hangperson::frontend::{Event, Key, Stop};
use winit::event::KeyEvent;
use winit::keyboard::{Key as Label, ModifiersState as Modifiers, NamedKey, PhysicalKey};

#[derive(Debug, PartialEq)]
pub enum Meaning {
    Event(Event),
    Paste,
    SwitchFullScreen,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Press,
    Repeat,
    /// It was down when the window gained the focus.
    FoundDown,
    Release,
}

/// A key event. winit's own can't be made in a test.
pub struct Stroke {
    motion: Motion,
    place: PhysicalKey,
    label: Label,
    /// What it types. After a dead key that is the accented letter.
    text: String,
}

impl Stroke {
    pub fn new(event: KeyEvent, is_synthetic: bool) -> Self {
        let motion = match event {
            _ if !event.state.is_pressed() => Motion::Release,
            _ if is_synthetic => Motion::FoundDown,
            KeyEvent { repeat: true, .. } => Motion::Repeat,
            _ => Motion::Press,
        };
        let text = event.text.unwrap_or_default().into();
        Self { motion, place: event.physical_key, label: event.logical_key, text }
    }

    /// For a chord. In a Russian or Greek layout, the letter that an American keyboard has there.
    fn latin_letter(&self) -> Option<char> {
        let PhysicalKey::Code(code) = self.place else { return None };
        let place = format!("{code:?}");
        let label = self.label.to_text().filter(|text| text.is_ascii());
        let letter: char = label.or(place.strip_prefix("Key"))?.parse().ok()?;
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: Modifiers,
    /// The keys that were down when the focus came. X11 reports their first repeat as a press.
    found_down: HashSet<PhysicalKey>,
}

impl Keyboard {
    pub fn forget_held_keys(&mut self) {
        self.found_down.clear();
    }

    /// Only the keys that edit or scroll repeat. Otherwise an N that is held a moment too long
    /// would answer a question and then be a guess.
    pub fn read(&mut self, stroke: &Stroke) -> Vec<Meaning> {
        use NamedKey::*;
        let repeats = matches!(
            stroke.label,
            Label::Named(ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
                | Label::Named(Backspace | Delete | PageUp | PageDown)
        );
        match stroke.motion {
            Motion::FoundDown => _ = self.found_down.insert(stroke.place),
            Motion::Release => _ = self.found_down.remove(&stroke.place),
            _ if self.found_down.contains(&stroke.place) => {}
            Motion::Repeat if !repeats => {}
            Motion::Press | Motion::Repeat => return self.meanings(stroke),
        }
        Vec::new()
    }

    fn meanings(&self, stroke: &Stroke) -> Vec<Meaning> {
        let chord = self.modifiers - Modifiers::SHIFT;
        // AltGr is no modifier to winit, but Windows lets Ctrl and Alt stand for it, as macOS does Option.
        let alt_gr = if cfg!(target_os = "macos") {
            Modifiers::ALT
        } else {
            Modifiers::CONTROL | Modifiers::ALT
        };
        let is_plain = stroke.text.chars().all(|c| c.is_ascii_alphanumeric());
        let types = chord.is_empty() || (chord == alt_gr && !is_plain);
        let meaning = match &stroke.label {
            _ if types && stroke.text.contains(|c: char| !c.is_control()) => {
                return stroke.text.chars().map(|c| pressed(Key::Char(c))).collect();
            }
            Label::Named(key) => self.named(*key),
            Label::Character(_) => match (chord, stroke.latin_letter()) {
                (Modifiers::CONTROL | Modifiers::SUPER, Some('v')) => Some(Meaning::Paste),
                (Modifiers::SUPER, Some('q' | 'w')) => Some(stop(Stop::Quit)),
                // A Mac keeps F11 for itself, and other programs there take Ctrl-Cmd-F.
                (_, Some('f')) if chord - Modifiers::CONTROL == Modifiers::SUPER => {
                    Some(Meaning::SwitchFullScreen)
                }
                // In a window it means Copy. It mustn't even count as "any key", and close a page.
                (Modifiers::CONTROL, Some('c')) => None,
                (Modifiers::CONTROL, Some(letter)) => Some(pressed(Key::Ctrl(letter))),
                _ => None,
            },
            Label::Dead(_) | Label::Unidentified(_) => None,
        };
        meaning.into_iter().collect()
    }

    /// Shift, Caps Lock and the system's own chords mean nothing, so they don't beep.
    fn named(&self, key: NamedKey) -> Option<Meaning> {
        use NamedKey::*;
        let function = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10].iter().position(|it| *it == key);
        Some(match (key, self.modifiers - Modifiers::SHIFT) {
            (F11, _) | (Enter, Modifiers::ALT) => Meaning::SwitchFullScreen,
            (F4, Modifiers::ALT) => stop(Stop::Quit),
            (Paste, _) => Meaning::Paste,
            (_, chord) if !chord.is_empty() => return None,
            (Insert, _) if self.modifiers.shift_key() => Meaning::Paste,
            (Escape, _) => stop(Stop::Escape),
            _ => pressed(match key {
                Enter => Key::Enter,
                Backspace => Key::Backspace,
                Tab => Key::Tab,
                ArrowUp => Key::Up,
                ArrowDown => Key::Down,
                PageUp => Key::PageUp,
                PageDown => Key::PageDown,
                Home => Key::Home,
                End => Key::End,
                ArrowLeft => Key::Left,
                ArrowRight => Key::Right,
                Delete => Key::Delete,
                Insert => Key::Other,
                _ => Key::F(function? as u8 + 1),
            }),
        })
    }
}

fn pressed(key: Key) -> Meaning {
    Meaning::Event(Event::Key(key))
}

fn stop(stop: Stop) -> Meaning {
    Meaning::Event(Event::Stop(stop))
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    fn letter(motion: Motion, place: KeyCode, text: &str) -> Stroke {
        Stroke {
            motion,
            place: place.into(),
            label: Label::Character(text.into()),
            text: text.into(),
        }
    }

    fn named(motion: Motion, key: NamedKey) -> Stroke {
        let text = key.to_text().unwrap_or_default().into();
        Stroke { motion, place: KeyCode::Fn.into(), label: key.into(), text }
    }

    fn with(modifiers: Modifiers, stroke: Stroke) -> Vec<Meaning> {
        Keyboard { modifiers, ..Keyboard::default() }.read(&stroke)
    }

    #[test]
    fn a_held_letter_types_once_and_one_held_before_the_focus_came_not_at_all() {
        use Motion::*;
        let typed = |motions: &[Motion]| {
            let mut keyboard = Keyboard::default();
            motions.iter().flat_map(|&it| keyboard.read(&letter(it, KeyCode::KeyN, "n"))).count()
        };
        assert_eq!(typed(&[Press, Repeat, Repeat, Release]), 1);
        assert_eq!(typed(&[FoundDown, Press, Repeat, Release]), 0);
        assert_eq!(typed(&[FoundDown, Release, Press]), 1);
        assert_eq!(
            with(Modifiers::empty(), named(Repeat, NamedKey::Backspace)),
            [pressed(Key::Backspace)]
        );
        assert_eq!(with(Modifiers::empty(), named(Repeat, NamedKey::Escape)), []);
    }

    #[test]
    fn a_chord_goes_by_its_label_or_else_by_its_place() {
        let control = |place, text| with(Modifiers::CONTROL, letter(Motion::Press, place, text));
        assert_eq!(control(KeyCode::KeyV, "м"), [Meaning::Paste]);
        assert_eq!(control(KeyCode::Period, "v"), [Meaning::Paste]);
        assert_eq!(control(KeyCode::KeyV, "k"), [pressed(Key::Ctrl('k'))]);
        assert_eq!([control(KeyCode::KeyC, "c"), control(KeyCode::KeyC, "с")], [[], []]);
    }

    #[cfg(not(target_os = "macos"))]
    #[test]
    fn control_and_alt_type_what_alt_gr_would_but_no_plain_letter() {
        let typed = |modifiers, text| with(modifiers, letter(Motion::Press, KeyCode::KeyL, text));
        let both = Modifiers::CONTROL | Modifiers::ALT;
        assert_eq!(typed(both, "ł"), [pressed(Key::Char('ł'))]);
        assert_eq!(typed(both, "|"), [pressed(Key::Char('|'))]);
        assert_eq!([typed(both, "l"), typed(Modifiers::ALT, "д")], [[], []]);
    }

    #[test]
    fn the_window_keeps_its_own_keys_and_passes_on_the_rest() {
        let (none, press) = (Modifiers::empty(), |key| named(Motion::Press, key));
        assert_eq!(with(Modifiers::ALT, press(NamedKey::Enter)), [Meaning::SwitchFullScreen]);
        for chord in [Modifiers::SUPER, Modifiers::SUPER | Modifiers::CONTROL] {
            let meanings = with(chord, letter(Motion::Press, KeyCode::KeyF, "f"));
            assert_eq!(meanings, [Meaning::SwitchFullScreen]);
        }
        assert_eq!(with(Modifiers::ALT, press(NamedKey::F4)), [stop(Stop::Quit)]);
        assert_eq!(with(none, press(NamedKey::F4)), [pressed(Key::F(4))]);
        assert_eq!(with(none, press(NamedKey::Space)), [pressed(Key::Char(' '))]);
        assert_eq!(
            [with(none, press(NamedKey::Shift)), with(Modifiers::ALT, press(NamedKey::Tab))],
            [[], []]
        );
    }
}
