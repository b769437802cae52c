//! Reads the histories of a data folder into one roll, and works out whose any unlisted file is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::rules::class::{Member, Standing};
use crate::rules::id::PlayerId;
use crate::rules::roll::{Doubt, Owner, Roll, Whose};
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
    pub(super) stamps: BTreeMap<PathBuf, Stamp>,
    /// Old copies, which don't count, each with the children whose rounds it has.
    pub(super) backups: Vec<(PathBuf, BTreeSet<PlayerId>)>,
}

pub(super) struct HistoryFile {
    pub path: PathBuf,
    /// The child that it counted for when it was read.
    child: Option<PlayerId>,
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
            stamps: collection.stamps,
            backups: Vec::new(),
        };
        books.into_iter().for_each(|collected| open.add(collected));
        open.follow_deletions();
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
        if collected.is_listed && !is_old {
            self.caveats.extend(book.player().and_then(|player| self.doubt_about(player, &path)));
        }
        let (number, rounds) = (self.roll.books(), collected.is_read.then_some(book.rounds.len()));
        let owner = match is_old || collected.is_listed {
            true => self.roll.add(collected.book, known.map_or(Owner::NewChild, Owner::Member)).0,
            false => take_in(&mut self.roll, collected, &mut self.caveats),
        };
        let child = owner.and_then(|id| self.roll.class.child_id(id));
        self.files.push(HistoryFile { path, child, owner, book: number, rounds });
    }

    /// Until it is renamed or merged, nobody has said who Sam (1) is.
    fn doubt_about(&self, Member { name, .. }: &Member, file: &Path) -> Option<Caveat> {
        let original = self.roll.class.present(&histories::original_of(name)?)?.name.clone();
        Some(Caveat::MayBeOneChild {
            file: file.to_owned(),
            player: name.clone(),
            others: vec![original],
        })
    }

    fn has_file(&self, child: PlayerId) -> bool {
        self.files.iter().any(|file| file.child == Some(child))
    }

    /// Deleting a player's file deletes the player. If their rows were first put into another's
    /// file, that is a merge.
    fn follow_deletions(&mut self) {
        let children = self.roll.class.children().map(|child| child.id);
        for id in Vec::from_iter(children.filter(|&id| !self.has_file(id))) {
            let book = self.roll.rounds().get(&Some(id)).map(|rounds| rounds[0].0);
            let class = &mut self.roll.class;
            match self.files.iter().find(|file| Some(file.book) == book) {
                Some(&HistoryFile { child: Some(into), .. }) => {
                    class.set_standing(id, Standing::Merged { into })
                }
                Some(_) => {}
                None => class.erase(id),
            }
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
    let owner = match roll.whose(&book) {
        Whose::Sure(owner) => owner,
        Whose::Unsure(Doubt { as_new: None, .. }) => Owner::NewChild,
        Whose::Unsure(Doubt { as_new: Some(player), likely, new_rounds }) => {
            let (kin, mut others) = (roll.kin(&book), likely);
            others.retain(Member::is_present);
            // An empty Sam (1) may be a child from the register.
            let is_copy = is_read
                && new_rounds == 0
                && (!book.rounds.is_empty() || book.family[0].other_names.is_empty());
            match others.iter().find(|other| is_copy && kin.contains(&other.id)) {
                Some(Member { id, name, .. }) => {
                    let copy = Caveat::Copy { file: file.clone(), of: name.clone() };
                    caveats.extend((!book.rounds.is_empty()).then_some(copy));
                    Owner::Member(*id)
                }
                None if others.is_empty() => Owner::NewChild,
                None => {
                    let others = others.into_iter().map(|other| other.name).collect();
                    caveats.push(Caveat::MayBeOneChild { file: file.clone(), player, others });
                    Owner::NewChild
                }
            }
        }
    };
    let owner = roll.add(book, owner).0?;
    let child = roll.class.child(owner).filter(|child| child.is_put_away());
    caveats.extend(child.map(|child| Caveat::PutAway { file, player: child.name.clone() }));
    Some(owner)
}
