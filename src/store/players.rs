//! The players of a data folder, and whose turn it is.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::data_folder::DataFolder;
use super::files::Files;
use super::histories::{self, Histories};
use super::scorebook::{Clock, SaveError, Scorebook};
use crate::formats::history::respell_dates;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::report::{Pupil, Report, WordCounts};

/// None is whoever plays without a name.
pub struct Players {
    folder: DataFolder,
    clock: Clock,
    player: Option<Player>,
    /// Of all who have played in this run. On read-only media, there is no other trace of them.
    scorebooks: BTreeMap<Option<Player>, Scorebook>,
}

impl Players {
    pub fn new(folder: DataFolder, clock: Clock) -> Self {
        Self { folder, clock, player: None, scorebooks: BTreeMap::new() }
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// In alphabetical order.
    pub fn players(&self) -> Vec<Player> {
        let unwritten =
            self.scorebooks.iter().filter(|(_, scorebook)| scorebook.why_unsaved().is_some());
        let mut players =
            BTreeSet::from_iter(histories::in_folder(&self.folder).into_keys().flatten());
        for player in unwritten.filter_map(|(player, _)| player.clone()) {
            players.insert(player);
        }
        players.into_iter().collect()
    }

    /// A name keeps the spelling that it was first given.
    pub fn switch_to(&mut self, player: Option<Player>) {
        self.player =
            player.map(|typed| self.players().into_iter().find(|it| *it == typed).unwrap_or(typed));
        let (is_named, scorebook) = (self.player.is_some(), self.scorebook());
        if is_named {
            scorebook.start_history();
        }
    }

    /// The present player's.
    pub fn scorebook(&mut self) -> &mut Scorebook {
        let open = || Scorebook::new(&self.folder, self.player.as_ref(), self.clock);
        self.scorebooks.entry(self.player.clone()).or_insert_with(open)
    }

    pub fn save(&mut self) {
        self.scorebooks.values_mut().for_each(Scorebook::save);
    }

    /// For each history that a fault has left behind, by how many rounds and why.
    pub fn unsaved(&self) -> impl Iterator<Item = (usize, String)> {
        self.scorebooks.values().filter_map(|scorebook| match scorebook.unsaved()? {
            (rounds, SaveError::Fault(cause)) => Some((rounds.len(), cause)),
            (_, SaveError::WriteProtected) => None,
        })
    }

    pub fn report(&self, on_read: impl FnMut(&Path, io::Result<Vec<usize>>)) -> Report {
        let mut histories = histories::in_folder(&self.folder);
        let unsaved =
            |player: &Option<Player>| Some(self.scorebooks.get(player)?.unsaved()?.0.to_vec());
        for player in self.scorebooks.keys().filter(|player| unsaved(player).is_some()) {
            histories.entry(player.clone()).or_default();
        }
        report(&*self.folder.files, histories, unsaved, on_read)
    }
}

/// `on_read` is told of each file: the lines passed over, or why it can't be read.
pub fn report(
    files: &dyn Files,
    histories: Histories,
    unsaved: impl Fn(&Option<Player>) -> Option<Vec<Record>>,
    mut on_read: impl FnMut(&Path, io::Result<Vec<usize>>),
) -> Report {
    Report::of(histories.into_iter().map(|(player, paths)| {
        let (mut copies, unsaved) = (Vec::new(), unsaved(&player));
        // With nothing to join, the rounds needn't be kept.
        if let ([path], None) = (&paths[..], &unsaved) {
            let mut counts = WordCounts::default();
            on_read(path, histories::read(files, path, |record| counts.add(record)));
            return Pupil::new(player, counts);
        }
        for path in paths {
            let mut rounds = Vec::new();
            on_read(&path, histories::read(files, &path, |record| rounds.push(record)));
            copies.push(rounds);
        }
        copies.extend(unsaved);
        respell_dates(&mut copies);
        Pupil::new(player, WordCounts::of_copies(&copies))
    }))
}
