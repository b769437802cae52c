//! Works out which file a person means by a word, which may be a name or a path.

use std::path::{Path, PathBuf};

use super::Library;
use super::files::{Files, Pipes};
use super::names::{Kind, Name, Wanted, file_name, stem_of_foreign_list};
use crate::formats::drawing;

/// A larger text file is taken for a list without a look inside.
const LARGEST_PICTURE_MIB: u64 = 1;

pub fn is_path(word: &Path) -> bool {
    word.file_name() != Some(word.as_os_str())
}

pub fn kind_of(files: &dyn Files, path: &Path) -> Kind {
    kind_by_name(path).unwrap_or_else(|| {
        kind_of_bytes(
            path,
            &files.read(path, LARGEST_PICTURE_MIB, Pipes::Refuse).unwrap_or_default(),
        )
    })
}

pub fn kind_of_bytes(path: &Path, bytes: &[u8]) -> Kind {
    let is_picture =
        || bytes.len() as u64 <= LARGEST_PICTURE_MIB << 20 && drawing::is_picture(bytes);
    kind_by_name(path).unwrap_or_else(|| if is_picture() { Kind::Drawing } else { Kind::List })
}

/// None for a name such as cat.txt, which may be a picture or a list.
fn kind_by_name(path: &Path) -> Option<Kind> {
    let name = file_name(path).to_lowercase();
    let is_list = !name.ends_with(".txt") && stem_of_foreign_list(&name).is_some();
    Name::of_file(&name).map(|(name, _)| name.kind).or(is_list.then_some(Kind::List))
}

impl Library {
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

    /// As `resolve`, for any kind: by the extension, or by the names in use, or else by a look inside.
    pub fn resolve_any(&self, word: &Path) -> Wanted {
        let text = file_name(word);
        let is_named =
            |&kind: &Kind| !is_path(word) && self.catalog().knows(&Name::new(kind, &text));
        let by_extension = Name::of_file(&text).map(|(name, _)| name.kind);
        let kind = by_extension.or_else(|| Kind::ALL.into_iter().find(is_named));
        self.resolve(word, kind.unwrap_or_else(|| kind_of(&*self.files, word)))
    }

    /// A file that the catalog leaves out, such as week12.csv beside the executable.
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
