//! The browser's storage, as a data folder.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hangperson::frontend::{Addition, Appended, Files, Lock, PORTABLE, Pipes, Stamp};

use crate::messages::Request;
use crate::script;

/// The game expects that a folder of this name may refuse to be written to, as on a CD.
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

    /// The whole storage is smaller than any limit.
    fn read(&self, path: &Path, _: u64, _: Pipes) -> io::Result<Vec<u8>> {
        self.stamp(path).ok_or(ErrorKind::NotFound)?;
        Ok(script::ask_for_bytes(Request::Read { path: inside(path)? }))
    }

    fn append(&self, path: &Path, _: u64, addition: Addition) -> io::Result<Option<Appended>> {
        let (before, name) = (self.stamp(path).unwrap_or_default(), inside(path)?);
        let Some(added) = addition(&script::ask_for_bytes(Request::Read { path: name })) else {
            return Ok(None);
        };
        store(Request::Append { path: name }, &added)?;
        Ok(Some(Appended { before, after: self.stamp(path).unwrap_or_default() }))
    }

    /// A browser has no lock that a running game could wait for. Appending needs none.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()> {
        let since_1970 = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = since_1970.map(|time| time.as_micros() as u64);
        store(Request::Write { path: inside(path)?, modified }, bytes)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let modified = self.stamp(from).and_then(|stamp| stamp.modified);
        self.replace(to, &self.read(from, 0, Pipes::Refuse)?, modified)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.copy(from, to)?;
        script::tell(Request::Remove { path: inside(from)? });
        Ok(())
    }

    fn can_write(&self, _: &Path) -> bool {
        script::ask(Request::CanWrite)
    }
}

fn inside(path: &Path) -> io::Result<&str> {
    Ok(path.strip_prefix(FOLDER).ok().and_then(Path::to_str).ok_or(ErrorKind::NotFound)?)
}

fn store(request: Request, bytes: &[u8]) -> io::Result<()> {
    let refusal =
        || io::Error::new(ErrorKind::ReadOnlyFilesystem, "this browser is full, or keeps nothing");
    script::send::<bool>(request, bytes).then_some(()).ok_or_else(refusal)
}
