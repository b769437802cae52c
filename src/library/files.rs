//! What the library needs of a disk.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// Differs whenever a file has changed.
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

/// Makes the bytes to append from those that a file has.
pub type Addition<'a> = &'a dyn Fn(&[u8]) -> Vec<u8>;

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
    fn append(&self, path: &Path, most_mib: u64, addition: Addition) -> io::Result<Appended>;

    /// Only for files that are the game's own.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes the new folder if need be. The caller sees to it that `to` is free.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn can_write(&self, path: &Path) -> bool;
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
