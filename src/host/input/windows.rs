//! A thread reads the console through crossterm, and feeds the channel that the game waits on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{Event as ConsoleEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{ESCAPE, Incoming, QUIT};
use crate::basic::host::{Event, Key, Stop};
use crate::host::Waker;

pub struct Input {
    sender: Sender<Incoming>,
    receiver: Receiver<Incoming>,
}

pub fn can_suspend() -> bool {
    false
}

impl Input {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let keys = sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(event) = crossterm::event::read() {
                let _ = translate(event).map(|incoming| keys.send(incoming));
            }
            let _ = keys.send(Incoming::Event(Event::Stop(Stop::HANG_UP)));
        })?;
        Ok(Self { sender, receiver })
    }

    pub fn waker(&self, event: Event) -> Waker {
        let sender = self.sender.clone();
        Box::new(move || drop(sender.send(Incoming::Event(event.clone()))))
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Incoming> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }

    pub fn suspend(&mut self) -> Option<Stop> {
        None
    }
}

fn translate(event: ConsoleEvent) -> Option<Incoming> {
    match event {
        ConsoleEvent::Key(key) if key.kind != KeyEventKind::Release => Some(translate_key(key)),
        ConsoleEvent::Paste(text) => Some(Key::Paste(text).into()),
        ConsoleEvent::Resize(..) => Some(Incoming::Repaint),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Incoming {
    const NONE: KeyModifiers = KeyModifiers::NONE;
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let key = match (code, modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Esc, _) => return ESCAPE,
        (KeyCode::F(4), KeyModifiers::ALT) => return QUIT,
        (KeyCode::F(number), NONE) => Key::F(number),
        (KeyCode::Enter, NONE) => Key::Enter,
        (KeyCode::Backspace, NONE) => Key::Backspace,
        (KeyCode::Tab, NONE) => Key::Tab,
        (KeyCode::Up, NONE) => Key::Up,
        (KeyCode::Down, NONE) => Key::Down,
        (KeyCode::PageUp, NONE) => Key::PageUp,
        (KeyCode::PageDown, NONE) => Key::PageDown,
        (KeyCode::Home, NONE) => Key::Home,
        (KeyCode::End, NONE) => Key::End,
        (KeyCode::Char(c), NONE) => Key::Char(c),
        (KeyCode::Char(c), KeyModifiers::CONTROL) => Key::Ctrl(c.to_ascii_lowercase()),
        // AltGr makes letters such as ł. With a plain letter, it is a chord.
        (KeyCode::Char(c), ALT_GR) if !c.is_ascii_alphabetic() => Key::Char(c),
        _ => Key::Other,
    };
    key.into()
}
