//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crossterm::cursor::{Hide, MoveTo, SetCursorStyle, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::basic::screen::Size;

const USUAL_SIZE: Size = Size { columns: 80, rows: 24 };
/// Keeps a terminal that reports nonsense from costing gigabytes.
const MOST_CELLS_ACROSS: u16 = 1500;

/// Present while the terminal is ours. It is global so that the panic hook can reach it.
static TAKEN: Mutex<Option<system::Extras>> = Mutex::new(None);

pub fn size() -> Size {
    let within_reason = |cells: u16| usize::from(cells.min(MOST_CELLS_ACROSS));
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => {
            Size { columns: within_reason(columns), rows: within_reason(rows) }
        }
        _ => USUAL_SIZE,
    }
}

pub fn send(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

pub fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(system::Extras::take());
    let mut stdout = io::stdout();
    queue!(
        stdout,
        EnterAlternateScreen,
        DisableLineWrap,
        Hide,
        SetCursorStyle::BlinkingUnderScore
    )?;
    // The old Windows console refuses this one, and the game can do without it.
    let _ = queue!(stdout, EnableBracketedPaste);
    stdout.flush()
}

/// Errors are ignored: each step is worth trying, even when the terminal has gone.
pub fn restore() {
    let Some(extras) = TAKEN.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    let mut stdout = io::stdout();
    let _ = queue!(stdout, DisableBracketedPaste);
    // Clearing is for consoles that have no alternate screen to leave.
    let _ = queue!(stdout, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0));
    let _ = execute!(
        stdout,
        SetCursorStyle::DefaultUserShape,
        EnableLineWrap,
        LeaveAlternateScreen,
        Show
    );
    extras.give_back();
}

/// A panic in another thread costs only its sound or its watching, and the game goes on.
pub fn restore_on_panic() {
    let (game_thread, report) = (thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == game_thread {
            restore();
        }
        report(panic);
    }));
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{stderr, stdin, stdout};
    use std::os::fd::{AsFd, OwnedFd};

    use rustix::io::ioctl_fionbio;
    use rustix::stdio::dup2_stderr;
    use rustix::termios::{QueueSelector, tcflush};

    use crate::native::signals::is_in_background;

    pub struct Extras {
        stderr: Option<OwnedFd>,
    }

    impl Extras {
        /// Sound libraries complain on stderr, which would print over the screen.
        pub fn take() -> Self {
            // A terminal that another program left non-blocking would refuse a whole screen.
            let _ = ioctl_fionbio(stdout(), false);
            let saved = stderr().as_fd().try_clone_to_owned().ok();
            if let (Some(_), Ok(nowhere)) = (&saved, File::options().write(true).open("/dev/null"))
            {
                let _ = dup2_stderr(nowhere);
            }
            Self { stderr: saved }
        }

        /// Keys that were meant for the game must not reach the shell.
        pub fn give_back(self) {
            let _ = self.stderr.map(dup2_stderr);
            // In the background the modes are the shell's, and touching them would stop the job.
            if !is_in_background() {
                let _ = tcflush(stdin(), QueueSelector::IFlush);
                let _ = crossterm::terminal::disable_raw_mode();
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub struct Extras;

    impl Extras {
        pub fn take() -> Self {
            Self
        }

        pub fn give_back(self) {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;

    use rustix::termios::tcgetattr;

    use crate::native::terminal::Terminal;

    /// Runs itself again in a pseudo-terminal, where it opens the real host and panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_prints() {
        if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
            let _host = Terminal::open(Default::default()).unwrap();
            panic!("a loose bolt");
        }
        crate::testing::start_watchdog();
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let modes_before = tcgetattr(&pty).unwrap().local_modes;
        let mut child = pty_process::blocking::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_restores_the_terminal", "--nocapture"])
            .env("PANIC_IN_TERMINAL", "1")
            .spawn(pts)
            .unwrap();
        let mut output = Vec::new();
        let _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        let (_, after) = output.split_once("\x1b[?1049l").expect("the alternate screen is left");
        assert!(after.contains("a loose bolt\r\n"), "{output:?}");
        assert_eq!(tcgetattr(&pty).unwrap().local_modes, modes_before);
    }
}
