//! The players of a data folder, and whose turn it is.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::data_folder::DataFolder;
use super::histories::{self, Histories};
use super::scorebook::{SaveError, Scorebook};
use super::sighting::Sighting;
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
    pub(super) scorebooks: BTreeMap<Option<Player>, Scorebook>,
    /// Of the present player's history, if they have a name.
    sighting: Option<Sighting>,
}

impl Players {
    pub fn new(folder: DataFolder, clock: Clock, entropy: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(entropy);
        Self { folder, clock, random, player: None, scorebooks: BTreeMap::new(), sighting: None }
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
        let classmates = if player.is_some() { self.all() } else { Vec::new() };
        self.player = player
            .map(|typed| classmates.iter().find(|&it| *it == typed).cloned().unwrap_or(typed));
        self.sighting = None;
        // Opening it starts the reading of a long history, which goes on while the menu shows.
        self.scorebook();
        if self.player.is_some() {
            self.scorebook().start_history();
            let stamp = self.scorebook().stamp();
            self.sighting =
                stamp.map(|stamp| Sighting { classmates, stamp, latest_id: String::new() });
        }
    }

    /// The present player's.
    pub fn scorebook(&mut self) -> &mut Scorebook {
        self.scorebook_of(self.player.clone())
    }

    pub(super) fn scorebook_of(&mut self, player: Option<Player>) -> &mut Scorebook {
        let open = |player: &Option<_>| Scorebook::new(&self.folder, player.as_ref());
        self.scorebooks.entry(player).or_insert_with_key(open)
    }

    /// Takes in what others have done to the present player's history, and saves what is waiting.
    pub fn catch_up(&mut self) {
        self.in_step(Scorebook::catch_up);
    }

    /// If the present player's file has been renamed, they play on under the new name.
    pub fn follow_renaming(&mut self) {
        if self.sighting.is_some()
            && self.scorebook().stamp().is_none()
            && let (Some(sighting), Some(player)) = (&self.sighting, &self.player)
            && let Some(owner) = sighting.owner_now(player, &self.folder)
        {
            let old = self.scorebooks.remove(&self.player);
            self.switch_to(Who(Some(owner)));
            let waiting = old.iter().filter_map(Scorebook::unsaved).flat_map(|it| it.0);
            waiting.for_each(|round| self.scorebook().record(round.clone()));
        }
    }

    fn in_step(&mut self, work: impl FnOnce(&mut Scorebook)) {
        self.follow_renaming();
        work(self.scorebook());
        if let Some(sighting) = &mut self.sighting
            && let scorebook = &self.scorebooks[&self.player]
            && let Some(stamp) = scorebook.stamp()
        {
            (sighting.stamp, sighting.latest_id) = (stamp, scorebook.scores().latest_id.clone());
        }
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
        self.in_step(|scorebook| scorebook.record(record));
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
