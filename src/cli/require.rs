//! Loads the files that are named on the command line.

use std::path::Path;
use std::rc::Rc;

use super::output::{Failure, warn};
use super::resolve::{is_path, resolve};
use crate::store::Library;
use crate::store::found::Found;
use crate::store::names::{Kind, NOT_IN_NAMES, Wanted, file_name, is_device};
use crate::wording::files::{unreadable, unused};

/// The user asked for this very file, so nothing else may stand in for it.
pub fn require(
    argument: &Path,
    kind: Kind,
    library: &Library,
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

/// For a file that is about to be made.
pub fn require_fit_name(path: &Path) -> Result<(), Failure> {
    match unfit_for_windows(&file_name(path)).filter(|_| cfg!(windows)) {
        Some(why) => {
            Err(Failure::Because(format!("{}: {why}; choose another name", path.display())))
        }
        None => Ok(()),
    }
}

/// Tells stderr what the screen would have said, and more.
pub fn warn_of_notes(found: &Found, library: &Library) {
    if let Some((folder, cause)) = &library.catalog().trouble {
        warn(&unreadable(folder, cause));
    }
    found.unused.iter().for_each(|file| warn(&unused(file)));
    if let Some(loaded) = found.loaded() {
        let name = found.path().map_or_else(|| found.name.to_string(), file_name);
        loaded.notes.report().iter().for_each(|note| warn(&format!("{name}: {note}")));
    }
}

/// Why Windows can't have a file of this name. A colon would make a hidden stream of another.
fn unfit_for_windows(name: &str) -> Option<String> {
    match name.chars().find(|&c| c.is_control() || NOT_IN_NAMES.contains(c)) {
        Some(c) => Some(format!("Windows allows no {c} in the name of a file")),
        None => is_device(name).then(|| "Windows keeps that name for a device".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_says_what_it_has_against_a_name() {
        let objection = |name| unfit_for_windows(name).unwrap_or_default();
        assert!(objection("what?").contains("no ?") && objection("week:1").contains("no :"));
        assert!(["con", "Nul.art", "COM1"].iter().all(|name| objection(name).contains("device")));
        assert_eq!(["contest", "Zoë's week 1.wrd"].map(unfit_for_windows), [None, None]);
    }
}
