//! News that needs no answer, and when to give it.

use std::path::PathBuf;

use super::voice::Voice;
use crate::library::names::{Kind, Wanted};
use crate::library::{Library, built_in};

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// It has been saved, renamed or deleted.
    Changed(Wanted),
    /// It is about to be used, and something is amiss with it.
    Amiss(Wanted),
    UnreadableFolder {
        folder: PathBuf,
        cause: String,
    },
    PictureNotKept {
        cause: String,
    },
    RoundNotSaved {
        cause: String,
    },
}

impl Notice {
    pub fn file(&self) -> Option<&Wanted> {
        match self {
            Self::Changed(file) | Self::Amiss(file) => Some(file),
            _ => None,
        }
    }
}

pub fn about(voice: &mut dyn Voice, library: &Library, file: &Wanted) {
    if library.is_amiss(file) {
        voice.notify(Notice::Amiss(file.clone()));
    }
}

/// The folders and the picture.
pub fn about_scenery(voice: &mut dyn Voice, library: &Library) {
    if let Some((folder, cause)) = library.shelf().trouble.clone() {
        voice.notify(Notice::UnreadableFolder { folder, cause });
    }
    about(voice, library, &library.picture());
}

/// Has the library look at the disk again. Any WAV file counts as a tune, but few are the game's.
pub fn about_changes(voice: &mut dyn Voice, library: &Library) {
    for file in library.refresh() {
        if file.name().kind != Kind::Tune || built_in::has(&file.name()) {
            voice.notify(Notice::Changed(file));
        }
    }
}

/// All that bears on a round. Files can't be watched everywhere, so each round looks for itself.
pub fn before_round(voice: &mut dyn Voice, library: &Library, list: Option<&Wanted>) {
    about_changes(voice, library);
    let tunes = built_in::names().filter(|name| name.kind == Kind::Tune).map(Wanted::Named);
    tunes.chain(list.cloned()).for_each(|file| about(voice, library, &file));
}
