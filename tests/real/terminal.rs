//! A pseudo-terminal with a program in it. The benchmark and the pictures use this too.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(10);
const OLD_CONTENTS: &str = "what was here before";

pub struct Terminal {
    pub child: Child,
    /// Every byte that the program has sent.
    pub received: Vec<u8>,
    started: Instant,
    last_received: Instant,
    emulator: vt100::Parser,
    emulated: usize,
    /// Our own copy of the program's end keeps the modes readable after it exits.
    ends: Option<(Pty, Pts)>,
    modes: String,
}

fn at_least_one(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}

fn modes_of(pts: &Pts) -> String {
    format!("{:?}", tcgetattr(pts).unwrap())
}

impl Terminal {
    pub fn start(command: Command) -> Self {
        Self::start_sized(command, 80, 24)
    }

    pub fn start_sized(mut command: Command, columns: u16, rows: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let mut emulator =
            vt100::Parser::new(at_least_one(rows.max(24)), at_least_one(columns.max(80)), 0);
        emulator.process(format!("{OLD_CONTENTS}\r\n").as_bytes());
        let (modes, started) = (modes_of(&pts), Instant::now());
        let child = command.spawn_borrowed(&pts).unwrap();
        Self {
            child,
            received: vec![],
            started,
            last_received: started,
            emulator,
            emulated: 0,
            ends: Some((pty, pts)),
            modes,
        }
    }

    fn pty(&self) -> &Pty {
        &self.ends.as_ref().expect("the terminal is open").0
    }

    /// Takes in what the program sends within `time`. Says whether it sent anything.
    pub fn receive(&mut self, time: Duration) -> bool {
        let mut bytes = [0; 65536];
        let _ = poll(
            &mut [PollFd::new(self.pty(), PollFlags::IN)],
            Timespec::try_from(time).ok().as_ref(),
        );
        let Ok(length @ 1..) = self.pty().read(&mut bytes) else { return false };
        self.last_received = Instant::now();
        self.received.extend(&bytes[..length]);
        true
    }

    /// Waits until the program has been silent for `time`.
    pub fn settles(&mut self, time: Duration) -> &mut Self {
        let start = Instant::now();
        while self.receive(time) {
            assert!(start.elapsed() < PATIENCE, "the program never falls silent");
        }
        self
    }

    /// When the program started, and when it last sent something.
    #[allow(dead_code, reason = "only the benchmark tells the time")]
    pub fn times(&self) -> (Instant, Instant) {
        (self.started, self.last_received)
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.emulator.process(&self.received[self.emulated..]);
        self.emulated = self.received.len();
        self.emulator.screen()
    }

    pub fn text(&mut self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn types(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        let (mut rest, start) = (keys.as_ref(), Instant::now());
        while !rest.is_empty() {
            assert!(start.elapsed() < PATIENCE, "the program reads no more keys");
            match self.pty().write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(_) => drop(self.receive(GLANCE)),
            }
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting for {what:?} in\n{}", self.text());
            if self.ends.is_some() {
                self.receive(GLANCE);
            }
        }
        self
    }

    /// Waits for `text`, and for the rest of the painting that has it.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text)).settles(GLANCE)
    }

    pub fn resizes(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.screen();
        self.emulator.screen_mut().set_size(at_least_one(rows), at_least_one(columns));
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Scribbles on the screen, as another program might.
    pub fn scribbles(&mut self, text: &str) -> &mut Self {
        self.received.extend(text.as_bytes());
        self
    }

    pub fn signals(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn vanishes(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    #[track_caller]
    pub fn exits(&mut self) -> ExitStatus {
        self.until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        if self.ends.is_some() {
            self.settles(GLANCE);
        }
        self.child.wait().unwrap()
    }

    /// Whether whole lines are being read with no echo.
    pub fn is_hiding_a_line(&self) -> bool {
        let modes = tcgetattr(self.pty()).unwrap().local_modes;
        modes.contains(LocalModes::ICANON) && !modes.contains(LocalModes::ECHO)
    }

    /// The modes are as they were, and no keys are left for the shell.
    #[track_caller]
    pub fn assert_modes_restored(&mut self) {
        let pts = &self.ends.as_ref().unwrap().1;
        assert_eq!(modes_of(pts), self.modes);
        // In line mode, keys can be counted only once they end in a newline.
        self.pty().write_all(b"\n").unwrap();
        poll(&mut [PollFd::new(pts, PollFlags::IN)], PATIENCE.try_into().ok().as_ref()).unwrap();
        assert_eq!(rustix::io::ioctl_fionread(pts), Ok(1));
    }

    /// So are the colours, the cursor and the contents.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.assert_modes_restored();
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(
            (screen.fgcolor(), screen.bgcolor()),
            (vt100::Color::Default, vt100::Color::Default)
        );
        assert!(screen.contents().starts_with(OLD_CONTENTS));
        let last = |start: &str, end: &str| {
            let text = String::from_utf8_lossy(&self.received);
            text.rfind(end) > text.rfind(start)
        };
        assert!(
            last("\x1b[?7l", "\x1b[?7h") && last("\x1b[3 q", "\x1b[0 q"),
            "line wrap and cursor shape"
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
