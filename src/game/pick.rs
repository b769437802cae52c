//! A menu of files by their titles, in pages if need be.

use super::notices::Notice;
use super::voice::{Menu, Voice, WayOut};
use crate::basic::host::Flow;
use crate::store::Library;
use crate::store::found::Found;
use crate::store::names::{Wanted, file_name};
use crate::subs::MOST_ITEMS;

pub fn among(
    voice: &mut dyn Voice,
    library: &Library,
    speech: [&str; 2],
    files: &[Wanted],
) -> Flow<Option<Wanted>> {
    let pages: Vec<_> = files.chunks(MOST_ITEMS - usize::from(files.len() > MOST_ITEMS)).collect();
    for (page, number) in pages.iter().zip(1..).cycle() {
        let mut items = titles(page, library);
        if pages.len() > 1 {
            items.push(format!("Next page (this is {number} of {})", pages.len()));
        }
        let items = &items.iter().map(String::as_str).collect::<Vec<_>>();
        match voice.choose(&Menu { speech, items, way_out: WayOut::Back })?.item() {
            Some(place) if place == page.len() => {}
            place => return Ok(place.map(|place| page[place].clone())),
        }
    }
    Ok(None)
}

/// The same, but an unusable one says why, and asks again.
pub fn usable(
    voice: &mut dyn Voice,
    library: &Library,
    speech: [&str; 2],
    files: &[Wanted],
) -> Flow<Option<Wanted>> {
    while let Some(file) = among(voice, library, speech, files)? {
        if library.find(&file).loaded().is_some() {
            return Ok(Some(file));
        }
        voice.notify(Notice::Amiss(file));
    }
    Ok(None)
}

/// Two of the same title are told apart by their files' names.
fn titles(files: &[Wanted], library: &Library) -> Vec<String> {
    let found: Vec<_> = files.iter().map(|file| library.find(file)).collect();
    let title = |one: &Found| match one.path() {
        Some(path)
            if found.iter().filter(|it| it.title().eq_ignore_ascii_case(&one.title())).count()
                > 1 =>
        {
            file_name(path)
        }
        _ => one.title(),
    };
    found.iter().map(|it| title(it)).collect()
}
