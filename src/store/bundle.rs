//! A data folder, or a part of one, in one file: a ZIP archive of a folder `hangperson-data`. It
//! carries a player's results to the teacher, and everything to another browser.

use std::collections::BTreeSet;
use std::io;

use super::collection::{MOST_UNPACKED_MIB, is_litter};
use super::data_folder::{DataFolder, PORTABLE};
use super::editions;
use super::histories::{self, CLASS, PLAYERS};
use super::journal::View;
use super::names::file_name;
use super::players::Players;
use crate::formats::zip::{self, ZippedFile};
use crate::formats::{self, history};
use crate::rules::class::{Member, Standing};

pub const EVERYTHING: &str = "Hangperson everything.zip";
const FOLDERS: [&str; 4] = ["", "OLD/", "PLAYERS/", "PLAYERS/OLD/"];

/// The rounds of the present player, who they are, and the words of their lists.
pub fn of_results(players: &mut Players, player: &Member) -> io::Result<Vec<u8>> {
    let (versions, mut family) = (players.editions.all(), players.class.record().family(player.id));
    match family.first_mut() {
        Some(child) => child.standing = Standing::Present,
        None => family.push(player.clone()),
    }
    let scorebook = players.scorebook();
    if let Some(cause) = scorebook.why_unread() {
        return Err(io::Error::other(cause));
    }
    let names =
        BTreeSet::from_iter(scorebook.rounds().iter().filter_map(|round| round.list_name()));
    let played = versions.iter().filter(|version| names.contains(&*version.name));
    pack(vec![
        (
            format!("{PLAYERS}/{}", histories::file_name_for(&family[0].name)),
            history::write(scorebook.rounds()),
        ),
        (format!("{PLAYERS}/{CLASS}"), formats::class::write(&family)),
        (editions::FILE_NAME.to_owned(), formats::editions::write(played)),
    ])
}

/// The oldest file comes first, so that the newest list is the newest again when it is brought back.
pub fn of_everything(data: &DataFolder) -> io::Result<Vec<u8>> {
    let (view, mut files) = (View::of(data), Vec::new());
    for folder in FOLDERS {
        let paths = view.paths_in(&data.folder()?.join(folder)).unwrap_or_default();
        for path in paths.into_iter().filter(|path| !is_litter(path) && path.extension().is_some())
        {
            let modified = data.files.stamp(&path).and_then(|stamp| stamp.modified);
            files.push((
                modified,
                (format!("{folder}{}", file_name(&path)), view.read(&path, MOST_UNPACKED_MIB)?),
            ));
        }
    }
    files.sort_by_key(|&(modified, _)| modified);
    pack(files.into_iter().map(|(_, file)| file).collect())
}

fn pack(files: Vec<ZippedFile>) -> io::Result<Vec<u8>> {
    zip::pack(files.into_iter().map(|(path, bytes)| (format!("{PORTABLE}/{path}"), bytes)))
}
