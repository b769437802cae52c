//! A file that is replaced or removed goes to a folder of old files beside it. The
//! caller holds the lock on the file's folder.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::Files;
use super::names::file_name;

pub const FOLDER: &str = "OLD";

/// Copies the old file first, if there is one, so that stopping at any moment loses nothing.
pub fn replace(
    files: &dyn Files,
    path: &Path,
    bytes: &[u8],
    modified: Option<SystemTime>,
) -> io::Result<()> {
    if files.stamp(path).is_some() {
        files.copy(path, &free_place(files, path))?;
    }
    files.replace(path, bytes, modified)
}

pub fn put_away(files: &dyn Files, path: &Path) -> io::Result<()> {
    files.rename(path, &free_place(files, path))
}

/// The other way from `free_place`. None if the name has no number.
pub fn without_number(name: &str) -> Option<String> {
    let (stem, extensions) = name.split_once('.')?;
    let (first, _) = stem.rsplit_once(' ').filter(|(_, number)| number.parse::<u16>().is_ok())?;
    Some(format!("{first}.{extensions}"))
}

/// `OLD/PETS.WRD`, or else `OLD/PETS 2.WRD`, and so on.
pub fn free_place(files: &dyn Files, path: &Path) -> PathBuf {
    let (folder, whole) = (path.with_file_name(FOLDER), file_name(path));
    let (stem, extensions) = whole.split_once('.').unwrap_or((&whole, ""));
    let numbered = (2..).map(|number| folder.join(format!("{stem} {number}.{extensions}")));
    let mut places = [folder.join(&whole)].into_iter().chain(numbered);
    places.find(|it| !files.exists(it)).expect("the numbers don't end")
}
