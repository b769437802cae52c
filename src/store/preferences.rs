//! The choices that last from one run to the next.

use std::io;

use super::data_folder::DataFolder;
use super::files::Pipes;
use super::names::{Kind, Name};
use crate::formats::text;

const PICTURE: &str = "PICTURE.TXT";

pub fn is_preference(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case(PICTURE)
}

pub fn picture(folder: &DataFolder) -> Option<Name> {
    let bytes = folder.files.read(&folder.path_of(PICTURE).ok()?, 1, Pipes::Refuse).ok()?;
    let text = text::salvage(&bytes);
    let stem = text.lines().map(str::trim).find(|line| !line.is_empty())?;
    Some(Name::new(Kind::Drawing, stem))
}

pub fn keep_picture(folder: &DataFolder, name: &Name) -> io::Result<()> {
    folder.files.replace(&folder.path_of(PICTURE)?, format!("{}\n", name.stem).as_bytes(), None)
}
