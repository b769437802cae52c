//! The browser's storage, as a data folder. No write fails here: what the browser won't keep stays
//! in memory, and the page says so.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hangperson::frontend::{
    self, Addition, Appended, EVERYTHING, Files, Lock, PORTABLE, Pipes, Stamp, Tail,
};

use crate::messages::Request;
use crate::script;

pub const FOLDER: &str = PORTABLE;

pub struct Storage;

impl Files for Storage {
    fn names_in(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let paths = script::ask::<Vec<String>>(Request::Paths).into_iter();
        let paths = paths.map(|path| Path::new(FOLDER).join(path));
        let here = paths.filter(|path| path.parent() == Some(folder));
        Ok(here.filter_map(|path| Some(path.file_name()?.to_owned())).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.stamp(path).is_some()
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let stamp: Option<_> = script::ask(Request::Stamp { path: inside(path).ok()? });
        stamp.map(|(modified, length)| Stamp {
            modified: Some(UNIX_EPOCH + Duration::from_micros(modified)),
            length,
            identity: 0,
        })
    }

    fn read(&self, path: &Path, most_mib: u64, _: Pipes) -> io::Result<Vec<u8>> {
        if self.stamp(path).ok_or(ErrorKind::NotFound)?.length > most_mib << 20 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(script::ask_for_bytes(Request::Read { path: inside(path)? }))
    }

    fn append(&self, path: &Path, _: u64, addition: Addition) -> io::Result<Option<Appended>> {
        let (before, name) = (self.stamp(path).unwrap_or_default(), inside(path)?);
        let Some(Tail { from, bytes }) =
            addition(&script::ask_for_bytes(Request::Read { path: name }))
        else {
            return Ok(None);
        };
        script::send::<()>(Request::Append { path: name, from }, &bytes);
        Ok(Some(Appended { before, after: self.stamp(path).unwrap_or_default(), bytes }))
    }

    /// A browser has no lock that a running game could wait for. The script sees to other tabs.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()> {
        let since_1970 = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = since_1970.map(|time| time.as_micros() as u64);
        script::send::<()>(Request::Write { path: inside(path)?, modified }, bytes);
        Ok(())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let modified = self.stamp(from).and_then(|stamp| stamp.modified);
        self.replace(to, &self.read(from, u32::MAX.into(), Pipes::Refuse)?, modified)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.copy(from, to).and_then(|()| self.remove(from))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        script::tell(Request::Remove { path: inside(path)? });
        Ok(())
    }

    fn is_all_or_nothing(&self) -> bool {
        true
    }

    fn can_write(&self, _: &Path) -> bool {
        script::ask(Request::CanWrite)
    }
}

fn inside(path: &Path) -> io::Result<&str> {
    Ok(path.strip_prefix(FOLDER).ok().and_then(Path::to_str).ok_or(ErrorKind::NotFound)?)
}

/// The game has no part in this, so it works in the middle of a round too.
pub fn save_everything() {
    if let Ok(zip) = frontend::everything(Arc::new(Storage), FOLDER.as_ref()) {
        script::send(Request::SaveFile { name: EVERYTHING }, &zip)
    }
}
