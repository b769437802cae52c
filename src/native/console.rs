//! What is peculiar to a console on Windows.

pub use system::{hold_open, is_own, takes_codes};

#[cfg(windows)]
mod system {
    use std::env;
    use std::io::{IsTerminal, stdin, stdout};
    use std::time::Duration;

    use crossterm_winapi::{ConsoleMode, ScreenBuffer};

    use crate::basic::host::Event;
    use crate::native::incoming::Incoming;
    use crate::native::input::Input;

    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

    /// Switches escape codes on. Older consoles, and one in legacy mode, refuse.
    pub fn takes_codes() -> bool {
        let switch_on = |console: ConsoleMode| {
            console.set_mode(console.mode()? | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        };
        ConsoleMode::new().and_then(switch_on).is_ok()
    }

    /// Whether it was opened for the game alone, and so closes with it. A shell would have
    /// printed its prompt, so this is to be asked before anything else is printed.
    pub fn is_own() -> bool {
        let cursor = ScreenBuffer::current().and_then(|it| it.info()).map(|it| it.cursor_pos());
        cursor.is_ok_and(|at| (at.x, at.y) == (0, 0))
            && env::var_os("PROMPT").is_none()
            && stdin().is_terminal()
            && stdout().is_terminal()
    }

    /// Waits for a key, but not for one that was pressed before.
    pub fn hold_open() {
        let Ok(mut input) = Input::open() else { return };
        input.wait(Some(Duration::ZERO));
        let is_key = |it: &Incoming| matches!(it, Incoming::Event(Event::Key(_) | Event::Stop(_)));
        while !input.wait(None).iter().any(is_key) {}
    }
}

#[cfg(not(windows))]
mod system {
    pub fn takes_codes() -> bool {
        true
    }

    pub fn is_own() -> bool {
        false
    }

    pub fn hold_open() {}
}
