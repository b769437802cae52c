//! Saves, removes and finds the lists that people add. Nothing is ever deleted: what is replaced or
//! removed moves to a folder of old lists.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::files::Pipes;
use super::names::{Kind, NOT_IN_NAMES, Name, Wanted, file_name, is_device};
use super::shelf::{Shelved, Standing};
use super::{Library, built_in, found};

pub const OLD_LISTS: &str = "OLD";
const LONGEST_STEM: usize = 40;
/// A larger list isn't read for its title alone while the first menu waits.
const QUICK_TO_READ_BYTES: u64 = 256 * 1024;
const MOST_TRIED: usize = 5;

/// A name that any disk takes, and that is no list of the first menu's.
pub fn name_for(title: &str) -> Name {
    let is_safe = |c: char| !c.is_control() && !NOT_IN_NAMES.contains(c) && !".~".contains(c);
    let safe: String =
        title.chars().map(|c| if is_safe(c) { c } else { ' ' }).take(LONGEST_STEM).collect();
    let name = Name::new(Kind::List, &safe.split_whitespace().collect::<Vec<_>>().join(" "));
    if name.stem.is_empty() || is_device(&name.stem) || built_in::has(&name) {
        Name::new(Kind::List, format!("{} list", name.stem).trim())
    } else {
        name
    }
}

impl Library {
    pub fn own_lists(&self) -> Vec<Wanted> {
        let own = self.names_of(Kind::List).into_iter().filter(|name| !built_in::has(name));
        own.map(Wanted::Named).collect()
    }

    /// The newest own list that can be played, and its title.
    pub fn newest_list(&self) -> Option<(Wanted, String)> {
        let shelf = self.shelf();
        let mut lists: Vec<_> = shelf
            .first_files()
            .filter(|it| it.name.kind == Kind::List && !built_in::has(&it.name))
            .collect();
        lists.sort_by_key(|file| Reverse(file.modified()));
        lists.into_iter().take(MOST_TRIED).find_map(|file| {
            let wanted = Wanted::Named(file.name.clone());
            if file.length() > QUICK_TO_READ_BYTES {
                return Some((wanted, file.name.stem.clone()));
            }
            let found = self.find(&wanted);
            found.path().map(|_| (wanted, found.title()))
        })
    }

    /// The lists that the data folder holds, those of the first menu included.
    pub fn removable_lists(&self) -> Vec<Wanted> {
        let here =
            self.names_of(Kind::List).into_iter().filter(|it| !self.in_data_folder(it).is_empty());
        here.map(Wanted::Named).collect()
    }

    pub fn old_lists(&self) -> Vec<Wanted> {
        let Some(folder) = self.folders.data.as_ref().map(|it| it.join(OLD_LISTS)) else {
            return Vec::new();
        };
        let mut paths: Vec<_> = self
            .files
            .names_in(&folder)
            .unwrap_or_default()
            .iter()
            .map(|it| folder.join(it))
            .collect();
        paths.sort_by_cached_key(|path| Reverse(self.files.stamp(path).and_then(|it| it.modified)));
        paths.into_iter().map(|path| Wanted::Path(Kind::List, path)).collect()
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.files.exists(path)
    }

    /// The name and the bytes of a list's file, whether or not it can be played.
    pub fn open_list(&self, list: &Wanted) -> io::Result<(String, Vec<u8>)> {
        let shelf = self.shelf();
        let path = match list {
            Wanted::Path(_, path) => path,
            Wanted::Named(name) => {
                match shelf.called(name).iter().find(|it| it.standing == Standing::Usable) {
                    Some(file) => &file.path,
                    None => {
                        return Ok((
                            name.to_string(),
                            built_in::text(name).ok_or(io::ErrorKind::NotFound)?.into(),
                        ));
                    }
                }
            }
        };
        Ok((file_name(path), found::read(&*self.files, path, Pipes::Refuse)?))
    }

    /// Says whether it replaced a list. A Word file or the like stays, as it is someone's original.
    pub fn save_list(&self, name: &Name, bytes: &[u8]) -> io::Result<bool> {
        self.refresh();
        let path = self.data_folder().path_of(&name.to_string())?;
        let mut replaced = self.in_data_folder(name);
        replaced.retain(|file| Name::of_file(&file_name(&file.path)).is_some());
        let moves = self.put_away(&replaced)?;
        let saved = self.files.replace(&path, bytes).inspect_err(|_| self.put_back(&moves));
        self.refresh();
        saved.map(|()| !moves.is_empty())
    }

    pub fn remove_list(&self, name: &Name) -> io::Result<()> {
        self.put_away(&self.in_data_folder(name))?;
        self.refresh();
        Ok(())
    }

    fn in_data_folder(&self, name: &Name) -> Vec<Shelved> {
        let is_here = |file: &&Shelved| {
            file.standing != Standing::Misnamed
                && file.path.parent() == self.folders.data.as_deref()
        };
        self.shelf().called(name).iter().filter(is_here).cloned().collect()
    }

    /// All or none. Gives each file's former path and its new one.
    fn put_away(&self, files: &[Shelved]) -> io::Result<Vec<(PathBuf, PathBuf)>> {
        let mut moves = Vec::new();
        for Shelved { path, .. } in files {
            let (folder, whole) = (path.with_file_name(OLD_LISTS), file_name(path));
            let (stem, extensions) = whole.split_once('.').unwrap_or((&whole, ""));
            let numbered = (2..).map(|number| folder.join(format!("{stem} {number}.{extensions}")));
            let mut places = [folder.join(&whole)].into_iter().chain(numbered);
            let free = places.find(|it| !self.files.exists(it)).expect("the numbers don't end");
            self.files.rename(path, &free).inspect_err(|_| self.put_back(&moves))?;
            moves.push((path.clone(), free));
        }
        Ok(moves)
    }

    fn put_back(&self, moves: &[(PathBuf, PathBuf)]) {
        moves.iter().for_each(|(from, to)| drop(self.files.rename(to, from)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_name_that_stays_in_the_folder_and_replaces_no_menu_list() {
        let titles = ["Week 12", "../x: y?", "easy", "con", "LPT1", "~.", "Zoë's"];
        let stems = ["WEEK 12", "X Y", "EASY LIST", "CON LIST", "LPT1 LIST", "LIST", "ZOË'S"];
        assert_eq!(titles.map(|title| name_for(title).stem), stems);
    }
}
