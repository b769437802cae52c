//! A disk in memory, for tests.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::start::World;
use crate::store::Library;
use crate::store::catalog::Folders;
use crate::store::files::{Addition, Appended, Files, Lock, Pipes, Stamp};

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    /// Each save takes a second.
    saves: u64,
    /// After so many saves the power fails, and nothing more is written.
    last_save: Option<u64>,
    is_read_only: bool,
    /// As Windows does it: no reading and no writing.
    is_locked: bool,
}

impl Memory {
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
        let entropy = self.state().saves;
        World::new(Arc::new(self.clone()), folders, || "2031-04-30 17:05:00".into(), entropy)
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

    /// The paths within the data folder.
    pub fn paths(&self) -> Vec<String> {
        let inside =
            |path: &PathBuf| Some(path.strip_prefix("/data").ok()?.to_str()?.replace('\\', "/"));
        self.state().files.keys().filter_map(inside).collect()
    }

    pub fn read_only(self) -> Self {
        self.state().is_read_only = true;
        self
    }

    pub fn fail_after(&self, saves: u64) {
        let mut state = self.state();
        state.last_save = Some(state.saves + saves);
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
        let Some(added) = addition(&old) else { return Ok(None) };
        self.replace(path, &[old, added].concat(), None)?;
        Ok(Some(Appended { before, after: self.stamp(path).unwrap() }))
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()> {
        if !self.can_write(path) {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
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

    fn can_write(&self, _: &Path) -> bool {
        let state = self.state();
        !state.is_read_only && state.last_save != Some(state.saves)
    }
}
