//! A home folder of its own for each test, so that none touches the user's files or speakers.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::thread;

use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use crate::terminal::{PATIENCE, Terminal};

/// The executable that cargo built, unless `.ci/run` names an installed one.
pub static GAME: LazyLock<String> = LazyLock::new(|| {
    std::env::var("HANGPERSON_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_hangperson").to_owned())
});

pub struct Sandbox(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// Says that a test is skipped for want of `lacking`. `.ci/run` allows none to be.
pub fn skip(lacking: &str) {
    assert!(std::env::var_os("REQUIRE_ALL_TESTS").is_none(), "{lacking} is missing");
    // Written past the test runner, which would hide it.
    let _ = writeln!(std::io::stderr(), "skipped: this machine has no {lacking}");
}

impl Sandbox {
    /// Its ALSA configuration is empty, so there is no sound device.
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.save("alsa.conf", "");
        sandbox
    }

    pub fn with_easy(list: &str) -> Self {
        let sandbox = Self::new();
        sandbox.save("data/EASY.WRD", list);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn variables(&self) -> [(&str, OsString); 6] {
        [
            ("HOME", self.0.path().into()),
            ("HANGPERSON_DATA_DIR", self.path("data").into()),
            ("ALSA_CONFIG_PATH", self.path("alsa.conf").into()),
            ("TERM", "xterm-256color".into()),
            ("PATH", std::env::var_os("PATH").unwrap()),
            ("GAME", GAME.as_str().into()),
        ]
    }

    pub fn command(&self, program: &str, args: &[&str]) -> pty_process::blocking::Command {
        pty_process::blocking::Command::new(program)
            .args(args)
            .env_clear()
            .envs(self.variables())
            .current_dir(self.0.path())
    }

    /// Outside any terminal.
    pub fn process(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).env_clear().envs(self.variables()).current_dir(self.0.path());
        command
    }

    pub fn menu(&self, args: &[&str]) -> Terminal {
        let mut terminal = Terminal::start(self.command(&GAME, args));
        terminal.sees("Select (1-4)");
        terminal
    }

    /// A shell with job control, which tells at once of a job that stops or ends.
    pub fn bash(&self) -> Terminal {
        let mut shell =
            Terminal::start(self.command("bash", &["--norc", "-b"]).env("PS1", "ready>"));
        shell.sees("ready>");
        shell
    }

    /// In a round from the easy list.
    pub fn board(&self, sound: &str) -> Terminal {
        let mut terminal = self.menu(&["--sound", sound]);
        terminal.types("1").sees("Misses left");
        terminal
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.feed(&GAME, args, b"")
    }

    /// Runs a shell command, in which `$GAME` is the executable.
    pub fn shell(&self, script: &str) -> Run {
        self.feed("sh", &["-c", script], b"")
    }

    pub fn feed(&self, program: &str, args: &[&str], input: &[u8]) -> Run {
        let mut child = self
            .process(program, args)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
        thread::spawn(move || stdin.write_all(&input));
        let (group, (sender, ended)) = (Pid::from_child(&child), mpsc::channel());
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let output = ended.recv_timeout(PATIENCE).unwrap_or_else(|_| {
            let _ = kill_process_group(group, Signal::KILL);
            panic!("{program} {args:?} never ended")
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn assert(&self, status: i32, says: &[&str]) {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{all}");
        says.iter().for_each(|text| assert!(all.contains(text), "no {text:?} in\n{all}"));
    }
}
