//! More: your own lists, missed words, pictures, scores, adding a list, and who is playing.

use super::menus::{Menu, More, Purpose};
use super::practice::Lesson;
use super::save_list::Added;
use super::voice::{Obstacle, WhenAsked};
use super::{Game, add_list, news, pick, results, scores, send_list, who};
use crate::basic::host::Flow;
use crate::rules::entry::Entry;
use crate::rules::scores::Missed;
use crate::store::files::cause;
use crate::store::names::{Kind, Name, Wanted};
use crate::store::notice::Notice;

const ITEMS: [More; 6] =
    [More::OwnLists, More::MissedWords, More::Picture, More::Scores, More::AddList, More::Who];
const IN_PAGE: [More; 2] = [More::SendList, More::SaveOrOpen];

/// Returns what to practise, or none to go back to the first menu.
pub fn choose(game: &mut Game) -> Flow<Option<Lesson>> {
    let items = [&ITEMS[..], if game.is_in_page() { &IN_PAGE } else { &[] }].concat();
    while let Some(item) = game.choose_from(Menu::More, &items)? {
        news::about_changes(game);
        game.players.scorebook().catch_up();
        let mut lesson = None;
        match item {
            More::OwnLists => lesson = own_list(game)?,
            More::MissedWords => lesson = missed_words(game)?,
            More::Picture => picture(game)?,
            More::Scores => scores::show(game)?,
            More::AddList => match add_list::run(game)? {
                Some(Added::ToPlay(added)) => lesson = Some(added),
                Some(Added::ForLater) => break,
                None => {}
            },
            More::SendList => send_list::pick_and_send(game)?,
            More::SaveOrOpen => results::save_or_open(game)?,
            More::Who => {
                if let Some(player) = who::ask(game, WhenAsked::UnderMore)? {
                    game.players.switch_to(player);
                    break;
                }
            }
        }
        if lesson.is_some() {
            return Ok(lesson);
        }
    }
    Ok(None)
}

fn own_list(game: &mut Game) -> Flow<Option<Lesson>> {
    let lists = game.library.own_lists();
    if lists.is_empty() {
        return game.voice.explain(Obstacle::NoOwnLists).map(|()| None);
    }
    Ok(pick::usable(game, Purpose::Practice, &lists)?.map(Lesson::List))
}

fn missed_words(game: &mut Game) -> Flow<Option<Lesson>> {
    let (library, scores) = (game.library, game.players.scorebook().scores());
    if scores.missed().len() == 0 {
        return game.voice.explain(Obstacle::NoMissedWords).map(|()| None);
    }
    // The history doesn't hold a list's alphabet or its options.
    let with_settings_of_its_list = |Missed { list, entry }: &Missed| {
        let list = Name::new(Kind::List, list);
        let list =
            library.catalog().has(&list).then(|| library.list(&Wanted::Named(list))).flatten();
        match list.filter(|list| list.find(&entry.text).is_some()) {
            Some(list) => Entry { accents: list.accents, options: list.options, ..entry.clone() },
            None => entry.clone(),
        }
    };
    Ok(Some(Lesson::Missed(scores.missed().map(with_settings_of_its_list).collect())))
}

fn picture(game: &mut Game) -> Flow<()> {
    let pictures = game.library.names_of(Kind::Drawing).into_iter().map(Wanted::Named);
    if let Some(picture) = pick::usable(game, Purpose::Picture, &pictures.collect::<Vec<_>>())?
        && let Err(error) = game.library.choose_picture(&picture.name())
    {
        game.voice.notify(Notice::PictureNotKept { cause: cause(&error) });
    }
    news::about_folders_and_picture(game);
    Ok(())
}
