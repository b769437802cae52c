//! Waits for keys, signals and other threads at once.

use std::io::{self, stdin};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rustix::io::Errno;

use super::sequences::Decoder;
use crate::basic::host::{Event, Stop};
use crate::native::Waker;
use crate::native::incoming::Incoming;
use crate::native::signals::Signals;
pub use crate::native::signals::can_suspend;

pub struct Input {
    signals: Signals,
    mail: (mpsc::Sender<Event>, mpsc::Receiver<Event>),
    decoder: Decoder,
    last_read: Instant,
}

impl Input {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch()?,
            mail: mpsc::channel(),
            decoder: Decoder::default(),
            last_read: Instant::now(),
        })
    }

    pub fn waker(&self, event: Event) -> Waker {
        let (mail, ring) = (self.mail.0.clone(), self.signals.doorbell());
        Box::new(move || {
            let _ = mail.send(event.clone());
            ring();
        })
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Incoming> {
        let patience =
            self.decoder.patience().map(|time| time.saturating_sub(self.last_read.elapsed()));
        let ready = self.signals.wait(timeout.into_iter().chain(patience).min());
        let mut incoming = Vec::new();
        if ready.has_news {
            incoming.extend(self.signals.take());
            incoming.extend(self.mail.1.try_iter().map(Incoming::Event));
        }
        // The job may have been stopped since, and the keys be gone or the shell's.
        if incoming
            .iter()
            .any(|it| matches!(it, Incoming::Resumed | Incoming::Event(Event::Stop(_))))
        {
            return incoming;
        }
        if ready.has_keys {
            incoming.extend(self.read_keys());
        } else if self.decoder.patience().is_some_and(|time| self.last_read.elapsed() >= time) {
            incoming.push(self.decoder.give_up());
        }
        incoming
    }

    fn read_keys(&mut self) -> Vec<Incoming> {
        let mut bytes = [0; 4096];
        self.last_read = Instant::now();
        match rustix::io::read(stdin(), &mut bytes) {
            Ok(length @ 1..) => self.decoder.feed(&bytes[..length]),
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            Ok(0) | Err(_) => vec![Incoming::Event(Event::Stop(Stop::HANG_UP))],
        }
    }

    pub fn suspend(&mut self) -> Option<Stop> {
        self.signals.suspend()
    }
}
