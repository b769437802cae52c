//! Finds and keeps lists, drawings, tunes, players and scores. `Library` looks for a file in the
//! data folder, then beside the executable, then among the built-in ones.

pub mod browser;
pub mod built_in;
pub mod bundle;
pub mod catalog;
pub mod class;
pub mod data_folder;
pub mod dropped;
pub mod files;
pub mod found;
pub mod histories;
mod history_names;
pub mod join;
pub mod kind;
pub mod media;
pub mod names;
pub mod notice;
pub mod old_files;
pub mod own_lists;
pub mod players;
mod preferences;
mod printing;
pub mod scorebook;
mod sighting;
mod typed_paths;

use std::cell::{LazyCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use crate::basic::host::Dropped;
use crate::formats::drawing::{self, Drawing};
use crate::rules::word_list::WordList;
use browser::Browser;
use catalog::{Catalog, Folders};
use data_folder::DataFolder;
use files::{Files, Stamp};
use found::{Content, Found, Source};
use names::{Kind, Name, Wanted};
use notice::Notice;

/// Loads each file when it is first needed. The game and its voice share one library, so what
/// changes is in a `RefCell`.
pub struct Library {
    files: Arc<dyn Files>,
    folders: Folders,
    /// Only in a web page.
    pub browser: Option<Rc<dyn Browser>>,
    catalog: RefCell<Rc<Catalog>>,
    cache: RefCell<BTreeMap<Wanted, Cached>>,
    pictures: RefCell<Pictures>,
    /// The files that the player has had a notice about, and needn't be warned of again.
    told: RefCell<BTreeSet<Wanted>>,
    dropped_lists: RefCell<VecDeque<Dropped>>,
    cup: LazyCell<Rc<Drawing>>,
}

/// The wishes for a picture. The first one here that has been made is granted.
#[derive(Default)]
struct Pictures {
    /// Named on the command line, or dropped on the game.
    for_this_run: Option<Wanted>,
    /// By the list in play.
    is_snowman_asked_for: bool,
    /// None until the stored choice has been read.
    chosen: Option<Wanted>,
}

struct Cached {
    found: Rc<Found>,
    /// For a file wanted by its path, which the catalog doesn't cover.
    stamp: Option<Stamp>,
    /// An outdated reading is kept in case the changed file turns out to be unusable.
    is_outdated: bool,
}

impl Library {
    pub fn open(files: Arc<dyn Files>, folders: Folders) -> Self {
        Self {
            catalog: Rc::new(Catalog::scan(&*files, &folders, &Catalog::default())).into(),
            files,
            folders,
            browser: None,
            cache: RefCell::default(),
            pictures: RefCell::default(),
            told: RefCell::default(),
            dropped_lists: RefCell::default(),
            cup: LazyCell::new(|| built_in::cup().into()),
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
        let cached =
            self.cache.borrow().get(wanted).filter(|it| !it.is_outdated).map(|it| it.found.clone());
        cached.unwrap_or_else(|| {
            self.load(wanted, || Found::load(wanted, &*self.files, &self.catalog()))
        })
    }

    fn load(&self, wanted: &Wanted, read: impl FnOnce() -> Found) -> Rc<Found> {
        let mut cache = self.cache.borrow_mut();
        let earlier = cache.get(wanted).and_then(|cached| cached.found.loaded().cloned());
        // Stamping first means that a write during the reading counts as a change.
        let (stamp, mut found) = (self.stamp(wanted), read());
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

    /// The drawing of the picture in use, or else the robot's.
    pub fn drawing(&self) -> Rc<Drawing> {
        let drawing = |wanted| match self.find(&wanted).content()? {
            Content::Drawing(drawing) => Some(drawing.clone()),
            _ => None,
        };
        drawing(self.picture()).or_else(|| drawing(robot())).expect("the robot is built in")
    }

    /// As `drawing`, but a built-in one that has yet to be read is read only as far as its cover.
    pub fn cover(&self) -> Rc<Drawing> {
        let is_read = self.cache.borrow().contains_key(&self.picture());
        let cover =
            self.built_in_text(&self.picture()).filter(|_| !is_read).and_then(drawing::read_cover);
        cover.map_or_else(|| self.drawing(), Rc::new)
    }

    /// True once for a file that has something wrong with it. A built-in file isn't loaded for this.
    pub fn take_news(&self, wanted: &Wanted) -> bool {
        self.built_in_text(wanted).is_none()
            && self.find(wanted).is_amiss()
            && self.told.borrow_mut().insert(wanted.clone())
    }

    /// None if a file on the disk takes its place.
    fn built_in_text(&self, wanted: &Wanted) -> Option<&'static str> {
        match wanted {
            Wanted::Named(name) if !self.catalog().has(name) => built_in::text(name),
            _ => None,
        }
    }

    pub fn picture(&self) -> Wanted {
        let stored = || preferences::picture(&self.data_folder()).map_or_else(robot, Wanted::Named);
        let pictures = &mut *self.pictures.borrow_mut();
        match &pictures.for_this_run {
            Some(picture) => picture.clone(),
            None if pictures.is_snowman_asked_for => Wanted::named(Kind::Drawing, "SNOWMAN"),
            None => pictures.chosen.get_or_insert_with(stored).clone(),
        }
    }

    /// For this run only.
    pub fn use_picture(&self, wanted: Wanted) {
        self.pictures.borrow_mut().for_this_run = Some(wanted);
    }

    pub fn prefer_snowman(&self, is_asked_for: bool) {
        self.pictures.borrow_mut().is_snowman_asked_for = is_asked_for;
    }

    /// For this run, and for later ones too if the choice can be saved.
    pub fn choose_picture(&self, name: &Name) -> io::Result<()> {
        let chosen = Some(Wanted::Named(name.clone()));
        self.pictures.replace(Pictures { chosen, ..Pictures::default() });
        preferences::keep_picture(&self.data_folder(), name)
    }

    pub fn look_for_changes(&self) -> Vec<Notice> {
        // Any WAV or BAS file counts as a tune, but the game plays only those with built-in names.
        let matters = |file: &Wanted| file.name().kind != Kind::Tune || built_in::has(&file.name());
        self.refresh().into_iter().filter(matters).map(Notice::Changed).collect()
    }

    /// Looks at the disk again. Gives back the files that have changed, which will be read afresh.
    fn refresh(&self) -> Vec<Wanted> {
        let before = self.catalog();
        self.catalog.replace(Rc::new(Catalog::scan(&*self.files, &self.folders, &before)));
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

    /// For a file just saved. Some disks keep dates to two seconds, so `refresh` may see no change.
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
