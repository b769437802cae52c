//! Add a list: from a file or some typed words, through the preview, to a place in the menus.

use super::preview::Preview;
use super::save_list::{self, Added, Saving};
use super::voice::ListAnswer;
use super::{Game, join, news, results};
use crate::basic::host::Flow;
use crate::store::notice::Notice;
use crate::store::typed_paths;

/// Starts with the lists that were dropped, each in its turn. None if the player went back.
pub fn run(game: &mut Game) -> Flow<Option<Added>> {
    // What was typed is still there after a look at the preview, so that more can be added.
    let (mut typed, mut last) = (String::new(), None);
    let library = game.library;
    loop {
        last = match last {
            Some(Saving::PlayUnsaved(lesson)) => return Ok(Some(Added::ToPlay(lesson))),
            _ if library.inbox.has_file() => open_dropped(game)?,
            Some(saving) => return save_list::go_on(game, saving).map(Some),
            None => {
                let names_a_file = |text: &str| !typed_paths::find(library, text).is_empty();
                match game.voice.ask_for_list(&mut typed, &names_a_file)? {
                    ListAnswer::Typed => open_typed(game, &mut typed)?,
                    ListAnswer::Dropped => None,
                    ListAnswer::ChooseFile => {
                        results::choose_files(game);
                        None
                    }
                    ListAnswer::Back => return Ok(None),
                }
            }
        };
    }
}

/// A terminal has no dropping. It types the file's path instead.
fn open_typed(game: &mut Game, typed: &mut String) -> Flow<Option<Saving>> {
    let (library, paths) = (game.library, typed_paths::find(game.library, typed));
    if !paths.is_empty() {
        typed.clear();
        news::receive(game, paths.iter().map(|path| library.read_as_dropped(path)));
        return Ok(Some(Saving::Done));
    }
    match Preview::open(String::new(), typed.clone().into()) {
        Ok(preview) => save_list::look_over(game, preview, None),
        Err(mistake) => {
            game.voice.notify(Notice::CannotReadTyped { cause: mistake.to_string() });
            Ok(None)
        }
    }
}

fn open_dropped(game: &mut Game) -> Flow<Option<Saving>> {
    join::dropped(game)?;
    let file = game.library.inbox.take();
    file.map_or(Ok(Some(Saving::Done)), |file| save_list::open(game, file, None))
}
