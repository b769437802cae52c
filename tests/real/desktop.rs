//! An X server of its own, with a program's window on it. The benchmark uses this too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt as _, ImageFormat, InputFocus,
    KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use crate::sandbox::Sandbox;
use crate::terminal::PATIENCE;

pub const VGA: &str = env!("CARGO_BIN_EXE_hangperson-vga");

/// Ends with the test, however that ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Given the chance, Xvfb removes its socket.
            let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

/// 1920 by 1080, with no window manager.
pub struct Desktop {
    pub display: String,
    x: RustConnection,
    root: Window,
    _server: Running,
}

impl Desktop {
    /// None if Xvfb isn't installed.
    pub fn open() -> Option<Self> {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]);
        let mut server =
            Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
        let number = BufReader::new(server.0.stdout.as_mut()?).lines().next()?.ok()?;
        let display = format!(":{number}");
        let (x, screen) = x11rb::connect(Some(&display)).unwrap();
        let root = x.setup().roots[screen].root;
        x.damage_query_version(1, 1).unwrap();
        x.damage_create(x.generate_id().unwrap(), root, ReportLevel::RAW_RECTANGLES)
            .unwrap()
            .check()
            .unwrap();
        Some(Self { display, x, root, _server: server })
    }

    pub fn start(&self, sandbox: &Sandbox, program: &str, args: &[&str]) -> Running {
        let mut command = sandbox.process(program, args);
        Running(
            command
                .env("DISPLAY", &self.display)
                .env("LANG", "C.UTF-8")
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }

    /// When the picture last changed before it stood still for `time`, if it changed at all.
    pub fn settles(&self, time: Duration) -> Option<Instant> {
        let (mut last_change, time) = (None, Timespec::try_from(time).unwrap());
        loop {
            while self.x.poll_for_event().unwrap().is_some() {
                last_change = Some(Instant::now());
            }
            if poll(&mut [PollFd::new(self.x.stream(), PollFlags::IN)], Some(&time)) == Ok(0) {
                return last_change;
            }
        }
    }

    /// Gives the focus to the newest window, or takes it from all.
    pub fn focus(&self, has_focus: bool) -> &Self {
        let windows = self.x.query_tree(self.root).unwrap().reply().unwrap().children;
        let window = if has_focus { *windows.last().unwrap() } else { NONE };
        self.x.set_input_focus(InputFocus::NONE, window, CURRENT_TIME).unwrap().check().unwrap();
        self
    }

    /// Takes the clipboard, and never answers anyone who asks for it.
    pub fn hold_clipboard(&self) {
        let name = self.x.intern_atom(false, b"CLIPBOARD").unwrap().reply().unwrap().atom;
        self.x.set_selection_owner(self.root, name, CURRENT_TIME).unwrap().check().unwrap();
    }

    /// `key` is a character, or X11's number for a key such as Esc.
    pub fn moves(&self, key: char, is_down: bool) -> &Self {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1).unwrap().reply().unwrap();
        let place =
            map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|it| it[0] == key as u32);
        let motion = if is_down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT };
        self.x
            .xtest_fake_input(motion, first + place.unwrap() as u8, CURRENT_TIME, NONE, 0, 0, 0)
            .unwrap();
        self.x.flush().unwrap();
        self
    }

    pub fn types(&self, keys: &str) -> &Self {
        keys.chars().fold(self, |desktop, key| desktop.moves(key, true).moves(key, false))
    }

    /// Moves the mouse to the middle of one of the game's cells, when it fills the screen.
    pub fn points_at(&self, row: i16, column: i16) -> &Self {
        let (x, y) = (240 + column * 18 - 9, row * 216 / 5 - 21);
        self.x.xtest_fake_input(MOTION_NOTIFY_EVENT, 0, CURRENT_TIME, self.root, x, y, 0).unwrap();
        self.x.flush().unwrap();
        self
    }

    pub fn clicks(&self, row: i16, column: i16) -> &Self {
        self.points_at(row, column);
        for motion in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
            self.x.xtest_fake_input(motion, 1, CURRENT_TIME, NONE, 0, 0, 0).unwrap();
        }
        self.x.flush().unwrap();
        self
    }

    /// How many pixels have `color`, between two of the game's rows when it fills the screen.
    pub fn count(&self, color: u32, (top, bottom): (u16, u16)) -> usize {
        let [top, bottom] = [top - 1, bottom].map(|row| row * 1080 / 25);
        let image = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            0,
            top as i16,
            1920,
            bottom - top,
            !0,
        );
        let bytes = image.unwrap().reply().unwrap().data;
        bytes.chunks(4).filter(|pixel| pixel[..3] == color.to_le_bytes()[..3]).count()
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut is_so: impl FnMut(&Self) -> bool) -> &Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting for {what}");
            thread::sleep(Duration::from_millis(20));
        }
        self
    }
}
