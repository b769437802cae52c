//! Takes a bundle into the data folder. It only adds: opening one twice changes nothing more.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use super::bundle::{Part, PartKind};
use super::files::Files;
use super::names::Kind;
use super::{Library, histories, old_files};
use crate::formats::history::{self, respell_dates};
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::report::joined;

/// What was new.
#[derive(Clone, Default, PartialEq)]
pub struct Joined {
    /// Whose histories came, with or without new rounds.
    pub players: BTreeSet<Player>,
    pub rounds: usize,
    pub lists: usize,
    /// Lines of a history that are no rounds.
    pub lines_passed_over: usize,
    /// The paths of files that the game doesn't keep, or that would replace another.
    pub left_out: Vec<String>,
}

impl Library {
    pub fn join(&self, Part { path, kind, bytes }: Part, news: &mut Joined) -> io::Result<()> {
        let (data, files) = (self.data_folder(), &*self.files);
        let place = data.folder()?.join(&path);
        let is_at = |place: &Path| self.holds(place, &bytes);
        match kind {
            PartKind::History(player) => {
                let (rounds, passed_over) = history::rounds(&bytes);
                let (folder, name) = histories::place_for(&data, player.as_ref());
                news.rounds += join_rounds(files, &folder.path_of(&name)?, rounds)?;
                news.lines_passed_over += passed_over.len();
                news.players.extend(player);
            }
            PartKind::Named(name) if name.kind == Kind::List => {
                let before = self.removable_lists().len();
                self.keep_list(name, &bytes)?;
                news.lists += self.removable_lists().len().saturating_sub(before);
            }
            PartKind::Old => {
                let folder = place.parent().unwrap_or(&place);
                let names = files.names_in(folder).unwrap_or_default();
                // If its name was taken, it may be here with a number.
                let is_here =
                    files.exists(&place) && names.iter().any(|it| is_at(&folder.join(it)));
                if !is_here {
                    let former_place = folder.with_file_name(place.file_name().unwrap_or_default());
                    files.replace(&old_files::free_place(files, &former_place), &bytes, None)?;
                }
            }
            PartKind::Named(_) | PartKind::Preference if !files.exists(&place) => {
                files.replace(&place, &bytes, None)?;
            }
            PartKind::Preference => {}
            PartKind::Named(_) if is_at(&place) => {}
            PartKind::Named(_) | PartKind::Foreign => news.left_out.push(path),
        }
        Ok(())
    }
}

/// Gives back how many of `rounds` the history lacked.
pub(super) fn join_rounds(
    files: &dyn Files,
    path: &Path,
    rounds: Vec<Record>,
) -> io::Result<usize> {
    let file = histories::bytes_so_far(files, path)?;
    let mut copies = [history::rounds(&file).0, rounds];
    respell_dates(&mut copies);
    let (own, all) = (&copies[0], Vec::from_iter(joined(&copies).into_iter().cloned()));
    if let Some(later) = all.strip_prefix(&own[..]) {
        histories::append(files, path, later)?;
    } else {
        // A word is known or not by its latest round, so earlier ones must go in their places.
        let (_lock, written) = (files.lock(path.parent().unwrap_or(path))?, history::write(&all));
        if file == history::write(own) {
            files.replace(path, &written, None)?;
        } else {
            old_files::replace(files, path, &written, None)?;
        }
    }
    Ok(all.len() - own.len())
}
