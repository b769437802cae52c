//! Reads the histories of a data folder into one roll, and works out whose any unlisted file is.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::rules::class::Member;
use crate::rules::id::PlayerId;
use crate::rules::roll::{Owner, Roll, Whose};
use crate::store::caveat::Caveat;
use crate::store::collection::{Collected, Collection, Depth};
use crate::store::data_folder::DataFolder;
use crate::store::files::Stamp;
use crate::store::histories;

pub struct OpenClass {
    pub roll: Roll,
    pub caveats: Vec<Caveat>,
    /// The rounds with no name are to be put away.
    pub(super) is_new_year: bool,
    /// Other files that are to go with the change.
    pub(super) spent: Vec<PathBuf>,
    pub(super) data: DataFolder,
    pub(super) files: Vec<HistoryFile>,
    /// Old copies, which don't count, each with the children whose rounds it has.
    pub(super) backups: Vec<(PathBuf, BTreeSet<PlayerId>)>,
}

pub(super) struct HistoryFile {
    pub path: PathBuf,
    pub stamp: Option<Stamp>,
    pub owner: Option<PlayerId>,
    /// Its number in the roll.
    pub book: usize,
    /// How many rounds it has. None if it couldn't be read.
    pub rounds: Option<usize>,
}

impl OpenClass {
    pub(super) fn read(data: DataFolder, depth: Depth, new_id: impl FnMut() -> PlayerId) -> Self {
        let mut collection = Collection::default();
        collection.add_data_folder(&data, depth);
        let books = collection.take_books(0, new_id);
        let mut open = Self {
            roll: Roll::of(collection.class()),
            caveats: collection.caveats,
            is_new_year: false,
            spent: Vec::new(),
            data,
            files: Vec::new(),
            backups: Vec::new(),
        };
        books.into_iter().for_each(|collected| open.add(collected));
        open.drop_deleted();
        open
    }

    fn add(&mut self, collected: Collected) {
        let (path, book) = (collected.path.clone(), &collected.book);
        let known = book.player().and_then(|player| self.roll.class.child_id(player.id));
        let is_old = book.player().is_some_and(Member::is_put_away);
        if let Some((player, child)) =
            book.player().zip(known).filter(|&(_, child)| !self.has_file(child))
        {
            // If it isn't listed, it has been renamed or moved by hand.
            let own = self.roll.class.member_mut(child).expect("it was just found");
            own.standing = player.standing.clone();
            if !is_old {
                own.rename(player.name.clone());
            }
        } else if is_old && !collected.is_read {
            return;
        } else if is_old && (known.is_some() || self.roll.is_spare(book)) {
            return self.backups.push((path, self.roll.kin(book)));
        }
        if let Some(player) = book.player().filter(|_| collected.is_listed && !is_old) {
            // Until it is renamed or merged, nobody has said who Sam (1) is.
            let original = histories::original_of(&player.name)
                .filter(|name| self.roll.class.present(name).is_some());
            let doubt = |other| Caveat::MayBeOneChild {
                file: path.clone(),
                player: player.name.clone(),
                others: vec![other],
            };
            self.caveats.extend(original.map(doubt));
        }
        let (number, rounds) = (self.roll.books(), collected.is_read.then_some(book.rounds.len()));
        let owner = match is_old || collected.is_listed {
            true => self.roll.add(collected.book, known.map_or(Owner::NewChild, Owner::Member)).0,
            false => take_in(&mut self.roll, collected, &mut self.caveats),
        };
        self.files.push(HistoryFile {
            stamp: self.data.files.stamp(&path),
            path,
            owner,
            book: number,
            rounds,
        });
    }

    fn has_file(&self, child: PlayerId) -> bool {
        self.files
            .iter()
            .any(|file| file.owner.and_then(|id| self.roll.class.child_id(id)) == Some(child))
    }

    /// Deleting a player's file deletes the player.
    fn drop_deleted(&mut self) {
        let class = &self.roll.class;
        let mut gone =
            Vec::from_iter(class.children().map(|child| child.id).filter(|&id| !self.has_file(id)));
        if !gone.is_empty() {
            let rounds = self.roll.rounds();
            gone.retain(|&id| !rounds.contains_key(&Some(id)));
            let members = Vec::from_iter(gone.into_iter().flat_map(|id| class.family(id)));
            self.roll.class.members.retain(|member| !members.contains(member));
        }
    }
}

/// Adds a history where nobody can be asked whose it is. In doubt it is a child of its own, and
/// `caveats` is told. Gives back the member that it belongs to.
pub fn take_in(
    roll: &mut Roll,
    collected: Collected,
    caveats: &mut Vec<Caveat>,
) -> Option<PlayerId> {
    let Collected { path: file, book, is_read, .. } = collected;
    let name_of = |roll: &Roll, id| Some(roll.class.child(id)?.name.clone());
    let has_rounds = !book.rounds.is_empty();
    let is_plainly_named =
        is_read && book.player().is_some_and(|player| player.other_names.is_empty());
    let owner = match roll.whose(&book) {
        Whose::Sure(owner) => owner,
        Whose::Unsure(doubt) => match (
            doubt.as_new,
            roll.kin(&book)
                .into_iter()
                .find(|&id| roll.class.child(id).is_some_and(Member::is_present)),
        ) {
            (None, _) => Owner::NewChild,
            (Some(_), Some(child)) if doubt.new_rounds == 0 && (has_rounds || is_plainly_named) => {
                caveats.extend(
                    name_of(roll, child)
                        .filter(|_| has_rounds)
                        .map(|of| Caveat::Copy { file: file.clone(), of }),
                );
                Owner::Member(child)
            }
            (Some(player), _) => {
                let others =
                    doubt.likely.into_iter().filter(Member::is_present).map(|other| other.name);
                let others = Some(Vec::from_iter(others)).filter(|others| !others.is_empty());
                caveats.extend(others.map(|others| Caveat::MayBeOneChild {
                    file: file.clone(),
                    player,
                    others,
                }));
                Owner::NewChild
            }
        },
    };
    let owner = roll.add(book, owner).0?;
    let child = roll.class.child(owner).filter(|child| child.is_put_away());
    caveats.extend(child.map(|child| Caveat::PutAway { file, player: child.name.clone() }));
    Some(owner)
}
