//! Changes several files of the data folder, all or none.
//!
//! A journal first names them, and each old file is kept beside its place. Renaming the journal
//! settles the change. Until then it counts as not made: readers look at the old files, and the next
//! game to take the lock puts those back.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::data_folder::DataFolder;
use super::files::{Files, Lock, Pipes, Stamp};

const UNDER_WAY: &str = ".change";
const SETTLED: &str = ".changed";
const HAD_FILE: &str = "old ";
const HAD_NONE: &str = "new ";

/// The new bytes of each file, or none for one that is to go.
pub type Changes = BTreeMap<PathBuf, Option<Vec<u8>>>;

/// The data folder, while no other game can write to it.
pub struct Locked {
    data: DataFolder,
    _lock: Lock,
}

/// The data folder as it was before any change that has stopped half way.
pub struct View {
    data: DataFolder,
    steps: Vec<Step>,
}

struct Step {
    path: PathBuf,
    /// Where its old file is kept, if it had one.
    old: Option<PathBuf>,
}

fn steps_in(journal: &str, folder: &Path) -> Vec<Step> {
    let step = |(number, line): (usize, &str)| {
        let (kind, inside) = line.split_at_checked(HAD_FILE.len())?;
        let is_inside =
            Path::new(inside).components().all(|part| matches!(part, Component::Normal(_)));
        let path = is_inside.then(|| folder.join(inside))?;
        let old = (kind == HAD_FILE).then(|| path.with_file_name(format!(".change-{number}.old")));
        Some(Step { path, old })
    };
    journal.lines().enumerate().filter_map(step).collect()
}

/// None if there is no such journal.
fn read(data: &DataFolder, name: &str) -> io::Result<Option<Vec<Step>>> {
    let (folder, files) = (data.folder()?, &*data.files);
    if !files.exists(&folder.join(name)) {
        return Ok(None);
    }
    let bytes = files.read(&folder.join(name), 1, Pipes::Refuse)?;
    Ok(Some(steps_in(&String::from_utf8_lossy(&bytes), folder)))
}

impl Locked {
    pub fn take(data: &DataFolder) -> io::Result<Self> {
        let locked = Self { _lock: data.files.lock(data.folder()?)?, data: data.clone() };
        locked.undo().and_then(|()| locked.clean_up()).map(|()| locked)
    }

    pub fn change(&self, changes: &Changes) -> io::Result<()> {
        let (files, folder) = (&*self.data.files, self.data.folder()?);
        if files.is_all_or_nothing() || changes.len() < 2 {
            return changes.iter().try_for_each(|(path, bytes)| match bytes {
                Some(bytes) => files.replace(path, bytes, None),
                None => files.remove(path),
            });
        }
        let mut journal = String::new();
        for path in changes.keys() {
            let inside = path.strip_prefix(folder).ok().and_then(Path::to_str);
            let kind = if files.exists(path) { HAD_FILE } else { HAD_NONE };
            journal.extend([kind, inside.ok_or(io::ErrorKind::InvalidFilename)?, "\n"]);
        }
        files.replace(&folder.join(UNDER_WAY), journal.as_bytes(), None)?;
        let made = make(files, &steps_in(&journal, folder), changes)
            .and_then(|()| files.rename(&folder.join(UNDER_WAY), &folder.join(SETTLED)));
        // If this fails too, the next game to take the lock tries again.
        let _ = if made.is_ok() { self.clean_up() } else { self.undo() };
        made
    }

    fn undo(&self) -> io::Result<()> {
        let Some(steps) = read(&self.data, UNDER_WAY)? else { return Ok(()) };
        let files = &*self.data.files;
        for Step { path, old } in &steps {
            match old {
                // Windows may refuse to replace a file, which is then as it was.
                Some(old) if are_alike(files, old, path) => files.remove(old)?,
                Some(old) if files.exists(old) => files.rename(old, path)?,
                None if files.exists(path) => files.remove(path)?,
                _ => {}
            }
        }
        files.remove(&self.data.folder()?.join(UNDER_WAY))
    }

    fn clean_up(&self) -> io::Result<()> {
        let Some(steps) = read(&self.data, SETTLED)? else { return Ok(()) };
        let files = &*self.data.files;
        let mut old = steps.iter().filter_map(|step| step.old.as_ref());
        old.try_for_each(|old| if files.exists(old) { files.remove(old) } else { Ok(()) })?;
        files.remove(&self.data.folder()?.join(SETTLED))
    }
}

fn are_alike(files: &dyn Files, one: &Path, other: &Path) -> bool {
    let bytes = |path| files.read(path, u32::MAX.into(), Pipes::Refuse).ok();
    bytes(one).is_some_and(|one| Some(one) == bytes(other))
}

/// Files go before others are written, since on most disks `ann.csv` and `Ann.csv` are one.
fn make(files: &dyn Files, steps: &[Step], changes: &Changes) -> io::Result<()> {
    for Step { path, old } in steps.iter().filter(|step| changes[&step.path].is_none()) {
        old.iter().try_for_each(|old| files.rename(path, old))?;
    }
    for Step { path, old } in steps {
        let Some(bytes) = &changes[path] else { continue };
        old.iter().filter(|_| files.exists(path)).try_for_each(|old| files.copy(path, old))?;
        files.replace(path, bytes, None)?;
    }
    Ok(())
}

impl View {
    pub fn of(data: &DataFolder) -> Self {
        Self { data: data.clone(), steps: read(data, UNDER_WAY).ok().flatten().unwrap_or_default() }
    }

    /// Where the bytes of `path` are. None if there is no such file.
    pub fn place_of(&self, path: &Path) -> Option<PathBuf> {
        let places = match self.steps.iter().find(|step| step.path == path) {
            Some(step) => vec![step.old.as_deref()?, path],
            None => vec![path],
        };
        places.into_iter().find(|place| self.data.files.exists(place)).map(Path::to_owned)
    }

    pub fn paths_in(&self, folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
        let names = self.data.files.names_in(folder)?;
        let mut paths = BTreeSet::from_iter(names.iter().map(|name| folder.join(name)));
        for Step { path, old } in
            self.steps.iter().filter(|step| step.path.parent() == Some(folder))
        {
            _ = if old.is_some() { paths.insert(path.clone()) } else { paths.remove(path) };
        }
        Ok(paths)
    }

    pub fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.data.files.stamp(&self.place_of(path)?)
    }

    pub fn read(&self, path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
        let place = self.place_of(path).ok_or(io::ErrorKind::NotFound)?;
        self.data.files.read(&place, most_mib, Pipes::Refuse)
    }
}
