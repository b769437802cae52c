//! Whether a file is a list, a picture or a tune.

use std::path::Path;

use super::names::{Kind, Name, file_name, stem_of_foreign_list};
use crate::formats::drawing;

/// A larger text file is taken for a list.
pub const LARGEST_PICTURE_MIB: u64 = 1;

/// By its extension if that says. A file such as cat.txt needs a look at its `bytes`.
pub fn of<B: AsRef<[u8]>>(path: &Path, bytes: impl FnOnce() -> B) -> Kind {
    let name = file_name(path).to_lowercase();
    let may_be_picture = name.ends_with(".txt") || stem_of_foreign_list(&name).is_none();
    let is_picture = |bytes: &[u8]| {
        bytes.len() as u64 <= LARGEST_PICTURE_MIB << 20 && drawing::is_picture(bytes)
    };
    match Name::of_file(&name) {
        Some((name, _)) => name.kind,
        None if may_be_picture && is_picture(bytes().as_ref()) => Kind::Drawing,
        None => Kind::List,
    }
}
