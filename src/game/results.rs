//! Results and everything else, saved as a file and opened again.

use std::io;

use super::menus::{FileTask, Menu};
use super::voice::{Obstacle, WhenAsked};
use super::{Game, news, who};
use crate::basic::host::{Dropped, Flow};
use crate::rules::player::Who;
use crate::store::bundle;
use crate::store::files::cause;
use crate::store::join::Joined;
use crate::store::names::file_name;
use crate::store::notice::Notice;
use crate::store::own_lists::name_for;

const TASKS: [FileTask; 3] = [FileTask::SaveResults, FileTask::SaveEverything, FileTask::Open];

pub fn save_or_open(game: &mut Game) -> Flow<()> {
    while let Some(task) = game.choose_from(Menu::FileTasks, &TASKS)? {
        match task {
            FileTask::SaveResults => save_results(game)?,
            FileTask::SaveEverything => {
                download(game, "Hangperson everything.zip", bundle::of_everything(game.players))
            }
            FileTask::Open => choose_files(game),
        }
    }
    Ok(())
}

/// A child who came by a link has played with no name, and the teacher needs one.
fn save_results(game: &mut Game) -> Flow<()> {
    if game.players.scorebook().scores().lists.is_empty() {
        return game.voice.explain(Obstacle::NoResults);
    }
    let owner = match game.players.player() {
        Some(player) => Some(Who(Some(player.clone()))),
        None => who::ask(game, WhenAsked::ForResults)?,
    };
    if let Some(Who(Some(owner))) = owner {
        let name = format!("Hangperson results, {}.zip", name_for(owner.name()).stem);
        let bundle = bundle::of_results(game.players, &owner);
        download(game, &name, bundle);
    }
    Ok(())
}

fn download(game: &mut Game, file_name: &str, bundle: io::Result<Vec<u8>>) {
    game.voice.notify(match bundle {
        Ok(bytes) => {
            game.library.browser.iter().for_each(|browser| browser.save_file(file_name, &bytes));
            Notice::Downloaded(file_name.to_owned())
        }
        Err(error) => Notice::CannotOpen { file_name: file_name.to_owned(), cause: cause(&error) },
    });
}

/// What is chosen counts as dropped on the game.
pub fn choose_files(game: &mut Game) {
    news::receive(game, game.library.browser.iter().flat_map(|browser| browser.choose_files()));
}

/// Joins all the bundles among the dropped files, with one notice for a whole class's.
pub fn join_dropped(game: &mut Game) {
    let open = |file: &Dropped| {
        Some((file_name(&file.path), bundle::open(&file.path, file.bytes.as_ref().ok()?)?))
    };
    let (mut news, mut faults) = (None, Vec::new());
    for (file_name, parts) in game.library.take_dropped(open) {
        let news = news.get_or_insert_with(Joined::default);
        if let Err(error) = parts.into_iter().try_for_each(|part| game.library.join(part, news)) {
            faults.push(Notice::CannotOpen { file_name, cause: cause(&error) });
        }
    }
    let news = news.filter(|news| faults.is_empty() || *news != Joined::default());
    news.map(Notice::Joined).into_iter().chain(faults).for_each(|it| game.voice.notify(it));
}
