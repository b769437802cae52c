//! Where each player's history lies. A file's name is its player's, so that renaming or deleting
//! it does the same to the player.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::data_folder::DataFolder;
use super::files::{Appended, Files, Pipes};
use super::names::{NOT_IN_NAMES, file_name, is_device};
use super::old_files;
use crate::formats::history;
use crate::rules::player::Player;
use crate::rules::record::Record;

/// The history of the rounds played with no name.
pub const HISTORY: &str = "HISTORY.CSV";
pub const PLAYERS: &str = "PLAYERS";
const LARGEST_MIB: u64 = 1024;

/// A player's files. There are several if folders have been copied together.
pub type Histories = BTreeMap<Option<Player>, Vec<PathBuf>>;

pub fn is_history(path: &Path) -> bool {
    let name = file_name(path);
    name.eq_ignore_ascii_case(HISTORY)
        || (path.parent().is_some_and(is_players_folder) && owner_of(&name).is_some())
}

/// Such as `HISTORY 2.CSV`, among the old files.
pub fn is_old_history(path: &Path) -> bool {
    file_name(path).replace(|c: char| c == ' ' || c.is_numeric(), "").eq_ignore_ascii_case(HISTORY)
}

fn is_players_folder(path: &Path) -> bool {
    file_name(path).eq_ignore_ascii_case(PLAYERS)
}

pub(super) fn players_folder(data: &DataFolder) -> DataFolder {
    DataFolder { files: data.files.clone(), path: data.path_of(PLAYERS).ok() }
}

/// The histories of a data folder.
pub fn in_folder(data: &DataFolder) -> Histories {
    let mut histories = of_players(&players_folder(data));
    if let Some(path) = data.path_of(HISTORY).ok().filter(|path| data.files.exists(path)) {
        histories.insert(None, vec![path]);
    }
    histories
}

/// As `in_folder`, for a copy that a teacher has collected,
/// which may be the players' folder alone, or a whole stick.
#[cfg(not(target_family = "wasm"))]
pub fn in_copy(folder: &DataFolder) -> Histories {
    let portable =
        folder.path_of(super::data_folder::PORTABLE).ok().filter(|path| folder.files.exists(path));
    if folder.path.as_deref().is_some_and(is_players_folder) {
        of_players(folder)
    } else if portable.is_some() {
        in_folder(&DataFolder { path: portable, ..folder.clone() })
    } else {
        in_folder(folder)
    }
}

pub(super) fn of_players(DataFolder { files, path }: &DataFolder) -> Histories {
    let Some(folder) = path else { return Histories::new() };
    let (mut histories, mut names) = (Histories::new(), files.names_in(folder).unwrap_or_default());
    names.sort();
    for name in names {
        if let Some(player) = owner_of(&name.to_string_lossy()) {
            histories.entry(Some(player)).or_default().push(folder.join(name));
        }
    }
    histories
}

/// The folder and the name of the file that `player`'s rounds go to.
pub fn place_for(data: &DataFolder, player: Option<&Player>) -> (DataFolder, String) {
    let Some(player) = player else { return (data.clone(), HISTORY.to_owned()) };
    let existing = in_folder(data).remove(&Some(player.clone())).map(|paths| file_name(&paths[0]));
    (players_folder(data), existing.unwrap_or_else(|| file_name_for(player)))
}

/// Where a new history of `player` would lie, within the data folder.
pub fn path_for(player: Option<&Player>) -> String {
    player.map_or(HISTORY.to_owned(), |player| format!("{PLAYERS}/{}", file_name_for(player)))
}

/// A character that a disk would refuse, or that would hide the file or name a device, is written
/// as in a web address: CON is `%43ON.csv`.
pub(super) fn file_name_for(player: &Player) -> String {
    let name = player.name();
    let is_odd_start = name.starts_with(['.', '~']) || is_device(name);
    let write = |(at, c): (usize, char)| match (at == 0 && is_odd_start)
        || c == '%'
        || NOT_IN_NAMES.contains(c)
    {
        true => format!("%{:02X}", c as u32),
        false => c.to_string(),
    };
    name.char_indices().map(write).chain([".csv".to_owned()]).collect()
}

pub fn owner_of(file_name: &str) -> Option<Player> {
    // Editors and macOS leave such files beside the real ones.
    let (stem, extension) =
        file_name.rsplit_once('.').filter(|_| !file_name.starts_with(['.', '~']))?;
    extension
        .eq_ignore_ascii_case("csv")
        .then(|| Player::named(&percent_decode_str(stem).decode_utf8_lossy()).ok()?)?
}

pub fn bytes(files: &dyn Files, path: &Path) -> io::Result<Vec<u8>> {
    files.read(path, LARGEST_MIB, Pipes::Refuse)
}

/// For a player who may have no history yet.
pub fn bytes_so_far(files: &dyn Files, path: &Path) -> io::Result<Vec<u8>> {
    match bytes(files, path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !files.exists(path) => Ok(Vec::new()),
        read => read,
    }
}

/// Appends `rounds`. A history that a spreadsheet saved in another encoding is first made UTF-8,
/// since a file in two encodings would be garbled by the next spreadsheet to open it.
pub fn append(files: &dyn Files, path: &Path, rounds: &[Record]) -> io::Result<Appended> {
    let append = || files.append(path, LARGEST_MIB, &|file| history::addition(file, rounds));
    if let Some(appended) = append()? {
        return Ok(appended);
    }
    let _lock = files.lock(path.parent().unwrap_or(path))?;
    // Another game may have done it while this one waited.
    if let Some(converted) = history::in_utf8(&bytes(files, path)?) {
        old_files::replace(files, path, &converted, None)?;
    }
    append()?.ok_or_else(|| io::Error::other("another program is saving it"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::player::player;

    #[test]
    fn any_name_makes_a_safe_file_name_and_comes_back_from_it() {
        let names = ["Zoë", "O'Neil", "CON", "nul.x", "../x", "=1+1", "50%41", "a:b?", "J.R."];
        let files = [
            "Zoë", "O'Neil", "%43ON", "%6Eul.x", "%2E.%2Fx", "=1+1", "50%2541", "a%3Ab%3F", "J.R.",
        ];
        for (name, stem) in names.into_iter().zip(files) {
            let file = file_name_for(&player(name));
            assert_eq!(
                (file.as_str(), owner_of(&file).unwrap().name()),
                (&*format!("{stem}.csv"), name)
            );
        }
        assert_eq!(["._Ann.csv", "~$Ann.csv", "Ann.txt"].map(owner_of), [None, None, None]);
    }
}
