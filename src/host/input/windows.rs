//! A thread reads the console through crossterm, and feeds the channel that the game waits on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::{Incoming, Waker, translate};
use crate::basic::host::{Event, Stop};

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
