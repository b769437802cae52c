//! News that needs no answer, and when to give it.

use std::path::PathBuf;

use super::voice::Voice;
use crate::store::names::{Kind, Name, Wanted};
use crate::store::{Library, built_in};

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
    PictureDropped(Wanted),
    PictureNotKept {
        cause: String,
    },
    RoundNotSaved {
        cause: String,
    },
    WriteProtected,
    CannotOpen {
        file_name: String,
        cause: String,
    },
    ListSaved {
        name: Name,
        replaced: bool,
    },
    /// So many, from the groups of one file.
    ListsSaved(usize),
    ListNotSaved {
        cause: String,
    },
    ListRemoved(Name),
    ListNotRemoved {
        cause: String,
    },
    NoSuchList,
    /// It was dropped in the middle of a round, or while another list was being added.
    OpensLater {
        file_name: String,
    },
}

impl Notice {
    pub fn file(&self) -> Option<&Wanted> {
        match self {
            Self::Changed(file) | Self::Amiss(file) | Self::PictureDropped(file) => Some(file),
            _ => None,
        }
    }

    /// Whether it answers what the player has just done, and so matters only until the next.
    pub fn is_reply(&self) -> bool {
        !matches!(
            self,
            Self::Changed(_)
                | Self::Amiss(_)
                | Self::UnreadableFolder { .. }
                | Self::RoundNotSaved { .. }
        )
    }
}

/// Says once what is amiss with a file, if anything is.
fn about(voice: &mut dyn Voice, library: &Library, file: &Wanted) {
    if library.take_news(file) {
        voice.notify(Notice::Amiss(file.clone()));
    }
}

/// The folders and the picture.
pub fn about_scenery(voice: &mut dyn Voice, library: &Library) {
    if let Some((folder, cause)) = library.catalog().trouble.clone() {
        voice.notify(Notice::UnreadableFolder { folder, cause });
    }
    about(voice, library, &library.picture());
}

/// Has the library look at the disk again, and says whether there was news.
pub fn about_changes(voice: &mut dyn Voice, library: &Library) -> bool {
    let mut changed = library.refresh();
    // Any WAV or BAS file counts as a tune, but few are the game's.
    changed.retain(|file| file.name().kind != Kind::Tune || built_in::has(&file.name()));
    changed.iter().for_each(|file| voice.notify(Notice::Changed(file.clone())));
    !changed.is_empty()
}

/// All that bears on a round. Files can't be watched everywhere, so each round looks for itself.
pub fn before_round(voice: &mut dyn Voice, library: &Library, list: Option<&Wanted>) {
    about_changes(voice, library);
    let tunes = built_in::names().filter(|name| name.kind == Kind::Tune).map(Wanted::Named);
    tunes.chain(list.cloned()).for_each(|file| about(voice, library, &file));
}
