//! Everything that can end a wait: keys, resizes, signals, and word from other threads.

#[cfg(unix)]
mod sequences;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::basic::host::{Event, Key, Stop};
pub use system::{Input, can_suspend};

#[derive(Debug, PartialEq)]
pub enum Incoming {
    Event(Event),
    Repaint,
    Suspend,
    Resumed,
}

/// Lets another thread end the wait.
pub type Waker = Box<dyn Fn() + Send + Sync>;

fn translate(event: TerminalEvent) -> Option<Incoming> {
    match event {
        // Windows reports releases too.
        TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => Some(translate_key(key)),
        TerminalEvent::Paste(text) => Some(Incoming::Event(Event::Key(Key::Paste(text)))),
        TerminalEvent::Resize(..) => Some(Incoming::Repaint),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Incoming {
    const NONE: KeyModifiers = KeyModifiers::NONE;
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    let modifiers = modifiers - KeyModifiers::SHIFT;
    let is_alt_gr = cfg!(windows) && modifiers == CONTROL | KeyModifiers::ALT;
    let code = match code {
        KeyCode::Char(c) if modifiers == CONTROL => KeyCode::Char(c.to_ascii_lowercase()),
        _ => code,
    };
    let key = match (code, modifiers) {
        (KeyCode::Esc, _) => return Incoming::Event(Event::Stop(Stop::Escape)),
        (KeyCode::Char('c'), CONTROL) | (KeyCode::F(4), KeyModifiers::ALT) => {
            return Incoming::Event(Event::Stop(Stop::Quit));
        }
        (KeyCode::Char('z'), CONTROL) => return Incoming::Suspend,
        (KeyCode::Char('l'), CONTROL) => return Incoming::Repaint,
        (KeyCode::F(1), NONE) | (KeyCode::Char('g'), CONTROL) => Key::Help,
        (KeyCode::F(2), NONE) | (KeyCode::Char('s'), CONTROL) => Key::Sound,
        (KeyCode::F(3), NONE) | (KeyCode::Char('o'), CONTROL) => Key::More,
        (KeyCode::F(5), NONE) | (KeyCode::Char('t'), CONTROL) => Key::Clue,
        (KeyCode::Enter, NONE) | (KeyCode::Char('j'), CONTROL) => Key::Enter,
        (KeyCode::Backspace, NONE) | (KeyCode::Char('h'), CONTROL) => Key::Backspace,
        (KeyCode::Tab, NONE) => Key::Tab,
        (KeyCode::Char(c), NONE) => Key::Char(c),
        // AltGr makes letters such as ł. With a plain letter, it is a chord.
        (KeyCode::Char(c), _) if is_alt_gr && !c.is_ascii_alphabetic() => Key::Char(c),
        _ => Key::Other,
    };
    Incoming::Event(Event::Key(key))
}
