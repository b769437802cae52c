//! Knows a player's history again after someone has renamed it, or merged it into another.

use std::path::Path;

use super::data_folder::DataFolder;
use super::files::Stamp;
use super::histories;
use crate::rules::player::Player;

/// The history as it was last seen.
pub struct Sighting {
    /// Their files can't be this one under a new name, however alike they are.
    pub classmates: Vec<Player>,
    pub stamp: Stamp,
    /// Of its latest round. Empty if it has none.
    pub latest_id: String,
}

impl Sighting {
    /// Whose the history of `former` is now. None if it was removed.
    pub fn owner_now(&self, former: &Player, folder: &DataFolder) -> Option<Player> {
        let is_same_file = |path: &Path| {
            let stamp = folder.files.stamp(path).unwrap_or_default();
            (stamp.modified, stamp.length) == (self.stamp.modified, self.stamp.length)
        };
        let has_latest_round = |path: &Path| {
            let holds_id =
                |it: Vec<u8>| memchr::memmem::find(&it, self.latest_id.as_ref()).is_some();
            !self.latest_id.is_empty() && histories::bytes(&*folder.files, path).is_ok_and(holds_id)
        };
        histories::in_folder(folder).into_iter().find_map(|(player, paths)| {
            player.filter(|player| {
                let is_new = !self.classmates.contains(player);
                player == former
                    || paths.iter().any(|it| (is_new && is_same_file(it)) || has_latest_round(it))
            })
        })
    }
}
