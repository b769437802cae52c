//! One `poll` waits for keys, signals and other threads, so an idle game never wakes.

use std::io::{self, Write, stdin};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::sequences::Decoder;
use super::{Incoming, Waker};
use crate::basic::host::{Event, Stop};

const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Input {
    /// Its pipe also carries a byte for each letter put in `mail`.
    signals: SignalDelivery<UnixStream, SignalOnly>,
    doorbell: Arc<UnixStream>,
    mail: (mpsc::Sender<Event>, mpsc::Receiver<Event>),
    decoder: Decoder,
    last_read: Instant,
}

/// With no shell above the game, nobody could bring it back.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

impl Input {
    pub fn open() -> io::Result<Self> {
        let (bell, button) = UnixStream::pair()?;
        button.set_nonblocking(true)?;
        let doorbell = Arc::new(button.try_clone()?);
        let caught = ENDING_SIGNALS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ]);
        let signals = SignalDelivery::with_pipe(bell, button, SignalOnly, caught)?;
        Ok(Self {
            signals,
            doorbell,
            mail: mpsc::channel(),
            decoder: Decoder::default(),
            last_read: Instant::now(),
        })
    }

    pub fn waker(&self, event: Event) -> Waker {
        let (mail, doorbell) = (self.mail.0.clone(), self.doorbell.clone());
        Box::new(move || {
            let _ = mail.send(event.clone());
            let _ = (&*doorbell).write(&[0]);
        })
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Incoming> {
        let patience =
            self.decoder.patience().map(|time| time.saturating_sub(self.last_read.elapsed()));
        let timeout =
            timeout.into_iter().chain(patience).min().and_then(|it| Timespec::try_from(it).ok());
        let keyboard = stdin();
        let mut sources = [
            PollFd::new(&keyboard, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        // An interrupted wait is a signal, which the next one finds in the pipe.
        if poll(&mut sources, timeout.as_ref()).is_err() {
            return Vec::new();
        }
        let [has_keys, has_news] = sources.map(|source| !source.revents().is_empty());

        let mut incoming = Vec::new();
        if has_news {
            incoming.extend(self.signals.pending().map(meaning));
            incoming.extend(self.mail.1.try_iter().map(Incoming::Event));
        }
        if has_keys {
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

    /// Stops the whole job until it is in the foreground again, or is told to end.
    pub fn suspend(&mut self) -> Option<Stop> {
        loop {
            let _ = kill_current_process_group(Signal::STOP);
            let is_in_background = tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp());
            if is_in_background {
                // `kill %1` wakes the job to take its signal, which another thread may be handling.
                std::thread::sleep(Duration::from_millis(50));
            }
            let ending = self.signals.pending().find(|signal| ENDING_SIGNALS.contains(signal));
            if ending.is_some() || !is_in_background {
                // Looking for signals has emptied the pipe, and there may be mail.
                let _ = (&*self.doorbell).write(&[0]);
                return ending.map(|signal| Stop::Signal(signal as u8));
            }
        }
    }
}

fn meaning(signal: i32) -> Incoming {
    match signal {
        SIGWINCH => Incoming::Repaint,
        SIGTSTP => Incoming::Suspend,
        SIGCONT => Incoming::Resumed,
        // A file has met its size limit. Caught, that is only a failed write.
        SIGXFSZ => Incoming::Event(Event::Redraw),
        _ => Incoming::Event(Event::Stop(Stop::Signal(signal as u8))),
    }
}
