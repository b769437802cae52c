//! Finds lists, drawings and tunes: in the data folder, beside the executable, or built in.

pub mod built_in;
pub mod catalog;
pub mod data_folder;
pub mod files;
pub mod found;
pub mod histories;
pub mod lookup;
#[cfg(test)]
pub mod memory;
pub mod names;
pub mod old_files;
pub mod own_lists;
pub mod players;
mod preferences;
pub mod scorebook;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use crate::basic::sound::Tune;
use crate::formats::drawing::{self, Drawing};
use crate::rules::word_list::WordList;
use catalog::{Catalog, Folders};
use data_folder::DataFolder;
use files::{Files, Stamp};
use found::{Content, Found, Source};
use names::{Kind, Name, Wanted};

/// Loads each file when it is first needed. The flow and its voice share one, hence the cells.
pub struct Library {
    files: Arc<dyn Files>,
    folders: Folders,
    catalog: RefCell<Rc<Catalog>>,
    cache: RefCell<BTreeMap<Wanted, Cached>>,
    picture: RefCell<Option<Wanted>>,
    /// The files that the player has had news of. A change to one is news in itself.
    told: RefCell<BTreeSet<Wanted>>,
}

struct Cached {
    found: Rc<Found>,
    /// For a file wanted by its path, which the catalog doesn't cover.
    stamp: Option<Stamp>,
    /// It is then kept only as the last good copy.
    is_outdated: bool,
}

impl Library {
    pub fn open(files: Arc<dyn Files>, folders: Folders) -> Self {
        Self {
            catalog: Rc::new(Catalog::scan(&*files, &folders)).into(),
            files,
            folders,
            cache: RefCell::default(),
            picture: RefCell::default(),
            told: RefCell::default(),
        }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn data_folder(&self) -> DataFolder {
        DataFolder { files: self.files.clone(), path: self.folders.data.clone() }
    }

    pub fn catalog(&self) -> Rc<Catalog> {
        self.catalog.borrow().clone()
    }

    pub fn names_of(&self, kind: Kind) -> Vec<Name> {
        self.catalog().names().into_iter().filter(|name| name.kind == kind).collect()
    }

    pub fn find(&self, wanted: &Wanted) -> Rc<Found> {
        let mut cache = self.cache.borrow_mut();
        let earlier = match cache.get(wanted) {
            Some(cached) if !cached.is_outdated => return cached.found.clone(),
            cached => cached.and_then(|cached| cached.found.loaded().cloned()),
        };
        // Stamping first means that a write during the reading counts as a change.
        let stamp = self.stamp(wanted);
        let mut found = Found::load(wanted, &*self.files, &self.catalog());
        if let (Source::Nothing, Some(earlier)) = (&found.source, earlier) {
            found.source = Source::LastGood(earlier);
        }
        let found = Rc::new(found);
        cache.insert(wanted.clone(), Cached { found: found.clone(), stamp, is_outdated: false });
        found
    }

    pub fn list(&self, wanted: &Wanted) -> Option<Rc<WordList>> {
        let found = self.find(wanted);
        if let Content::List(list) = found.content()? { Some(list.clone()) } else { None }
    }

    pub fn tune(&self, wanted: &Wanted) -> Option<Tune> {
        let found = self.find(wanted);
        if let Content::Tune(tune) = found.content()? { Some(tune.clone()) } else { None }
    }

    /// The drawing of the picture in use, or else the robot's.
    pub fn drawing(&self) -> Rc<Drawing> {
        let drawing = |wanted| match self.find(&wanted).content()? {
            Content::Drawing(drawing) => Some(drawing.clone()),
            _ => None,
        };
        drawing(self.picture()).or_else(|| drawing(robot())).expect("the robot is built in")
    }

    /// A drawing with the same cover, which may take less time to read.
    pub fn cover(&self) -> Rc<Drawing> {
        let cover = self.built_in_text(&self.picture()).and_then(drawing::read_cover);
        cover.map_or_else(|| self.drawing(), Rc::new)
    }

    /// Whether something is amiss that the player has yet to be told. What is built in needs no look.
    pub fn take_news(&self, wanted: &Wanted) -> bool {
        self.built_in_text(wanted).is_none()
            && self.find(wanted).is_amiss()
            && self.told.borrow_mut().insert(wanted.clone())
    }

    /// Only if no file bears its name.
    fn built_in_text(&self, wanted: &Wanted) -> Option<&'static str> {
        match wanted {
            Wanted::Named(name) if !self.catalog().has(name) => built_in::text(name),
            _ => None,
        }
    }

    pub fn picture(&self) -> Wanted {
        let chosen = || preferences::picture(&self.data_folder()).map_or_else(robot, Wanted::Named);
        self.picture.borrow_mut().get_or_insert_with(chosen).clone()
    }

    /// For this run only.
    pub fn use_picture(&self, wanted: Wanted) {
        self.picture.replace(Some(wanted));
    }

    /// For later runs too, if that can be written down.
    pub fn choose_picture(&self, name: &Name) -> io::Result<()> {
        self.use_picture(Wanted::Named(name.clone()));
        preferences::keep_picture(&self.data_folder(), name)
    }

    /// Looks at the disk again, and forgets and names what has changed.
    pub fn refresh(&self) -> Vec<Wanted> {
        let before = self.catalog.replace(Rc::new(Catalog::scan(&*self.files, &self.folders)));
        let mut changed: Vec<_> =
            self.catalog().changes_since(&before).into_iter().map(Wanted::Named).collect();
        let mut cache = self.cache.borrow_mut();
        let by_path = cache.iter().filter(|(wanted, cached)| self.stamp(wanted) != cached.stamp);
        changed.extend(by_path.map(|(wanted, _)| wanted.clone()));
        for wanted in &changed {
            if let Some(cached) = cache.get_mut(wanted) {
                (cached.stamp, cached.is_outdated) = (self.stamp(wanted), true);
            }
        }
        cache.values_mut().for_each(|cached| cached.is_outdated |= cached.found.is_worth_retrying);
        self.told.borrow_mut().extend(changed.iter().cloned());
        changed
    }

    /// For a change that the disk's coarse dates may hide.
    fn forget(&self, wanted: &Wanted) {
        self.cache.borrow_mut().remove(wanted);
    }

    fn stamp(&self, wanted: &Wanted) -> Option<Stamp> {
        if let Wanted::Path(_, path) = wanted { self.files.stamp(path) } else { None }
    }
}

fn robot() -> Wanted {
    Wanted::named(Kind::Drawing, "ROBOT")
}

#[cfg(test)]
mod tests;
