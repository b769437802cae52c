//! Finds lists, drawings and tunes: in the data folder, beside the executable, or built in.

pub mod built_in;
pub mod files;
pub mod found;
pub mod names;
pub mod scorebook;
pub mod shelf;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::basic::sound::Tune;
use crate::formats::drawing::Drawing;
use crate::rules::word_list::WordList;
use files::{Files, Stamp};
use found::{Content, Found};
use names::{Kind, Name, Wanted};
use shelf::{Folders, Shelf};

pub struct Library {
    files: Box<dyn Files>,
    folders: Folders,
    shelf: Shelf,
    loaded: BTreeMap<Wanted, Cached>,
}

struct Cached {
    found: Rc<Found>,
    /// For a file wanted by its path, which the shelf doesn't cover.
    stamp: Option<Stamp>,
}

impl Library {
    pub fn open(files: Box<dyn Files>, folders: Folders) -> Self {
        Self { shelf: Shelf::survey(&*files, &folders), files, folders, loaded: BTreeMap::new() }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn names_of(&self, kind: Kind) -> Vec<Name> {
        self.shelf.names().into_iter().filter(|name| name.kind == kind).collect()
    }

    pub fn find(&mut self, wanted: &Wanted) -> Rc<Found> {
        match self.loaded.get(wanted) {
            Some(cached) => cached.found.clone(),
            None => self.load(wanted),
        }
    }

    pub fn list(&mut self, wanted: &Wanted) -> Option<Rc<WordList>> {
        let found = self.find(wanted);
        if let Content::List(list) = found.content()? { Some(list.clone()) } else { None }
    }

    pub fn drawing(&mut self, wanted: &Wanted) -> Option<Rc<Drawing>> {
        let found = self.find(wanted);
        if let Content::Drawing(drawing) = found.content()? { Some(drawing.clone()) } else { None }
    }

    pub fn tune(&mut self, wanted: &Wanted) -> Option<Tune> {
        let found = self.find(wanted);
        if let Content::Tune(tune) = found.content()? { Some(tune.clone()) } else { None }
    }

    /// Looks at the disk again, and reloads and names what has changed.
    pub fn refresh(&mut self) -> Vec<Wanted> {
        let before = std::mem::replace(&mut self.shelf, Shelf::survey(&*self.files, &self.folders));
        let names: BTreeSet<_> = before.names().into_iter().chain(self.shelf.names()).collect();
        let by_name =
            names.into_iter().filter(|name| before.called(name).ne(self.shelf.called(name)));
        let by_path =
            self.loaded.iter().filter(|(wanted, cached)| self.stamp(wanted) != cached.stamp);
        let changed: Vec<_> =
            by_name.map(Wanted::Named).chain(by_path.map(|it| it.0.clone())).collect();
        for wanted in &changed {
            self.load(wanted);
        }
        changed
    }

    fn load(&mut self, wanted: &Wanted) -> Rc<Found> {
        // Stamping first means that a write during the reading counts as a change.
        let stamp = self.stamp(wanted);
        let mut found = Found::load(wanted, &*self.files, &self.shelf);
        if found.loaded.is_none() {
            found.loaded = self.loaded.get(wanted).and_then(|cached| cached.found.loaded.clone());
            found.is_stale = found.loaded.is_some();
        }
        let found = Rc::new(found);
        self.loaded.insert(wanted.clone(), Cached { found: found.clone(), stamp });
        found
    }

    fn stamp(&self, wanted: &Wanted) -> Option<Stamp> {
        if let Wanted::Path(_, path) = wanted { self.files.stamp(path) } else { None }
    }
}
