//! A data folder, or a part of one, in one file: a ZIP archive of a folder `hangperson-data`. It
//! carries a player's results to the teacher, and everything to another browser.

use std::io;
use std::path::Path;

use super::data_folder::PORTABLE;
use super::files::Pipes;
use super::histories::{self, PLAYERS};
use super::names::{NOT_IN_NAMES, Name, file_name, is_device};
use super::players::Players;
use super::preferences;
use crate::formats::history;
use crate::formats::text::binary;
use crate::formats::zip::{self, MOST_UNPACKED_MIB, ZippedFile};
use crate::rules::player::Player;

const OLD_FOLDERS: [&str; 2] = ["OLD", "PLAYERS/OLD"];

/// A file of a bundle.
pub struct Part {
    /// Within the data folder, such as `PLAYERS/Ann.csv`.
    pub path: String,
    pub kind: PartKind,
    pub bytes: Vec<u8>,
}

pub enum PartKind {
    History(Option<Player>),
    /// A list, a drawing or a tune.
    Named(Name),
    Old,
    Preference,
    /// Nothing that the game keeps.
    Foreign,
}

/// None if the file is no bundle. A history by itself counts as one, since some computers unpack
/// each archive that they download.
pub fn open(path: &Path, bytes: &[u8]) -> Option<Vec<Part>> {
    if !bytes.starts_with(binary::ZIP) {
        let name = file_name(path);
        let owner = histories::owner_of(&name)?;
        let kind = PartKind::History(Some(owner).filter(|_| !histories::is_old_history(path)));
        return history::is_history(bytes)
            .then(|| vec![Part { path: name, kind, bytes: bytes.into() }]);
    }
    let files = zip::unpack(bytes, |name| within_data_folder(name).is_some()).ok()?;
    let part = |(name, bytes): ZippedFile| {
        let path = within_data_folder(&name)?;
        Some(Part { kind: kind_of(path), path: path.to_owned(), bytes })
    };
    Some(Vec::from_iter(files.into_iter().filter_map(part))).filter(|parts| !parts.is_empty())
}

/// None for a folder, and for what macOS puts beside each file.
fn within_data_folder(name: &str) -> Option<&str> {
    let path = name.split_once(&format!("{PORTABLE}/"))?.1;
    Some(path).filter(|_| !name.ends_with('/') && !file_name(path.as_ref()).starts_with('.'))
}

/// Only a path that can't lead out of the data folder has a kind of the game's.
fn kind_of(path: &str) -> PartKind {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let is_safe = !name.contains(|c: char| c.is_control() || NOT_IN_NAMES.contains(c))
        && !is_device(name)
        && !path.starts_with('/');
    let kind = match &*folder.to_uppercase() {
        PLAYERS => histories::owner_of(name).map(|player| PartKind::History(Some(player))),
        _ if !is_safe => None,
        folder if OLD_FOLDERS.contains(&folder) => Some(PartKind::Old),
        "" if histories::is_history(name.as_ref()) => Some(PartKind::History(None)),
        "" if preferences::is_preference(name) => Some(PartKind::Preference),
        "" => Name::of_file(name).map(|(name, _)| PartKind::Named(name)),
        _ => None,
    };
    kind.unwrap_or(PartKind::Foreign)
}

/// The present player's history, under the name of `owner`.
pub fn of_results(players: &mut Players, owner: &Player) -> io::Result<Vec<u8>> {
    pack(vec![(histories::path_for(Some(owner)), players.scorebook().file()?)])
}

/// The oldest file comes first, so that the newest list is the newest again when it is brought back.
pub fn of_everything(players: &Players) -> io::Result<Vec<u8>> {
    let (files, data) = (&*players.folder.files, players.folder.folder()?);
    let mut paths = Vec::new();
    for folder in [String::new()].into_iter().chain(OLD_FOLDERS.map(|it| format!("{it}/"))) {
        let names = files.names_in(&data.join(&folder)).unwrap_or_default();
        paths.extend(names.iter().map(|name| format!("{folder}{}", name.display())));
    }
    paths.retain(|path| !matches!(kind_of(path), PartKind::History(_)));
    paths.sort_by_cached_key(|path| files.stamp(&data.join(path)).and_then(|it| it.modified));
    let mut parts = Vec::new();
    for path in paths {
        let bytes = files.read(&data.join(&path), MOST_UNPACKED_MIB, Pipes::Refuse)?;
        parts.push((path, bytes));
    }
    for player in players.all().into_iter().map(Some).chain([None]) {
        parts.push((histories::path_for(player.as_ref()), players.file_of(&player)?));
    }
    pack(parts)
}

fn pack(parts: Vec<ZippedFile>) -> io::Result<Vec<u8>> {
    zip::pack(parts.into_iter().map(|(path, bytes)| (format!("{PORTABLE}/{path}"), bytes)))
}
