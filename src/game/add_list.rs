//! Add a list: from a file or some typed words, through the preview, to a place in the menus.

use super::menus::{ListTask, Menu, MenuList, Purpose};
use super::preview::Preview;
use super::save_list::{self, Added, Saving};
use super::voice::ListAnswer;
use super::{Game, news, pick, results};
use crate::basic::host::{Dropped, Flow};
use crate::store::files::cause;
use crate::store::names::{Wanted, file_name};
use crate::store::notice::Notice;

const TASKS: [ListTask; 4] =
    [ListTask::Open, ListTask::Remove, ListTask::RestoreBuiltIn, ListTask::OpenOld];

/// Starts with the lists that were dropped, each in its turn. None if the player went back.
pub fn run(game: &mut Game) -> Flow<Option<Added>> {
    // What was typed is still there after a look at the preview, so that more can be added.
    let (mut typed, mut last) = (String::new(), None);
    let library = game.library;
    loop {
        last = match last {
            Some(Saving::PlayUnsaved(lesson)) => return Ok(Some(Added::ToPlay(lesson))),
            _ if library.has_dropped_list() => open_dropped(game)?,
            Some(Saving::One { name, bytes }) => {
                return save_list::offer_to_play(game, name, &bytes).map(Some);
            }
            Some(Saving::Done) => return Ok(Some(Added::ForLater)),
            None => {
                let names_a_file = |text: &str| !library.paths_in(text).is_empty();
                match game.voice.ask_for_list(&mut typed, &names_a_file)? {
                    ListAnswer::Typed => open_typed(game, &mut typed)?,
                    ListAnswer::Dropped => None,
                    ListAnswer::ChooseFile => {
                        results::choose_files(game);
                        None
                    }
                    ListAnswer::Manage => manage_lists(game)?,
                    ListAnswer::Back => return Ok(None),
                }
            }
        };
    }
}

/// A terminal has no dropping. It types the file's path instead.
fn open_typed(game: &mut Game, typed: &mut String) -> Flow<Option<Saving>> {
    let (library, paths) = (game.library, game.library.paths_in(typed));
    if !paths.is_empty() {
        typed.clear();
        news::receive(game, paths.iter().map(|path| library.read_as_dropped(path)));
        return Ok(Some(Saving::Done));
    }
    match Preview::open(String::new(), typed.clone().into()) {
        Ok(preview) => save_list::look_over(game, preview, None),
        Err(mistake) => refuse(game, Notice::CannotReadTyped { cause: mistake.to_string() }),
    }
}

fn open_dropped(game: &mut Game) -> Flow<Option<Saving>> {
    results::join_dropped(game);
    game.library.take_dropped_list().map_or(Ok(Some(Saving::Done)), |file| open(game, file, None))
}

/// `stored` is the list that the file was read for, if it is one that the game has already.
fn open(game: &mut Game, file: Dropped, stored: Option<&Wanted>) -> Flow<Option<Saving>> {
    let name = file_name(&file.path);
    let (file_name, cause) = match file.bytes.map(|bytes| Preview::open(name.clone(), bytes)) {
        Ok(Ok(preview)) => return save_list::look_over(game, preview, stored),
        Ok(Err(mistake)) => (name, mistake.to_string()),
        Err(cause) => (file.path.display().to_string(), cause),
    };
    refuse(game, Notice::CannotOpen { file_name, cause })
}

fn refuse(game: &mut Game, why: Notice) -> Flow<Option<Saving>> {
    game.voice.notify(why);
    Ok(None)
}

fn manage_lists(game: &mut Game) -> Flow<Option<Saving>> {
    let library = game.library;
    while let Some(task) = game.choose_from(Menu::ListTasks, &TASKS)? {
        let is_on_first_menu = |list: &Wanted| MenuList::with_stem(&list.name().stem).is_some();
        let (replacements, removable) =
            library.removable_lists().into_iter().partition(is_on_first_menu);
        let lists: Vec<_> = match task {
            ListTask::Open => {
                [library.own_lists(), MenuList::ALL.map(MenuList::file).into()].concat()
            }
            ListTask::Remove => removable,
            ListTask::RestoreBuiltIn => replacements,
            ListTask::OpenOld => library.old_lists(),
        };
        if lists.is_empty() {
            game.voice.notify(Notice::NoSuchList);
        } else if let Some(list) = pick::among(game, Purpose::Task(task), &lists)? {
            if let ListTask::Remove | ListTask::RestoreBuiltIn = task {
                game.voice.notify(match library.remove_list(&list.name()) {
                    Ok(()) => Notice::ListRemoved(list.name()),
                    Err(error) => Notice::ListNotRemoved { cause: cause(&error) },
                });
            } else if let Some(saving) = open(game, library.read_stored(&list), Some(&list))? {
                return Ok(Some(saving));
            }
        }
    }
    Ok(None)
}
