//! Unix signals and job control. One `poll` waits for them and for the keyboard, so an idle game
//! never wakes.

use std::io::{self, Write, stdin};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::incoming::Incoming;
use crate::basic::host::{Event, Stop};

const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    /// Writes to the same pipe as a signal does.
    doorbell: Arc<UnixStream>,
}

#[derive(Default)]
pub struct Ready {
    pub has_keys: bool,
    /// A signal, or the doorbell.
    pub has_news: bool,
}

/// For a host that waits on something else than the terminal. `stop` is called on another thread.
pub fn on_ending_signal(stop: impl Fn(Stop) + Send + 'static) {
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(ENDING_SIGNALS) {
        let listen = move || signals.forever().for_each(|signal| stop(Stop::Signal(signal as u8)));
        let _ = std::thread::Builder::new().spawn(listen);
    }
}

/// With no shell above the game, nobody could bring it back.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp())
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        // In the background this stops the job until `fg`. With no handlers yet, `kill` ends it.
        let _ = tcdrain(stdin());
        let (bell, button) = UnixStream::pair()?;
        button.set_nonblocking(true)?;
        let doorbell = Arc::new(button.try_clone()?);
        let caught = ENDING_SIGNALS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ]);
        Ok(Self {
            delivery: SignalDelivery::with_pipe(bell, button, SignalOnly, caught)?,
            doorbell,
        })
    }

    /// Lets any thread end a wait.
    pub fn doorbell(&self) -> impl Fn() + Send + Sync + use<> {
        let doorbell = self.doorbell.clone();
        move || drop((&*doorbell).write(&[0]))
    }

    pub fn wait(&self, timeout: Option<Duration>) -> Ready {
        let ready = readable([stdin().as_fd(), self.delivery.get_read().as_fd()], timeout);
        // An interrupted wait is a signal, which the next one finds in the pipe.
        let [has_keys, has_news] = ready.unwrap_or_default();
        Ready { has_keys, has_news }
    }

    pub fn take(&mut self) -> Vec<Incoming> {
        let signals: Vec<_> = self.delivery.pending().collect();
        if !signals.contains(&SIGCONT) || !is_in_background() {
            return signals.into_iter().map(meaning).collect();
        }
        // Touching the terminal now would stop the job again, in a way that `kill` can't end.
        let stop = ending(signals).or_else(|| self.late_ending()).or_else(|| self.suspend());
        vec![stop.map_or(Incoming::Resumed, |stop| Incoming::Event(Event::Stop(stop)))]
    }

    /// Stops the whole job until it is in the foreground again, or is told to end.
    pub fn suspend(&mut self) -> Option<Stop> {
        loop {
            let _ = kill_current_process_group(Signal::STOP);
            let is_in_background = is_in_background();
            let stop =
                if is_in_background { self.late_ending() } else { ending(self.delivery.pending()) };
            if stop.is_some() || !is_in_background {
                // Looking for signals has emptied the pipe, which may have held another thread's wake-up.
                self.doorbell()();
                return stop;
            }
        }
    }

    /// `kill %1` wakes the job to take its signal, which another thread may still be handling.
    fn late_ending(&mut self) -> Option<Stop> {
        std::thread::sleep(Duration::from_millis(50));
        ending(self.delivery.pending())
    }
}

fn ending(signals: impl IntoIterator<Item = i32>) -> Option<Stop> {
    let signal = signals.into_iter().find(|signal| ENDING_SIGNALS.contains(signal))?;
    Some(Stop::Signal(signal as u8))
}

#[cfg(not(target_os = "macos"))]
fn readable(sources: [BorrowedFd; 2], timeout: Option<Duration>) -> Option<[bool; 2]> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let mut sources = sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
    poll(&mut sources, timeout.and_then(|it| Timespec::try_from(it).ok()).as_ref()).ok()?;
    Some(sources.map(|source| !source.revents().is_empty()))
}

/// macOS's own `poll` refuses /dev/tty. This one is made of `select`.
#[cfg(target_os = "macos")]
fn readable(sources: [BorrowedFd; 2], timeout: Option<Duration>) -> Option<[bool; 2]> {
    use std::os::fd::AsRawFd;

    use filedescriptor::{POLLIN, poll, pollfd};

    let mut sources = sources.map(|it| pollfd { fd: it.as_raw_fd(), events: POLLIN, revents: 0 });
    poll(&mut sources, timeout).ok()?;
    Some(sources.map(|source| source.revents & POLLIN != 0))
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
