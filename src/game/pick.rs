//! A menu of files by their titles, in pages if need be.

use super::Game;
use super::menus::{Menu, Purpose};
use crate::basic::host::Flow;
use crate::store::Library;
use crate::store::found::Found;
use crate::store::names::{Wanted, file_name};
use crate::store::notice::Notice;
use crate::subs::MOST_ITEMS;

pub fn among(game: &mut Game, purpose: Purpose, files: &[Wanted]) -> Flow<Option<Wanted>> {
    let pages = files.chunks(MOST_ITEMS - usize::from(files.len() > MOST_ITEMS));
    for (files, page) in pages.clone().zip(1..).cycle() {
        let titles = &titles(files, game.library);
        match game.choose(Menu::Files { purpose, titles, page, pages: pages.len() })? {
            Some(next_page) if next_page == files.len() => {}
            place => return Ok(place.map(|place| files[place].clone())),
        }
    }
    Ok(None)
}

/// As `among`, but if the file is unusable it says why, and asks again.
pub fn usable(game: &mut Game, purpose: Purpose, files: &[Wanted]) -> Flow<Option<Wanted>> {
    while let Some(file) = among(game, purpose, files)? {
        if game.library.find(&file).loaded().is_some() {
            return Ok(Some(file));
        }
        game.voice.notify(Notice::Amiss(file));
    }
    Ok(None)
}

/// Two files with the same title are told apart by their names.
fn titles(files: &[Wanted], library: &Library) -> Vec<String> {
    let found: Vec<_> = files.iter().map(|file| library.find(file)).collect();
    let is_shared =
        |title: &str| found.iter().filter(|it| it.title().eq_ignore_ascii_case(title)).count() > 1;
    let title = |one: &Found| match one.path() {
        Some(path) if is_shared(&one.title()) => file_name(path),
        _ => one.title(),
    };
    found.iter().map(|it| title(it)).collect()
}
