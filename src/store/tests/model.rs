//! A plain account of who played what, with no files in it, for `school` to hold the game to.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::id::PlayerId;

/// For each child's name, week and word: the rounds played, those missed, and whether the first was right.
pub type Marks = BTreeMap<String, BTreeMap<(usize, String), (usize, usize, Option<bool>)>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    InClass,
    PutAway,
    MergedInto(PlayerId),
}

pub struct Round {
    pub player: PlayerId,
    pub device: usize,
    pub week: usize,
    pub word: String,
    pub is_miss: bool,
    /// It came back at the end of a practice.
    pub is_again: bool,
}

#[derive(Default)]
pub struct Model {
    /// In the order of play.
    pub rounds: Vec<Round>,
    /// The places of those that the teacher has.
    pub at_school: BTreeSet<usize>,
    pub players: BTreeMap<PlayerId, (String, Place)>,
    /// Once a clock has been wrong, only one player's rounds on one device are sure of their order.
    pub has_had_wrong_clock: bool,
}

impl Model {
    pub fn child(&self, id: PlayerId) -> PlayerId {
        if let Place::MergedInto(into) = self.players[&id].1 { self.child(into) } else { id }
    }

    pub fn all(&self, is_wanted: fn(Place) -> bool) -> Vec<PlayerId> {
        self.players.iter().filter(|(_, (_, place))| is_wanted(*place)).map(|(&id, _)| id).collect()
    }

    pub fn class(&self) -> Vec<PlayerId> {
        self.all(|place| place == Place::InClass)
    }

    pub fn called(&self, name: &str) -> Option<PlayerId> {
        self.class().into_iter().find(|id| self.players[id].0 == name)
    }

    pub fn put(&mut self, id: PlayerId, place: Place) {
        let name = &self.players[&id].0;
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        let is_free = |name: &String| place != Place::InClass || self.called(name).is_none();
        let name = names.find(is_free).unwrap();
        self.players.insert(id, (name, place));
    }

    pub fn erase(&mut self, child: PlayerId) {
        let family =
            Vec::from_iter(self.players.keys().copied().filter(|&id| self.child(id) == child));
        self.at_school.retain(|&place| !family.contains(&self.rounds[place].player));
        self.players.retain(|id, _| !family.contains(id));
    }

    pub fn marks(&self) -> Marks {
        let mut marks = Marks::new();
        for child in self.class() {
            let mut words = BTreeMap::<_, Vec<&Round>>::new();
            let rounds = self.at_school.iter().map(|&place| &self.rounds[place]);
            for round in rounds.filter(|round| self.child(round.player) == child) {
                words.entry((round.week, round.word.clone())).or_default().push(round);
            }
            let mark = |(word, rounds): (_, Vec<&Round>)| {
                let is_in_order = !self.has_had_wrong_clock
                    || rounds.iter().all(|round| {
                        (round.device, round.player) == (rounds[0].device, rounds[0].player)
                    });
                let missed = rounds.iter().filter(|round| round.is_miss).count();
                let first = rounds.iter().find(|round| round.is_miss || !round.is_again);
                (
                    word,
                    (
                        rounds.len(),
                        missed,
                        first.filter(|_| is_in_order).map(|first| !first.is_miss),
                    ),
                )
            };
            marks.insert(self.players[&child].0.clone(), words.into_iter().map(mark).collect());
        }
        marks
    }
}
