//! Turns the Windows console's key records into keys. It marks no paste, so one is told by its
//! speed. crossterm's own reading would hide Alt codes and the timing of releases.

use std::time::Duration;

use crate::basic::host::LONGEST_PASTE;
use crate::basic::key::Key;
use crate::native::incoming::{ESCAPE, Incoming, QUIT};

/// Fewer characters than this at one instant may be quick fingers.
const SHORTEST_PASTE: usize = 4;
/// If two keys were down at once among the first so many, they were typed and not pasted.
const FIRST_STROKES: usize = 12;
/// Nobody types two keys this close together.
const INSTANT: Duration = Duration::from_millis(4);
/// A long paste comes in pieces, with pauses between.
const PAUSE_IN_PASTE: Duration = Duration::from_millis(120);

/// Windows' numbers for keys. A letter's is that of its capital.
mod key {
    pub const BACKSPACE: u16 = 0x08;
    pub const KEYPAD_CENTRE: u16 = 0x0C;
    pub const ENTER: u16 = 0x0D;
    pub const ALT: u16 = 0x12;
    pub const ESC: u16 = 0x1B;
    pub const PAGE_UP: u16 = 0x21;
    pub const PAGE_DOWN: u16 = 0x22;
    pub const END: u16 = 0x23;
    pub const HOME: u16 = 0x24;
    pub const LEFT: u16 = 0x25;
    pub const UP: u16 = 0x26;
    pub const RIGHT: u16 = 0x27;
    pub const DOWN: u16 = 0x28;
    pub const DELETE: u16 = 0x2E;
    pub const A: u16 = 0x41;
    pub const Z: u16 = 0x5A;
    pub const KEYPAD_0: u16 = 0x60;
    pub const KEYPAD_9: u16 = 0x69;
    pub const F1: u16 = 0x70;
    pub const F4: u16 = 0x73;
    pub const F24: u16 = 0x87;
}

/// A `KEY_EVENT_RECORD`
#[derive(Clone, Copy)]
pub struct KeyRecord {
    pub is_down: bool,
    pub virtual_key: u16,
    /// The character, as a unit of UTF-16. 0 for a key that types none.
    pub unit: u16,
    pub has_alt: bool,
    pub has_ctrl: bool,
}

enum Stroke {
    Text(u16),
    Other(Incoming),
}

/// The records that have come with no pause between them.
#[derive(Default)]
pub struct Burst {
    strokes: Vec<Stroke>,
    last_pressed: Option<u16>,
    /// One key went down before another came up, as no paste would have it.
    has_overlap: bool,
}

impl Burst {
    pub fn add(&mut self, record: KeyRecord) {
        // The key that asked for the paste may come up in the middle of it.
        if record.unit >= 0x20
            && record.virtual_key != key::ALT
            && !record.has_ctrl
            && self.strokes.len() < FIRST_STROKES
        {
            if record.is_down {
                self.last_pressed = Some(record.virtual_key);
            } else {
                self.has_overlap |= self.last_pressed.is_some_and(|it| it != record.virtual_key);
            }
        }
        if self.strokes.len() < LONGEST_PASTE {
            self.strokes.extend(record.stroke());
        }
    }

    /// How long to wait for more.
    pub fn patience(&self) -> Duration {
        if self.is_paste() { PAUSE_IN_PASTE } else { INSTANT }
    }

    fn text(&self) -> impl Iterator<Item = u16> {
        self.strokes
            .iter()
            .filter_map(|it| if let Stroke::Text(unit) = it { Some(*unit) } else { None })
    }

    /// One key that is held down is no paste either.
    fn is_paste(&self) -> bool {
        let first = self.text().next();
        !self.has_overlap
            && self.text().nth(SHORTEST_PASTE - 1).is_some()
            && self.text().any(|unit| Some(unit) != first)
    }

    pub fn into_keys(self) -> Vec<Incoming> {
        let is_text = |stroke: &Stroke| matches!(stroke, Stroke::Text(_));
        let ends =
            self.strokes.iter().position(is_text).zip(self.strokes.iter().rposition(is_text));
        match ends.filter(|_| self.is_paste()) {
            // Whatever else lies inside a paste, such as an Esc, is no key.
            Some((first, last)) => {
                let text = String::from_utf16_lossy(&self.text().collect::<Vec<_>>());
                let (before, after) = (&self.strokes[..first], &self.strokes[last + 1..]);
                [typed(before), vec![Key::Paste(text).into()], typed(after)].concat()
            }
            None => typed(&self.strokes),
        }
    }
}

fn typed(strokes: &[Stroke]) -> Vec<Incoming> {
    let (mut keys, mut units) = (Vec::new(), Vec::new());
    for stroke in strokes {
        match *stroke {
            Stroke::Other(ref key) => keys.push(key.clone()),
            Stroke::Text(first_half @ 0xD800..0xDC00) => units = vec![first_half],
            Stroke::Text(unit) => {
                let chars = char::decode_utf16(units.drain(..).chain([unit])).flatten();
                keys.extend(chars.map(|c| match c {
                    '\r' | '\n' => Key::Enter.into(),
                    '\t' => Key::Tab.into(),
                    c => Incoming::from(Key::Char(c)),
                }));
            }
        }
    }
    keys
}

