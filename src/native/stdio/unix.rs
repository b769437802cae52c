//! Reads standard input until a signal comes, and keeps the echo right across Ctrl-Z.

use std::io::{self, stdin};

use rustix::io::Errno;
use rustix::termios::{
    LocalModes, OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr,
};

use crate::basic::host::{Event, Stop};
use crate::native::incoming::Incoming;
use crate::native::signals::{Signals, can_suspend, is_in_background};

pub struct Keyboard {
    pub interruption: Option<Stop>,
    signals: Signals,
    /// The terminal's own modes, while its echo is off.
    modes_before: Option<Termios>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self { interruption: None, signals: Signals::catch()?, modes_before: None })
    }

    pub fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while self.interruption.is_none() {
            let ready = self.signals.wait(None);
            if ready.has_news {
                self.signals.take().into_iter().for_each(|signal| self.obey(signal));
            } else if ready.has_keys {
                match rustix::io::read(stdin(), &mut *bytes) {
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    Err(Errno::IO) => self.interruption = Some(Stop::HANG_UP),
                    read => return Ok(read?),
                }
            }
        }
        Ok(0)
    }

    fn obey(&mut self, signal: Incoming) {
        let has_echo = self.modes_before.is_none();
        match signal {
            Incoming::Event(Event::Stop(stop)) => self.interruption = Some(stop),
            Incoming::Suspend if can_suspend() => {
                self.set_echo(true);
                self.interruption = self.signals.suspend();
                self.set_echo(has_echo);
            }
            // Whoever stopped the game may have changed the terminal's modes.
            Incoming::Resumed => self.set_echo(has_echo),
            _ => {}
        }
    }

    /// Errors are ignored, as a pipe has no echo. In the background, the terminal is another's.
    pub fn set_echo(&mut self, is_on: bool) {
        if is_in_background() {
            return;
        }
        let modes = if is_on {
            // Half a secret must not reach the shell.
            if self.interruption.is_some() && self.modes_before.is_some() {
                let _ = tcflush(stdin(), QueueSelector::IFlush);
            }
            self.modes_before.take()
        } else {
            self.modes_before = self.modes_before.take().or_else(|| tcgetattr(stdin()).ok());
            self.modes_before.clone().map(|mut modes| {
                modes.local_modes -= LocalModes::ECHO;
                modes
            })
        };
        let _ = modes.map(|modes| tcsetattr(stdin(), OptionalActions::Now, &modes));
    }
}
