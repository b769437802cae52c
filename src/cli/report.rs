//! `report`: the teacher's page, from one data folder or several.

use std::io;
use std::path::{Path, PathBuf};

use super::check::passed_over;
use super::collected::Collected;
use super::output::{self, Failure, warn};
use super::resolve::resolve;
use crate::formats;
use crate::rules::report::Report;
use crate::store::files::cause;
use crate::store::names::{Kind, Wanted};
use crate::store::{Library, players};
use crate::wording::printout::{ReportLine, lines};
use crate::wording::report::heading;

pub fn print(
    folders: &[PathBuf],
    list: Option<&Path>,
    as_csv: bool,
    library: &Library,
) -> Result<(), Failure> {
    let mut is_whole = true;
    let on_read = |path: &Path, read: io::Result<Vec<usize>>| {
        is_whole &= read.is_ok();
        let note = read.map_or_else(|error| Some(cause(&error)), |lines| passed_over(&lines));
        note.into_iter().for_each(|note| warn(&format!("{}: {note}", path.display())));
    };
    let collected = Collected::from(folders, library)?;
    let bytes = |path: &Path| collected.bytes(path);
    let mut report = players::report(bytes, collected.histories.clone(), |_| None, on_read);
    let file =
        list.map(|it| resolve(it, Kind::List, library)).filter(|it| matches!(it, Wanted::Path(..)));
    let list = list.map(|list| name_of(list, &report, library)).transpose()?;
    if let Some(list) = &list {
        report = report.of_list(list);
    }
    if as_csv {
        output::print(formats::report::rows(&report))?;
    } else {
        let own = || library.own_list_in_history(list.as_ref()?);
        if let Some(words) = file.and_then(|file| library.list(&file)).or_else(own) {
            report = report.of_present_words(&words);
        }
        let page = lines(&report, list.as_deref())
            .into_iter()
            .map(|(ReportLine::Heading(text) | ReportLine::Row(text))| text);
        output::print([heading(list.as_deref()), String::new()].into_iter().chain(page))?;
    }
    if is_whole { Ok(()) } else { Err(Failure::Status(1)) }
}

/// The list may be on another computer, so it is enough that someone has played it.
fn name_of(list: &Path, report: &Report, library: &Library) -> Result<String, Failure> {
    let (wanted, played) = (resolve(list, Kind::List, library), report.lists());
    let name = library.name_in_history(&wanted);
    // "Week 12.docx" may have been saved as WEEK 12, and be asked for as week12.
    let letters = |text: &str| text.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    let like =
        |text: &str| played.iter().find(|it| letters(it) == letters(text)).map(|&it| it.to_owned());
    let exists = library.find(&wanted).loaded().is_some();
    if played.contains(&&*name) {
        return Ok(name);
    }
    let found =
        (!exists).then(|| like(&name)).flatten().or_else(|| like(&library.find(&wanted).title()));
    found.or(exists.then_some(name)).ok_or_else(|| {
        let known = if played.is_empty() {
            "none".to_owned()
        } else {
            played[..played.len().min(20)].join(", ")
        };
        Failure::Because(format!(
            "nobody has played {}. The lists played are: {known}",
            list.display()
        ))
    })
}
