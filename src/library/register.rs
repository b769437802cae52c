//! The players of a data folder, and whose turn it is.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::data_folder::DataFolder;
use super::files::Files;
use super::histories::{self, Histories};
use super::scorebook::{Clock, Scorebook, Trouble};
use crate::formats::history::respell_dates;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::report::{Pupil, Report, Work};

/// None is whoever plays without a name.
pub struct Register {
    folder: DataFolder,
    clock: Clock,
    player: Option<Player>,
    /// Of all who have played in this run. On read-only media, there is no other trace of them.
    books: BTreeMap<Option<Player>, Scorebook>,
}

impl Register {
    pub fn new(folder: DataFolder, clock: Clock) -> Self {
        Self { folder, clock, player: None, books: BTreeMap::new() }
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// In alphabetical order.
    pub fn players(&self) -> Vec<Player> {
        let unwritten = self.books.iter().filter(|(_, book)| book.why_unsaved().is_some());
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
        let (is_named, book) = (self.player.is_some(), self.book());
        if is_named {
            book.start_history();
        }
    }

    /// The present player's.
    pub fn book(&mut self) -> &mut Scorebook {
        let open = || Scorebook::new(&self.folder, self.player.as_ref(), self.clock);
        self.books.entry(self.player.clone()).or_insert_with(open)
    }

    pub fn save(&mut self) {
        self.books.values_mut().for_each(Scorebook::save);
    }

    /// For each history that a fault has left behind, by how many rounds and why.
    pub fn unsaved(&self) -> impl Iterator<Item = (usize, String)> {
        self.books.values().filter_map(|book| match book.unsaved()? {
            (rounds, Trouble::Fault(cause)) => Some((rounds.len(), cause)),
            (_, Trouble::WriteProtected) => None,
        })
    }

    pub fn report(&self, on_read: impl FnMut(&Path, io::Result<Vec<usize>>)) -> Report {
        let mut histories = histories::in_folder(&self.folder);
        let unsaved = |player: &Option<Player>| Some(self.books.get(player)?.unsaved()?.0.to_vec());
        for player in self.books.keys().filter(|player| unsaved(player).is_some()) {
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
            let mut work = Work::default();
            on_read(path, histories::read(files, path, |record| work.add(record)));
            return Pupil::new(player, work);
        }
        for path in paths {
            let mut rounds = Vec::new();
            on_read(&path, histories::read(files, &path, |record| rounds.push(record)));
            copies.push(rounds);
        }
        copies.extend(unsaved);
        respell_dates(&mut copies);
        Pupil::new(player, Work::of_copies(&copies))
    }))
}
