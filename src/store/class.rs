//! Changes to the class. No history is deleted: what is changed or removed goes to the old files.

use std::io;
use std::path::{Path, PathBuf};

use super::data_folder::DataFolder;
use super::join::join_rounds;
use super::players::Players;
use super::{histories, old_files};
use crate::formats::history::{self, respell_dates};
use crate::rules::player::{Player, Who};
use crate::rules::report::joined;

#[derive(Clone, PartialEq)]
pub enum ClassChange {
    Add(Vec<Player>),
    Rename {
        from: Player,
        to: Player,
    },
    Merge {
        from: Player,
        into: Player,
    },
    Remove(Player),
    /// Every history goes, also that of the rounds with no name. The lists stay.
    NewYear {
        players: usize,
    },
    /// From the old files. A player of that name gains its rounds.
    BringBack {
        player: Player,
        path: PathBuf,
    },
}

impl Players {
    pub fn change(&mut self, change: &ClassChange) -> io::Result<()> {
        self.save();
        match change {
            ClassChange::Add(players) => players.iter().try_for_each(|player| self.add(player)),
            ClassChange::Rename { from, to } | ClassChange::Merge { from, into: to } => {
                self.move_rounds(from, to)
            }
            ClassChange::Remove(player) => self.remove(&Some(player.clone())),
            ClassChange::NewYear { .. } => {
                self.all().into_iter().map(Some).chain([None]).try_for_each(|it| self.remove(&it))
            }
            ClassChange::BringBack { player, path } => {
                let (files, to) = (&*self.folder.files, self.path_of(player)?);
                if !files.exists(&to) {
                    return files.rename(path, &to);
                }
                let (rounds, _) = history::rounds(&histories::bytes(files, path)?);
                join_rounds(files, &to, rounds).map(drop)
            }
        }
    }

    /// Those that were put away, each with the player that its name stands for.
    pub fn old_histories(&self) -> Vec<(Player, PathBuf)> {
        let players = histories::players_folder(&self.folder);
        let old = DataFolder { path: players.path_of(old_files::FOLDER).ok(), ..players };
        let one_file = |(player, mut paths): (Option<_>, Vec<_>)| Some((player?, paths.pop()?));
        histories::of_players(&old).into_iter().filter_map(one_file).collect()
    }

    /// Where the disk is read-only, the player lasts for this run.
    fn add(&mut self, player: &Player) -> io::Result<()> {
        let scorebook = self.scorebook_of(Some(player.clone()));
        scorebook.start_history();
        scorebook.fault().map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    fn remove(&mut self, player: &Option<Player>) -> io::Result<()> {
        self.paths_of(player)?.iter().try_for_each(|path| self.put_away(path))?;
        self.forget(player, Who(None));
        Ok(())
    }

    /// The new history is written before the old one goes, so that stopping half way loses nothing.
    fn move_rounds(&mut self, from: &Player, to: &Player) -> io::Result<()> {
        let (files, old) = (&*self.folder.files, self.paths_of(&Some(from.clone()))?);
        let first = old.first().ok_or(io::ErrorKind::NotFound)?;
        if from == to {
            // Only its capitals change, and on most disks the two names are one file.
            let new = first.with_file_name(histories::file_name_for(to));
            if !old.contains(&new) {
                files.rename(first, &new)?;
            }
        } else {
            let all = [self.paths_of(&Some(to.clone()))?, old.clone()].concat();
            let all = all.iter().map(|path| histories::bytes(files, path));
            let bytes = match &all.collect::<io::Result<Vec<_>>>()?[..] {
                [only] => only.clone(),
                several => {
                    let mut copies = Vec::from_iter(several.iter().map(|it| history::rounds(it).0));
                    respell_dates(&mut copies);
                    history::write(&Vec::from_iter(joined(&copies).into_iter().cloned()))
                }
            };
            // A game on another computer knows a renamed history by its date.
            let (new, modified) =
                (self.path_of(to)?, files.stamp(first).and_then(|it| it.modified));
            let lock = files.lock(new.parent().unwrap_or(&new))?;
            old_files::replace(files, &new, &bytes, modified)?;
            drop(lock);
            old.iter().try_for_each(|path| self.put_away(path))?;
        }
        self.forget(&Some(from.clone()), Who(Some(to.clone())));
        Ok(())
    }

    fn put_away(&self, path: &Path) -> io::Result<()> {
        let _lock = self.folder.files.lock(path.parent().unwrap_or(path))?;
        old_files::put_away(&*self.folder.files, path)
    }

    fn path_of(&self, player: &Player) -> io::Result<PathBuf> {
        let (folder, name) = histories::place_for(&self.folder, Some(player));
        folder.path_of(&name)
    }

    /// An error if some of the player's rounds are in no file yet, since those would be lost.
    fn paths_of(&self, player: &Option<Player>) -> io::Result<Vec<PathBuf>> {
        match self.scorebooks.get(player).and_then(|it| it.unsaved()) {
            Some((_, error)) => Err(io::Error::other(error.cause())),
            None => Ok(histories::in_folder(&self.folder).remove(player).unwrap_or_default()),
        }
    }

    /// If they were playing, `next` is now.
    fn forget(&mut self, player: &Option<Player>, next: Who) {
        self.scorebooks.remove(player);
        if self.player() == player.as_ref() {
            self.switch_to(next);
        }
    }
}
