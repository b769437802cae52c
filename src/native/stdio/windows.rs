//! Reads standard input, and switches the console's echo.

use std::io::{self, Read};

use crossterm_winapi::{ConsoleMode, Handle, HandleType};

use crate::basic::host::Stop;

const ENABLE_ECHO_INPUT: u32 = 4;

pub struct Keyboard {
    /// Ctrl-C ends the process by itself here.
    pub interruption: Option<Stop>,
    /// The console's own mode, while its echo is off.
    mode_before: Option<u32>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self { interruption: None, mode_before: None })
    }

    pub fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(bytes)
    }

    /// Errors are ignored, as a pipe has no echo.
    pub fn set_echo(&mut self, is_on: bool) {
        let Ok(console) = Handle::new(HandleType::InputHandle).map(ConsoleMode::from) else {
            return;
        };
        let mode = if is_on {
            self.mode_before.take()
        } else {
            self.mode_before = self.mode_before.or_else(|| console.mode().ok());
            self.mode_before.map(|mode| mode & !ENABLE_ECHO_INPUT)
        };
        let _ = mode.map(|mode| console.set_mode(mode));
    }
}
