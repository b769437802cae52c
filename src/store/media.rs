//! All that a voice may know of the files: what to draw and play, and what has changed. A voice
//! needs these while it waits for a key, when the game can't hand them over.

use std::path::Path;
use std::rc::Rc;

use super::Library;
use super::browser::Browser;
use super::found::Found;
use super::names::{Kind, Wanted};
use super::notice::Notice;
use crate::basic::host::Dropped;
use crate::basic::sound::Tune;
use crate::formats::drawing::Drawing;
use crate::formats::html::Printout;

/// A moment that has a tune.
#[derive(Clone, Copy)]
pub enum Cue {
    Hit,
    Miss,
    Win,
    Hanged,
    Champion,
}

#[derive(Clone, Copy)]
pub struct Media<'a>(&'a Library);

impl<'a> Media<'a> {
    pub fn of(library: &'a Library) -> Self {
        Self(library)
    }

    /// The file of the picture in use.
    pub fn picture(self) -> Wanted {
        self.0.picture()
    }

    pub fn drawing(self) -> Rc<Drawing> {
        self.0.drawing()
    }

    pub fn cover(self) -> Rc<Drawing> {
        self.0.cover()
    }

    pub fn cup(self) -> Rc<Drawing> {
        self.0.cup.clone()
    }

    pub fn tune(self, cue: Cue) -> Option<Tune> {
        let stem = match cue {
            Cue::Hit => "HIT",
            Cue::Miss => "MISS",
            Cue::Win => "WIN",
            Cue::Hanged => "HANGED",
            Cue::Champion => "CHAMPION",
        };
        self.find(&Wanted::named(Kind::Tune, stem)).tune()
    }

    pub fn find(self, file: &Wanted) -> Rc<Found> {
        self.0.find(file)
    }

    pub fn data_folder(self) -> Option<&'a Path> {
        self.0.folders().data.as_deref()
    }

    pub fn browser(self) -> Option<&'a dyn Browser> {
        self.0.browser.as_deref()
    }

    pub fn print(self, printout: &Printout) -> Option<Notice> {
        self.0.print(printout)
    }

    pub fn look_for_changes(self) -> Vec<Notice> {
        self.0.look_for_changes()
    }

    /// Gives back the news of a picture or a tune. A list waits its turn.
    pub fn receive(self, file: Dropped) -> Option<Notice> {
        self.0.receive(file)
    }

    pub fn is_waiting(self, dropped_list: &Path) -> bool {
        self.0.dropped_lists.borrow().iter().any(|file| file.path == dropped_list)
    }
}
