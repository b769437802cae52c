//! Works out which file a person means by a word on the command line, which
//! may be a name or a path.

use std::path::{Path, PathBuf};

use crate::native::disk::Disk;
use crate::store::files::{Files, Pipes};
use crate::store::lists::name_for;
use crate::store::names::{Kind, Name, Wanted, file_name, stem_of_foreign_list};
use crate::store::{Library, kind};

pub fn is_path(word: &Path) -> bool {
    word.file_name() != Some(word.as_os_str())
}

pub fn kind_of(path: &Path) -> Kind {
    kind::of(path, || Disk.read(path, kind::LARGEST_PICTURE_MIB, Pipes::Refuse).unwrap_or_default())
}

/// `easy` is a name even beside a file called that. `./easy`, and an `easy.wrd` that is here,
/// are paths.
pub fn resolve(word: &Path, kind: Kind, library: &Library) -> Wanted {
    let text = file_name(word);
    let name = match Name::of_file(&text) {
        Some((name, _)) if name.kind == kind => name,
        _ => Name::new(kind, &text),
    };
    let is_here = Disk.exists(word);
    if is_path(word) || (is_here && word.extension().is_some()) {
        Wanted::Path(kind, word.to_owned())
    } else if library.catalog().knows(&name) {
        Wanted::Named(name)
    } else if !is_here && kind == Kind::List && library.catalog().has(&name_for(&text)) {
        // "Unit 1.2" is saved as UNIT 1 2.
        Wanted::Named(name_for(&text))
    } else {
        let elsewhere = in_folders(&text, library).filter(|_| !is_here);
        Wanted::Path(kind, elsewhere.unwrap_or_else(|| word.to_owned()))
    }
}

/// As `resolve`, for any kind: by the extension, or by the names in use, or else by a look inside.
pub fn resolve_any(word: &Path, library: &Library) -> Wanted {
    let text = file_name(word);
    let is_named =
        |&kind: &Kind| !is_path(word) && library.catalog().knows(&Name::new(kind, &text));
    let by_extension = Name::of_file(&text).map(|(name, _)| name.kind);
    let kind = by_extension.or_else(|| Kind::ALL.into_iter().find(is_named));
    resolve(word, kind.unwrap_or_else(|| kind_of(word)), library)
}

/// A file that the catalog leaves out, such as week12.csv beside the executable.
fn in_folders(text: &str, library: &Library) -> Option<PathBuf> {
    let text = text.to_lowercase();
    let is_meant = |name: &str| name == text || stem_of_foreign_list(name) == Some(&text);
    library.folders().in_order().find_map(|folder| {
        let names = Disk.names_in(folder).ok()?.into_iter();
        Some(folder.join(names.filter(|it| is_meant(&it.to_string_lossy().to_lowercase())).min()?))
    })
}
