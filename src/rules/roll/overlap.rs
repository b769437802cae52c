//! Which rounds of a book the class has already. Most are known by their ids. Older releases gave
//! none to a round with no name, and those are known by all that their row says.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use chrono::Timelike;

use super::{Book, Roll};
use crate::rules::class::Member;
use crate::rules::id::{PlayerId, RoundId};
use crate::rules::record::Record;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub book: usize,
    pub round: usize,
}

#[derive(Default)]
pub struct Index {
    by_id: HashMap<RoundId, Place>,
    /// Those with no id, by their `likeness`.
    alike: HashMap<u64, Vec<Place>>,
    /// How many each player has of those.
    without_ids: BTreeMap<Option<PlayerId>, usize>,
}

pub struct Overlap {
    /// For each round of the book, where the class has it.
    pub twins: Vec<Option<Place>>,
    /// The players whose rounds those are.
    pub players: BTreeSet<PlayerId>,
}

impl Index {
    /// `twin` is the copy that it takes the place of.
    pub fn add(&mut self, round: &Record, place: Place, twin: Option<Place>) {
        match round.id {
            Some(id) if twin.is_some() => _ = self.by_id.insert(id, place),
            Some(id) => _ = self.by_id.entry(id).or_insert(place),
            None => {
                self.alike.entry(likeness(round)).or_default().push(place);
                *self.without_ids.entry(round.player).or_default() += 1;
            }
        }
    }
}

impl Roll {
    /// `owner` is the member that the book belongs to, if that is settled.
    pub(super) fn overlap(&self, book: &Book, owner: Option<PlayerId>) -> Overlap {
        let mut twins = Vec::from_iter(book.rounds.iter().map(|round| self.twin_by_id(round)));
        if !self.index.alike.is_empty() {
            self.find_without_ids(book, owner, &mut twins);
        }
        let players = twins.iter().flatten().filter_map(|&twin| self.at(twin)?.player).collect();
        Overlap { twins, players }
    }

    pub(super) fn twin_by_id(&self, round: &Record) -> Option<Place> {
        let place = *self.index.by_id.get(&round.id?)?;
        let twin = self.at(place)?;
        // A row that someone has copied in a spreadsheet, to make another round of it, is no twin.
        (twin.entry.text == round.entry.text || minute(twin) == minute(round)).then_some(place)
    }

    /// Two children may play one word at one time with one result. So another player's rounds are
    /// taken for this book's only if all of one's are among the other's.
    fn find_without_ids(&self, book: &Book, owner: Option<PlayerId>, twins: &mut [Option<Place>]) {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        let without_ids = || book.rounds.iter().enumerate().filter(|(_, round)| round.id.is_none());
        for (place, likeness) in without_ids().map(|(place, round)| (place, likeness(round))) {
            if self.index.alike.contains_key(&likeness) {
                groups.entry(likeness).or_default().push(place);
            }
        }
        let mut candidates = BTreeMap::<_, Vec<_>>::new();
        for (likeness, places) in &groups {
            let mut by_player = BTreeMap::<_, Vec<_>>::new();
            for &twin in self.index.alike.get(likeness).into_iter().flatten() {
                let Some(round) = self.at(twin) else { continue };
                by_player.entry(round.player).or_default().push((twin, round));
            }
            for (player, mut theirs) in by_player {
                let pairs = places.iter().filter_map(|&place| {
                    let round = &book.rounds[place];
                    let found = theirs.iter().rposition(|(_, twin)| have_one_time(round, twin))?;
                    Some((place, theirs.remove(found).0))
                });
                candidates.entry(player).or_default().extend(pairs);
            }
        }
        let child_of = |player: Option<PlayerId>| player.and_then(|id| self.class.child_id(id));
        let in_book = without_ids().count();
        for (player, pairs) in candidates {
            let is_own = match owner {
                Some(_) => child_of(player) == child_of(owner),
                None => player.is_none() && book.player().is_none(),
            };
            let theirs = self.index.without_ids.get(&player).copied().unwrap_or_default();
            if is_own
                || (pairs.len() >= in_book.min(theirs) && self.may_share(book, player, &pairs))
            {
                pairs.into_iter().for_each(|(place, twin)| _ = twins[place].get_or_insert(twin));
            }
        }
    }

    /// Under another name it takes a time to the second, and either a file from another folder or a
    /// name that is a part of the other, as Mia is of Mia Rossi.
    fn may_share(&self, book: &Book, player: Option<PlayerId>, pairs: &[(usize, Place)]) -> bool {
        let family = player.map(|id| self.class.family(id)).unwrap_or_default();
        let any = |holds: fn(&Member, &Member) -> bool| {
            book.player().is_some_and(|own| family.iter().any(|member| holds(member, own)))
        };
        let is_alike = any(|one, other| {
            one.name.starts_like(&other.name) || other.name.starts_like(&one.name)
        });
        any(Member::shares_a_name_with)
            || pairs.iter().any(|&(place, twin)| {
                let second = second(&book.rounds[place]);
                (is_alike || self.origins[twin.book] != book.origin)
                    && second.is_some()
                    && self.at(twin).is_some_and(|twin| self::second(twin) == second)
            })
    }
}

fn likeness(round: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    (minute(round), &round.subject, &round.entry.text, round.misses).hash(&mut hasher);
    round.is_miss().hash(&mut hasher);
    hasher.finish()
}

fn minute(round: &Record) -> Option<i64> {
    round.date.map(|date| date.and_utc().timestamp().div_euclid(60))
}

/// None where a spreadsheet may have dropped it.
fn second(round: &Record) -> Option<u32> {
    round.date.map(|date| date.second()).filter(|&second| second > 0)
}

fn have_one_time(one: &Record, other: &Record) -> bool {
    second(one).zip(second(other)).is_none_or(|(one, other)| one == other)
}
