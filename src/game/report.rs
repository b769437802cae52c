//! The teacher's report, on one list or on all.

use super::Game;
use super::menus::{Extra, ListTitle, Purpose};
use super::pick::{Picked, Picker};
use super::voice::{AfterReport, ReportPage};
use crate::basic::host::Flow;
use crate::rules::report::Report;
use crate::store::files::cause;
use crate::store::names::file_name;
use crate::store::notice::Notice;

/// The lists that were played lately come first.
pub fn choose(game: &mut Game) -> Flow<()> {
    let (report, library) = (&read(game), game.library);
    let lists = &lists(game, report);
    if lists.is_empty() {
        return show(game, report, lists, None);
    }
    let mut picker = Picker::new(Purpose::Report, lists.len());
    while let Some(picked) = picker.ask(game, &[Extra::AllLists], |shown| {
        lists[shown].iter().map(|name| ListTitle::in_history(name, library)).collect()
    })? {
        let place = if let Picked::Title(place) = picked { Some(place) } else { None };
        show(game, report, lists, place)?;
    }
    Ok(())
}

pub fn show_all_lists(game: &mut Game) -> Flow<()> {
    let report = &read(game);
    show(game, report, &lists(game, report), None)
}

fn read(game: &mut Game) -> Report {
    game.players.report(|path, read| {
        if let Err(error) = read {
            let file_name = file_name(path);
            game.voice.notify(Notice::CannotOpen { file_name, cause: cause(&error) });
        }
    })
}

/// By their names in the history. The newest list is among them even if the class has yet to play it.
fn lists(game: &Game, report: &Report) -> Vec<String> {
    let lists = Vec::from_iter(report.lists().into_iter().map(String::from));
    let newest = game.library.newest_list().map(|(list, _)| game.library.name_in_history(&list));
    let unplayed = newest.filter(|it| !lists.contains(it) && !report.pupils.is_empty());
    unplayed.into_iter().chain(lists).collect()
}

/// Starts at the list at `place`, or with all lists, and goes round.
fn show(game: &mut Game, all: &Report, lists: &[String], mut place: Option<usize>) -> Flow<()> {
    loop {
        let name = place.map(|place| &*lists[place]);
        let mut report = name.map_or_else(|| all.clone(), |name| all.of_list(name));
        if let Some(list) = name.and_then(|name| game.library.own_list_in_history(name)) {
            report = report.of_present_words(&list);
        }
        let list = name.map(|name| ListTitle::in_history(name, game.library));
        let page = ReportPage { report, list, has_others: !lists.is_empty() };
        if game.voice.show_report(&page)? == AfterReport::Back {
            return Ok(());
        }
        place = Some(place.map_or(0, |place| place + 1)).filter(|&next| next < lists.len());
    }
}
