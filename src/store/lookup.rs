//! Works out which file a person means by a word, which may be a name or a path.

use std::path::{Path, PathBuf};

use super::Library;
use super::files::{Files, Pipes};
use super::names::{Kind, Name, Wanted, file_name, stem_of_foreign_list};
use crate::formats::drawing;

pub fn is_path(word: &Path) -> bool {
    word.file_name() != Some(word.as_os_str())
}

/// By its extension, or for plain text by a look inside.
pub fn kind_of(files: &dyn Files, path: &Path) -> Kind {
    let name = file_name(path).to_lowercase();
    let may_be_picture = name.ends_with(".txt") || stem_of_foreign_list(&name).is_none();
    let is_picture = || files.read(path, 1, Pipes::Refuse).is_ok_and(|it| drawing::is_picture(&it));
    match Name::of_file(&name) {
        Some((name, _)) => name.kind,
        None if may_be_picture && is_picture() => Kind::Drawing,
        None => Kind::List,
    }
}

impl Library {
    pub fn kind_of(&self, path: &Path) -> Kind {
        kind_of(&*self.files, path)
    }

    /// `easy` is a name even beside a file called that. `./easy`, and an `easy.wrd` that is here,
    /// are paths.
    pub fn resolve(&self, word: &Path, kind: Kind) -> Wanted {
        let text = file_name(word);
        let name = match Name::of_file(&text) {
            Some((name, _)) if name.kind == kind => name,
            _ => Name::new(kind, &text),
        };
        let is_here = self.files.exists(word);
        if is_path(word) || (is_here && word.extension().is_some()) {
            Wanted::Path(kind, word.to_owned())
        } else if self.catalog().knows(&name) {
            Wanted::Named(name)
        } else {
            let elsewhere = self.in_folders(&text).filter(|_| !is_here);
            Wanted::Path(kind, elsewhere.unwrap_or_else(|| word.to_owned()))
        }
    }

    /// The same for any kind: by the extension, or by the names in use, or else by a look inside.
    pub fn resolve_any(&self, word: &Path) -> Wanted {
        let text = file_name(word);
        let is_named =
            |&kind: &Kind| !is_path(word) && self.catalog().knows(&Name::new(kind, &text));
        let by_extension = Name::of_file(&text).map(|(name, _)| name.kind);
        let kind = by_extension.or_else(|| Kind::ALL.into_iter().find(is_named));
        self.resolve(word, kind.unwrap_or_else(|| self.kind_of(word)))
    }

    /// Whether `path` leads to the file that serves under `name`.
    pub fn is_file_of(&self, path: &Path, name: &Name) -> bool {
        let found = self.find(&Wanted::Named(name.clone()));
        found.path().is_some_and(|listed| self.files.stamp(listed) == self.files.stamp(path))
    }

    /// A file that has no name here, such as week12.csv beside the executable.
    fn in_folders(&self, text: &str) -> Option<PathBuf> {
        let text = text.to_lowercase();
        let is_meant = |name: &str| name == text || stem_of_foreign_list(name) == Some(&text);
        self.folders.in_order().find_map(|folder| {
            let names = self.files.names_in(folder).ok()?.into_iter();
            Some(
                folder
                    .join(names.filter(|it| is_meant(&it.to_string_lossy().to_lowercase())).min()?),
            )
        })
    }
}
