//! What a file's path says about it.

use std::path::Path;

use crate::store::data_folder::PORTABLE;
use crate::store::histories::is_players_folder;
use crate::store::names::file_name;
use crate::store::old_files;

/// Where a history lies.
#[derive(PartialEq)]
pub enum Shelf<'a> {
    Players(&'a Path),
    /// With the players' folder that the old one is in.
    PutAway(&'a Path),
    Elsewhere,
}

pub fn shelf_of(path: &Path) -> Shelf<'_> {
    let is_old = |folder: &Path| file_name(folder).eq_ignore_ascii_case(old_files::FOLDER);
    match (path.parent(), path.ancestors().nth(2)) {
        (Some(folder), _) if is_players_folder(folder) => Shelf::Players(folder),
        (Some(folder), Some(above)) if is_old(folder) && is_players_folder(above) => {
            Shelf::PutAway(above)
        }
        _ => Shelf::Elsewhere,
    }
}

/// Editors and macOS leave such files beside the real ones.
pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with(['.', '~']) || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// What follows `hangperson-data/`, or `hangperson-data 2/`, as a second copy is called.
pub fn inside_data_folder(path: &Path) -> Option<String> {
    let path = path.to_string_lossy();
    let (_, inside) =
        path.rsplit_once(PORTABLE)?.1.split_once('/').filter(|(end, _)| !end.contains('.'))?;
    Some(inside.to_owned())
}
