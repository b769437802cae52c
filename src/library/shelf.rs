//! Which of the game's files lie in its folders, at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::built_in;
use super::files::{Files, Stamp, cause};
use super::names::{DOCUMENT_EXTENSIONS, Form, Kind, Name, TEXT_EXTENSIONS};

#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// Unknown for a user with no home.
    pub data: Option<PathBuf>,
    /// Where the executable is.
    pub program: Option<PathBuf>,
}

impl Folders {
    pub fn in_order(&self) -> impl Iterator<Item = &Path> {
        let program = self.program.iter().filter(|&program| Some(program) != self.data.as_ref());
        self.data.iter().chain(program).map(PathBuf::as_path)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Usable,
    /// A newer file in the same folder has the same name, but for case or `.txt`.
    Older,
    /// Such as EASY.txt or EASY.WRD.docx.
    Misnamed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub name: Name,
    pub path: PathBuf,
    pub standing: Standing,
    form: Form,
    stamp: Option<Stamp>,
}

#[derive(Default)]
pub struct Shelf {
    /// The files of each name, in the order in which they are tried.
    files: BTreeMap<Name, Vec<Shelved>>,
    /// A folder that can't be looked into, and why.
    pub trouble: Option<(PathBuf, String)>,
}

impl Shelf {
    pub fn survey(files: &dyn Files, folders: &Folders) -> Self {
        let mut shelf = Self::default();
        for folder in folders.in_order() {
            match survey_folder(files, folder) {
                Ok(found) => {
                    for file in found {
                        shelf.files.entry(file.name.clone()).or_default().push(file);
                    }
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => shelf.trouble = Some((folder.to_owned(), cause(&error))),
            }
        }
        shelf
    }

    pub fn called(&self, name: &Name) -> &[Shelved] {
        self.files.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, name: &Name) -> bool {
        self.files.contains_key(name)
    }

    /// Whether the name is here or built in.
    pub fn knows(&self, name: &Name) -> bool {
        self.has(name) || built_in::has(name)
    }

    /// The built-in names, then the others in natural order: WEEK2 before WEEK10.
    pub fn names(&self) -> Vec<Name> {
        let mut others: Vec<_> =
            self.files.keys().filter(|name| !built_in::has(name)).cloned().collect();
        others.sort_by(|one, other| alphanumeric_sort::compare_str(&one.stem, &other.stem));
        built_in::names().chain(others).collect()
    }

    pub fn changes_since(&self, before: &Self) -> Vec<Name> {
        let names: BTreeSet<_> = self.files.keys().chain(before.files.keys()).collect();
        names.into_iter().filter(|name| self.called(name) != before.called(name)).cloned().collect()
    }
}

fn survey_folder(files: &dyn Files, folder: &Path) -> std::io::Result<Vec<Shelved>> {
    let mut found = Vec::new();
    for file_name in files.names_in(folder)? {
        if let Some((name, form, standing)) = recognise(&file_name.to_string_lossy()) {
            let path = folder.join(file_name);
            found.push(Shelved { name, form, standing, stamp: files.stamp(&path), path });
        }
    }
    let modified = |file: &Shelved| file.stamp.and_then(|stamp| stamp.modified);
    found.sort_by(|a, b| (a.form, modified(b), &a.path).cmp(&(b.form, modified(a), &b.path)));
    let mut seen = BTreeSet::new();
    for file in found.iter_mut().filter(|file| file.standing == Standing::Usable) {
        if !seen.insert((file.name.clone(), file.form)) {
            file.standing = Standing::Older;
        }
    }
    Ok(found)
}

fn recognise(file_name: &str) -> Option<(Name, Form, Standing)> {
    // Editors and macOS leave such files beside the real ones.
    if file_name.starts_with(['.', '~']) {
        return None;
    }
    if let Some((name, form)) = Name::of_file(file_name) {
        return Some((name, form, Standing::Usable));
    }
    let (rest, extension) = file_name.rsplit_once('.')?;
    let mut strays = TEXT_EXTENSIONS.iter().chain(&DOCUMENT_EXTENSIONS);
    strays.find(|stray| extension.eq_ignore_ascii_case(stray))?;
    let name = Name::of_file(rest).map_or_else(|| Name::new(Kind::List, rest), |(name, _)| name);
    built_in::has(&name).then_some((name, Form::Text, Standing::Misnamed))
}
