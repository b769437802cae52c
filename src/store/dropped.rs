//! Files that are dropped on the game. A picture or a tune is used at once. A list has to be looked
//! over, so it waits until the player is free.

use std::path::Path;

use super::files::{Files, Pipes, cause};
use super::found::{self, Found};
use super::names::{Kind, Wanted};
use super::notice::Notice;
use super::{Library, kind};
use crate::basic::host::Dropped;

/// For a host that is told only the path of what was dropped.
pub fn read(files: &dyn Files, path: &Path) -> Dropped {
    let bytes = found::read(files, path, Pipes::Refuse).map_err(|error| cause(&error));
    Dropped { path: path.to_owned(), bytes }
}

impl Library {
    pub fn read_as_dropped(&self, path: &Path) -> Dropped {
        read(&*self.files, path)
    }

    /// Gives back the news of a picture or a tune, and none for a list.
    pub fn receive(&self, file: Dropped) -> Option<Notice> {
        let kind = kind::of(&file.path, || file.bytes.as_deref().unwrap_or_default());
        if kind == Kind::List {
            self.dropped_lists.borrow_mut().push_back(file);
            return None;
        }
        let wanted = Wanted::Path(kind, file.path.clone());
        let found = self.load(&wanted, || Found::of_dropped(wanted.name(), file));
        if kind == Kind::Drawing && found.path().is_some() {
            self.use_picture(wanted.clone());
            Some(Notice::PictureDropped(wanted))
        } else {
            Some(Notice::Changed(wanted))
        }
    }

    pub fn has_dropped_list(&self) -> bool {
        !self.dropped_lists.borrow().is_empty()
    }

    /// Takes the waiting files that `open` makes something of.
    pub fn take_dropped<T>(&self, open: impl Fn(&Dropped) -> Option<T>) -> Vec<T> {
        let mut opened = Vec::new();
        self.dropped_lists
            .borrow_mut()
            .retain(|file| open(file).map(|it| opened.push(it)).is_none());
        opened
    }

    /// The one that has waited longest.
    pub fn take_dropped_list(&self) -> Option<Dropped> {
        self.dropped_lists.borrow_mut().pop_front()
    }
}
