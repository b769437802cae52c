//! Gets a page to a printer, by way of a file that a browser opens.

use std::io;
use std::path::PathBuf;

use super::data_folder::DataFolder;
use crate::formats::html::Printout;

pub const FILE_NAME: &str = "REPORT.HTML";

pub(super) fn open(data: &DataFolder, printout: &Printout) -> io::Result<PathBuf> {
    let (files, file) = (&*data.files, printout.to_string().into_bytes());
    let saved =
        data.path_of(FILE_NAME).and_then(|path| files.replace(&path, &file, None).map(|()| path));
    // A CD can't be written to, but the computer that it is in can.
    let path = saved.or_else(|_| files.save_temporary(FILE_NAME, &file))?;
    files.open(&path);
    Ok(path)
}

/// They hold names and marks.
pub(super) fn remove_all(data: &DataFolder) -> io::Result<()> {
    data.files.remove_temporary(FILE_NAME);
    let path = data.path_of(FILE_NAME)?;
    let is_file = data.files.stamp(&path).is_some_and(|stamp| stamp.length > 0);
    if is_file { data.files.remove(&path) } else { Ok(()) }
}
