//! The histories that a teacher has collected: in folders, or in files saved from the web page.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::output::{Failure, warn};
use crate::native::disk::{Disk, absolute};
use crate::store::Library;
use crate::store::bundle::{self, Part, PartKind};
use crate::store::data_folder::DataFolder;
use crate::store::files::{Files, cause};
use crate::store::histories::{self, Histories};
use crate::wording::files::unreadable;

#[derive(Default)]
pub struct Collected {
    pub histories: Histories,
    /// Those that came out of a bundle, by a path such as `results.zip/PLAYERS/Ann.csv`.
    unpacked: BTreeMap<PathBuf, Vec<u8>>,
}

impl Collected {
    /// With no `places`, those of the data folder.
    pub fn from(places: &[PathBuf], library: &Library) -> Result<Self, Failure> {
        let mut all = Self::default();
        if places.is_empty() {
            if let Some((folder, cause)) = &library.catalog().trouble
                && library.folders().data.as_ref() == Some(folder)
            {
                return Err(Failure::Because(unreadable(folder, cause)));
            }
            all.histories = histories::in_folder(&library.data_folder());
        }
        for place in places {
            let added = match place.is_file() {
                true => all.add_bundle(place, library),
                false => all.add_folder(place, library),
            };
            if added.map_err(|cause| Failure::Because(unreadable(place, &cause)))? == 0 {
                warn(&format!("{} holds no history", place.display()));
            }
        }
        Ok(all)
    }

    pub fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.unpacked.get(path).cloned().map_or_else(|| histories::bytes(&Disk, path), Ok)
    }

    /// Gives back how many histories there were, as `add_bundle` does.
    fn add_folder(&mut self, folder: &Path, library: &Library) -> Result<usize, String> {
        let names = Disk.names_in(folder).map_err(|error| cause(&error))?;
        let copy = DataFolder { path: Some(absolute(folder)), ..library.data_folder() };
        let mut added = 0;
        for (player, paths) in histories::in_copy(&copy) {
            added += paths.len();
            self.histories.entry(player).or_default().extend(paths);
        }
        let mut paths: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")));
        paths.sort();
        for path in paths {
            match self.add_bundle(&path, library) {
                Ok(histories) => added += histories,
                Err(cause) => warn(&unreadable(&path, &cause)),
            }
        }
        Ok(added)
    }

    fn add_bundle(&mut self, file: &Path, library: &Library) -> Result<usize, String> {
        let parts = bundle::open(file, &library.read_as_dropped(file).bytes?);
        let mut added = 0;
        for Part { path, kind, bytes } in parts.ok_or("it is damaged, or holds no saved results")? {
            if let PartKind::History(player) = kind {
                let path = if file.ends_with(&path) { file.to_owned() } else { file.join(path) };
                self.histories.entry(player).or_default().push(path.clone());
                self.unpacked.insert(path, bytes);
                added += 1;
            }
        }
        Ok(added)
    }
}
