//! The teacher's report, on one list or on all.

use super::Game;
use super::menus::{Extra, ListTitle, Purpose};
use super::pick::{Picked, Picker};
use super::voice::{AfterReport, ReportPage};
use crate::basic::host::Flow;
use crate::rules::lists::ListId;
use crate::rules::report::Report;
use crate::store::caveat::Caveat;

struct Pages {
    all: Report,
    caveats: Vec<Caveat>,
    /// Those that were played lately come first.
    lists: Vec<ListId>,
}

pub fn choose(game: &mut Game) -> Flow<()> {
    let (pages, library) = (&read(game), game.library);
    if pages.lists.is_empty() {
        return show(game, pages, None);
    }
    let mut picker = Picker::new(Purpose::Report, pages.lists.len());
    while let Some(picked) = picker.ask(game, &[Extra::AllLists], |shown| {
        pages.lists[shown]
            .iter()
            .map(|&id| ListTitle::of(pages.all.lists.get(id), library))
            .collect()
    })? {
        show(game, pages, if let Picked::Title(place) = picked { Some(place) } else { None })?;
    }
    Ok(())
}

pub fn show_all_lists(game: &mut Game) -> Flow<()> {
    let pages = &read(game);
    show(game, pages, None)
}

/// The newest list has a page even if the class has yet to play it.
fn read(game: &mut Game) -> Pages {
    let own = game.library.lists();
    let (all, caveats) = game.players.report(own.versions());
    let played = all.lists_played();
    let newest = own.newest().and_then(|(list, _)| all.lists.called(&own.name_in_history(&list)));
    let unplayed = newest.filter(|newest| !played.contains(newest) && !all.pupils.is_empty());
    Pages { all, caveats, lists: unplayed.into_iter().chain(played).collect() }
}

/// Starts at the list at `place`, or with all lists, and goes round.
fn show(
    game: &mut Game,
    Pages { all, caveats, lists }: &Pages,
    mut place: Option<usize>,
) -> Flow<()> {
    loop {
        let id = place.map(|place| lists[place]);
        let page = ReportPage {
            report: id.map_or_else(|| all.clone(), |id| all.marks_for(id)),
            list: id.map(|id| ListTitle::of(all.lists.get(id), game.library)),
            caveats,
            has_others: !lists.is_empty(),
        };
        if game.voice.show_report(&page)? == AfterReport::Back {
            return Ok(());
        }
        place = Some(place.map_or(0, |place| place + 1)).filter(|&next| next < lists.len());
    }
}
