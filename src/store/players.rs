//! The players of a data folder, and whose turn it is.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::data_folder::DataFolder;
use super::histories::{self, Histories};
use super::scorebook::{SaveError, Scorebook};
use crate::formats::history::{self, respell_dates};
use crate::rules::player::{Player, Who};
use crate::rules::record::Record;
use crate::rules::report::{Pupil, Report, WordCounts};

/// Gives the local date and time, as `2031-04-30 17:05:00`.
pub type Clock = fn() -> String;

/// A player of `None` is whoever plays without a name.
pub struct Players {
    pub(super) folder: DataFolder,
    clock: Clock,
    /// For the ids of rounds.
    random: Xoshiro256PlusPlus,
    player: Option<Player>,
    /// Of all who have played in this run. On read-only media, there is no other trace of them.
    scorebooks: BTreeMap<Option<Player>, Scorebook>,
}

impl Players {
    pub fn new(folder: DataFolder, clock: Clock, entropy: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(entropy);
        Self { folder, clock, random, player: None, scorebooks: BTreeMap::new() }
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// In alphabetical order.
    pub fn all(&self) -> Vec<Player> {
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
    pub fn switch_to(&mut self, Who(player): Who) {
        self.player =
            player.map(|typed| self.all().into_iter().find(|it| *it == typed).unwrap_or(typed));
        let (is_named, scorebook) = (self.player.is_some(), self.scorebook());
        if is_named {
            scorebook.start_history();
        }
    }

    /// The present player's.
    pub fn scorebook(&mut self) -> &mut Scorebook {
        let open = || Scorebook::new(&self.folder, self.player.as_ref());
        self.scorebooks.entry(self.player.clone()).or_insert_with(open)
    }

    /// As `Scorebook::file`.
    pub fn file_of(&self, player: &Option<Player>) -> io::Result<Vec<u8>> {
        let of_this_run = self.scorebooks.get(player).map(Scorebook::file);
        of_this_run.unwrap_or_else(|| Scorebook::new(&self.folder, player.as_ref()).file())
    }

    /// Dates a finished round, and adds it to the present player's history.
    pub fn record(&mut self, record: Record) {
        let id =
            if self.player.is_some() { id_from(self.random.next_u64()) } else { String::new() };
        let record = Record { date: (self.clock)(), id, ..record };
        self.scorebook().record(record);
    }

    pub fn save(&mut self) {
        self.scorebooks.values_mut().for_each(Scorebook::save);
    }

    /// For each player whose rounds a fault has kept from being saved: how many, and why.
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
        report(|path| histories::bytes(&*self.folder.files, path), histories, unsaved, on_read)
    }
}

/// Ten consonants, so that it is no word to a child and no number to a spreadsheet.
fn id_from(random: u64) -> String {
    let consonant =
        |place: u64| char::from(b"bcdfghklmnpqrstz"[(random >> (4 * place) & 15) as usize]);
    (0..10).map(consonant).collect()
}

/// `on_read` is told of each file: the lines passed over, or why it can't be read.
pub fn report(
    bytes: impl Fn(&Path) -> io::Result<Vec<u8>>,
    histories: Histories,
    unsaved: impl Fn(&Option<Player>) -> Option<Vec<Record>>,
    mut on_read: impl FnMut(&Path, io::Result<Vec<usize>>),
) -> Report {
    Report::of(histories.into_iter().map(|(player, paths)| {
        let (mut copies, unsaved) = (Vec::new(), unsaved(&player));
        // With only one copy there is nothing to join, so the rounds needn't be kept in memory.
        if let ([path], None) = (&paths[..], &unsaved) {
            let mut counts = WordCounts::default();
            on_read(
                path,
                bytes(path).map(|file| history::read(&file, |record| counts.add(record))),
            );
            return Pupil::new(player, counts);
        }
        for path in paths {
            let mut rounds = Vec::new();
            on_read(&path, bytes(&path).map(|file| history::read(&file, |it| rounds.push(it))));
            copies.push(rounds);
        }
        copies.extend(unsaved);
        respell_dates(&mut copies);
        Pupil::new(player, WordCounts::of_copies(&copies))
    }))
}
