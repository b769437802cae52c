//! A disk in memory, for tests.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::NaiveDateTime;

use super::time;
use crate::start::World;
use crate::store::Library;
use crate::store::catalog::Folders;
use crate::store::files::{Addition, Appended, Files, Lock, Pipes, Stamp, Tail};

thread_local! {
    /// The time for each game that runs in this thread.
    pub static NOW: Cell<NaiveDateTime> = Cell::new(time("2031-04-30 17:05:00"));
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    /// Each save takes a second.
    saves: u64,
    /// Tells this computer's entropy from another's.
    device: u64,
    games: u64,
    readings_ahead: usize,
    /// After so many more writes, one fails.
    failure: Option<(u64, Failure)>,
    is_read_only: bool,
    /// As Windows does it: no reading and no writing.
    is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Once,
    /// As when the power fails.
    UntilMended,
}

impl Memory {
    pub fn of_device(device: u64) -> Self {
        Self(Arc::new(Mutex::new(State { device, ..State::default() })))
    }

    /// `name` is in the data folder, unless it is a whole path.
    pub fn save(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let mut state = self.state();
        state.saves += 1;
        let file = (bytes.as_ref().to_vec(), UNIX_EPOCH + Duration::from_secs(state.saves));
        state.files.insert(Path::new("/data").join(name), file);
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        files.iter().for_each(|(name, text)| memory.save(name, text));
        memory
    }

    pub fn world(&self) -> World {
        let folders =
            Folders { data: Some("/data".into()), program: Some("/program".into()), home: None };
        // Each game on this disk gets other entropy, as real ones do.
        let mut state = self.state();
        state.games += 1;
        let entropy = state.device << 40 | state.games << 20;
        drop(state);
        World::new(Arc::new(self.clone()), folders, || NOW.get(), entropy)
    }

    pub fn open(&self) -> Library {
        self.world().library
    }

    pub fn delete(&self, name: &str) {
        self.state().files.remove(&Path::new("/data").join(name));
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.read(&Path::new("/data").join(name), 0, Pipes::Refuse)
            .ok()
            .map(|it| String::from_utf8(it).unwrap())
    }

    /// The paths within the data folder, but for the hidden ones.
    pub fn paths(&self) -> Vec<String> {
        let inside =
            |path: &PathBuf| Some(path.strip_prefix("/data").ok()?.to_str()?.replace('\\', "/"));
        self.state().files.keys().filter_map(inside).filter(|path| !path.starts_with('.')).collect()
    }

    /// The names and the text of all its files.
    pub fn everything(&self) -> String {
        let file = |(path, (bytes, _)): (&PathBuf, &(Vec<u8>, _))| {
            format!("{}\n{}\n", path.display(), String::from_utf8_lossy(bytes))
        };
        self.state().files.iter().map(file).collect()
    }

    pub fn read_only(self) -> Self {
        self.state().is_read_only = true;
        self
    }

    pub fn fail_after(&self, writes: u64, failure: Failure) {
        self.state().failure = Some((writes, failure));
    }

    pub fn readings_ahead(&self) -> usize {
        self.state().readings_ahead
    }

    pub fn mend(&self) {
        self.state().failure = None;
    }

    fn count_write(&self) -> io::Result<()> {
        let mut state = self.state();
        match &mut state.failure {
            Some((0, failure)) => {
                state.failure = (*failure == Failure::UntilMended).then_some((0, *failure));
                return Err(io::Error::other("the disk has failed"));
            }
            Some((writes, _)) => *writes -= 1,
            None => {}
        }
        if state.is_read_only { Err(ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(()) }
    }

    pub fn set_locked(&self, is_locked: bool) {
        self.state().is_locked = is_locked;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

impl Files for Memory {
    fn names_in(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        Ok(self
            .state()
            .files
            .keys()
            .filter_map(|path| path.strip_prefix(folder).ok())
            .filter(|name| name.components().count() == 1)
            .map(OsString::from)
            .collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.state().files.contains_key(path)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let (bytes, modified) = self.state().files.get(path)?.clone();
        Some(Stamp { modified: Some(modified), length: bytes.len() as u64, identity: 0 })
    }

    fn read(&self, path: &Path, _: u64, _: Pipes) -> io::Result<Vec<u8>> {
        if self.state().is_locked {
            return Err(io::Error::other("another program is using it"));
        }
        self.state().files.get(path).map(|file| file.0.clone()).ok_or(ErrorKind::NotFound.into())
    }

    fn append(&self, path: &Path, _: u64, addition: Addition) -> io::Result<Option<Appended>> {
        let old = match self.read(path, 0, Pipes::Refuse) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        let before = self.stamp(path).unwrap_or_default();
        let Some(Tail { from, bytes }) = addition(&old) else { return Ok(None) };
        self.replace(path, &[&old[..from], &bytes].concat(), None)?;
        Ok(Some(Appended { before, after: self.stamp(path).unwrap(), bytes }))
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()> {
        self.count_write()?;
        self.save(path, bytes);
        if let Some(modified) = modified {
            self.state().files.insert(path.to_owned(), (bytes.to_vec(), modified));
        }
        Ok(())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let modified = self.stamp(from).and_then(|stamp| stamp.modified);
        self.replace(to, &self.read(from, 0, Pipes::Refuse)?, modified)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.copy(from, to)?;
        self.state().files.remove(from);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.count_write()?;
        self.state().files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn read_ahead(&self, reading: Box<dyn FnOnce() + Send>) {
        self.state().readings_ahead += 1;
        reading();
    }

    fn can_write(&self, _: &Path) -> bool {
        let state = self.state();
        !state.is_read_only && state.failure != Some((0, Failure::UntilMended))
    }
}