impl KeyRecord {
    fn stroke(self) -> Option<Stroke> {
        // Alt+130 gives its é as Alt comes up. So does a pasted letter that the keyboard lacks.
        if !self.is_down {
            return (self.virtual_key == key::ALT && self.unit != 0)
                .then_some(Stroke::Text(self.unit));
        }
        let is_letter = u8::try_from(self.unit).is_ok_and(|byte| byte.is_ascii_alphabetic());
        let key = match (self.virtual_key, self.unit, self.has_alt, self.has_ctrl) {
            (key::ESC, ..) => return Some(Stroke::Other(ESCAPE)),
            (key::F4, _, true, false) => return Some(Stroke::Other(QUIT)),
            // The digits of an Alt code, with Num Lock on or off.
            (
                key::KEYPAD_0..=key::KEYPAD_9 | key::KEYPAD_CENTRE | key::PAGE_UP..key::DELETE,
                _,
                true,
                false,
            ) => return None,
            (key::BACKSPACE, _, false, false) => Key::Backspace,
            (_, 0x09 | 0x0A | 0x0D, false, _) | (_, 0x20.., false, false) => {
                return Some(Stroke::Text(self.unit));
            }
            // AltGr makes letters such as ł. With a plain letter, it is a chord.
            (_, 0x20.., true, true) if !is_letter => return Some(Stroke::Text(self.unit)),
            (letter @ key::A..=key::Z, _, false, true) => {
                Key::Ctrl(char::from(letter as u8).to_ascii_lowercase())
            }
            (key::ENTER, _, false, false) => Key::Enter,
            (number @ key::F1..=key::F24, _, false, false) => Key::F((number - key::F1 + 1) as u8),
            (key::PAGE_UP, _, false, false) => Key::PageUp,
            (key::PAGE_DOWN, _, false, false) => Key::PageDown,
            (key::END, _, false, false) => Key::End,
            (key::HOME, _, false, false) => Key::Home,
            (key::LEFT, _, false, false) => Key::Left,
            (key::RIGHT, _, false, false) => Key::Right,
            (key::DELETE, _, false, false) => Key::Delete,
            (key::UP, _, false, false) => Key::Up,
            (key::DOWN, _, false, false) => Key::Down,
            (key::PAGE_UP..=key::DELETE | key::F1..=key::F24, ..) | (_, 1.., ..) => Key::Other,
            // Shift, Caps Lock, a dead key and the like are nothing yet.
            _ => return None,
        };
        Some(Stroke::Other(key.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALT: u8 = 1;
    const CTRL: u8 = 2;

    fn down(virtual_key: u16, c: char, held: u8) -> KeyRecord {
        let (has_alt, has_ctrl) = (held & ALT != 0, held & CTRL != 0);
        KeyRecord { is_down: true, virtual_key, unit: c as u16, has_alt, has_ctrl }
    }

    fn up(virtual_key: u16, c: char) -> KeyRecord {
        KeyRecord { is_down: false, ..down(virtual_key, c, 0) }
    }

    /// Each key goes down and comes up.
    fn strokes(text: &str) -> Vec<KeyRecord> {
        let key = |c: char| c.to_ascii_uppercase() as u16;
        text.chars().flat_map(|c| [down(key(c), c, 0), up(key(c), c)]).collect()
    }

    fn alt_130() -> Vec<KeyRecord> {
        let digits = [0x61, 0x63, 0x60].map(|digit| down(digit, '\0', ALT));
        [&[down(key::ALT, '\0', ALT)][..], &digits, &[up(key::ALT, 'é')]].concat()
    }

    fn burst(records: impl IntoIterator<Item = KeyRecord>) -> Burst {
        let mut burst = Burst::default();
        records.into_iter().for_each(|record| burst.add(record));
        burst
    }

    fn letters(text: &str) -> Vec<Incoming> {
        text.chars().map(|c| Key::Char(c).into()).collect()
    }

    #[test]
    fn a_paste_is_one_key_with_its_lines_and_accents_and_without_its_commands() {
        let f3 = vec![down(0x72, '\0', 0)];
        let burst = burst([f3, strokes("cat\r\x1Bcaf"), alt_130(), strokes("\tx")].concat());
        assert_eq!(burst.patience(), PAUSE_IN_PASTE);
        assert_eq!(burst.into_keys(), [Key::F(3).into(), Key::Paste("cat\rcafé\tx".into()).into()]);
    }

    #[test]
    fn quick_fingers_and_a_held_key_lose_nothing() {
        assert_eq!(burst(strokes("the")).into_keys(), letters("the"));
        let rolled = [down(0x45, 'e', 0), down(0x41, 'a', 0), up(0x45, 'e'), up(0x41, 'a')];
        assert_eq!(burst([&rolled[..], &strokes("tins")].concat()).into_keys(), letters("eatins"));
        assert_eq!(burst([down(0x41, 'a', 0); 5]).into_keys(), letters("aaaaa"));
    }

    #[test]
    fn an_alt_code_altgr_and_a_dead_key_each_type_one_letter() {
        assert_eq!(burst(alt_130()).into_keys(), letters("é"));
        assert_eq!(burst([down(0x4C, 'ł', ALT | CTRL)]).into_keys(), letters("ł"));
        assert_eq!(burst([down(0xDD, '\0', 0), down(0x45, 'ê', 0)]).into_keys(), letters("ê"));
        let halves = [0xD801, 0xDC28].map(|unit| KeyRecord { unit, ..down(0, '\0', 0) });
        assert_eq!(burst(halves).into_keys(), letters("𐐨"));
    }

    #[test]
    fn a_chord_is_no_letter() {
        let key = |record| burst([record]).into_keys();
        assert_eq!(key(down(0x47, '\x07', CTRL)), [Key::Ctrl('g').into()]);
        assert_eq!([key(down(0x43, '\x03', CTRL)), key(down(0x73, '\0', ALT))], [[QUIT], [QUIT]]);
        assert_eq!(
            [ALT, ALT | CTRL].map(|it| key(down(0x41, 'a', it))),
            [(); 2].map(|()| [Key::Other.into()])
        );
    }
}
