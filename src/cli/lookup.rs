//! Works out which file a word on the command line means.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::output::{Failure, warn};
use crate::host::disk::Disk;
use crate::library::Library;
use crate::library::files::Files;
use crate::library::found::Found;
use crate::library::names::{Kind, Name, Wanted, file_name};

/// `easy` is a name even beside a file called that. `./easy`, and an `easy.wrd` that is here, are paths.
pub fn resolve(argument: &Path, kind: Kind, library: &Library) -> Wanted {
    let text = file_name(argument);
    let name = match Name::of_file(&text) {
        Some((name, _)) if name.kind == kind => name,
        _ => Name::new(kind, &text),
    };
    let is_here = argument.symlink_metadata().is_ok();
    if is_path(argument) || (is_here && argument.extension().is_some()) {
        Wanted::Path(kind, argument.to_owned())
    } else if library.names_of(kind).contains(&name) {
        Wanted::Named(name)
    } else {
        let elsewhere = in_folders(&text, library).filter(|_| !is_here);
        Wanted::Path(kind, elsewhere.unwrap_or_else(|| argument.to_owned()))
    }
}

pub fn is_path(argument: &Path) -> bool {
    argument.file_name() != Some(argument.as_os_str())
}

/// A file such as week12.csv in the game's folders, which has no name by its extension.
fn in_folders(text: &str, library: &Library) -> Option<PathBuf> {
    let spellings =
        ["", ".txt", ".csv", ".tsv"].map(|extension| format!("{text}{extension}").to_lowercase());
    library.folders().in_order().find_map(|folder| {
        let names = Disk.names_in(folder).ok()?;
        let found = names
            .iter()
            .filter(|name| spellings.contains(&name.to_string_lossy().to_lowercase()))
            .min()?;
        Some(folder.join(found))
    })
}

/// For `check` and `edit`, which take any kind: by the extension, or by the names in use, or a list.
pub fn resolve_any(argument: &Path, library: &Library) -> Wanted {
    let text = file_name(argument);
    let by_name = || {
        let is_named = |&kind: &Kind| library.names_of(kind).contains(&Name::new(kind, &text));
        Kind::ALL.into_iter().find(is_named).filter(|_| !is_path(argument))
    };
    let kind = Name::of_file(&text).map(|(name, _)| name.kind).or_else(by_name);
    resolve(argument, kind.unwrap_or(Kind::List), library)
}

/// Loads a file that the user asked for by name, so that nothing else may stand in for it.
pub fn require(
    argument: &Path,
    kind: Kind,
    library: &mut Library,
) -> Result<(Wanted, Rc<Found>), Failure> {
    let wanted = resolve(argument, kind, library);
    let found = library.find(&wanted);
    let Some((path, mistake)) = found.refused.first() else { return Ok((wanted, found)) };
    let mut cause = format!("{}: {mistake}", path.display());
    if !is_path(path) && !path.exists() {
        let names: Vec<_> =
            library.names_of(kind).iter().take(20).map(|it| it.stem.to_lowercase()).collect();
        cause.push_str(&format!(". The names in use are: {}", names.join(", ")));
    }
    Err(Failure::Because(cause))
}

/// Tells stderr what the screen would have said, and more.
pub fn warn_of_notes(found: &Found, library: &Library) {
    library.shelf().trouble.iter().chain(&found.unused).for_each(|remark| warn(remark));
    if let Some(loaded) = &found.loaded {
        let name = loaded.path.as_deref().map_or_else(|| found.name.to_string(), file_name);
        loaded.notes.report().iter().for_each(|note| warn(&format!("{name}: {note}")));
    }
}
