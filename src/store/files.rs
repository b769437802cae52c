//! What the game needs of a disk.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file's date and size. It differs whenever the file has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
    /// Tells apart two files that were copied with their dates.
    pub identity: u64,
}

/// A pipe is welcome on the command line. In a folder, it could only make the game wait.
#[derive(Clone, Copy, PartialEq)]
pub enum Pipes {
    Read,
    Refuse,
}

/// Makes the bytes to append from those that a file has, or none if it can't be added to as it is.
pub type Addition<'a> = &'a dyn Fn(&[u8]) -> Option<Vec<u8>>;

/// While it is held, no other game replaces or moves a file in that folder.
pub type Lock = Box<dyn Send>;

pub struct Appended {
    pub before: Stamp,
    pub after: Stamp,
}

pub trait Files: Send + Sync {
    fn names_in(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// A link counts, even one that leads nowhere.
    fn exists(&self, path: &Path) -> bool;

    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn read(&self, path: &Path, most_mib: u64, pipes: Pipes) -> io::Result<Vec<u8>>;

    /// Appends all or nothing, making the file and its folder if need be.
    fn append(
        &self,
        path: &Path,
        most_mib: u64,
        addition: Addition,
    ) -> io::Result<Option<Appended>>;

    fn lock(&self, folder: &Path) -> io::Result<Lock>;

    /// In one step, so that the old file or the new is always there. `modified` is otherwise now.
    fn replace(&self, path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()>;

    /// This and `rename` make the new folder if need be. The caller sees to it that `to` is free.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn can_write(&self, path: &Path) -> bool;

    /// Saves a new file that only this user can read, wherever the system keeps such files.
    fn save_temporary(&self, _end_of_name: &str, _bytes: &[u8]) -> io::Result<PathBuf> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// As a double click would. Whether that works is never known, so the player is told the path too.
    fn open(&self, _path: &Path) {}

    /// Runs a slow reading on another thread. A host with no threads does nothing, and the file is
    /// then read when it is needed.
    fn read_ahead(&self, _reading: Box<dyn FnOnce() + Send>) {}
}

/// An error in words, without the system's number for it, or Windows' full stop.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).trim_end().trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_can_be_set_in_a_sentence() {
        assert_eq!(cause(&io::Error::other("Access is denied. (os error 5)")), "Access is denied");
    }
}
