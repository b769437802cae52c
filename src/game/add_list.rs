//! Add a list: from a file or some typed words, through the preview, to a place in the menus.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::lists::{ON_FIRST_MENU, is_on_first_menu};
use super::notices::Notice;
use super::practice::Lesson;
use super::preview::Preview;
use super::save_list::{self, Outcome};
use super::voice::{ListAnswer, Menu, Voice, WayOut};
use super::{dropped, pick};
use crate::basic::host::{Flow, Stop};
use crate::store::Library;
use crate::store::files::cause;
use crate::store::names::{Kind, Wanted};

const HOUSEKEEPING: Menu = Menu {
    speech: ["These are for the lists I have.", "Nothing is ever thrown away."],
    items: &[
        "Open a list again",
        "Remove a list",
        "Get a built-in list back",
        "Open a removed or replaced list",
    ],
    way_out: WayOut::Back,
};

/// How adding a list ended, if the player didn't go back.
pub enum Added {
    ToPlay(Lesson),
    ForLater,
}

/// Starts with the `dropped` files, each in its turn.
pub fn run(voice: &mut dyn Voice, library: &Library, dropped: Vec<PathBuf>) -> Flow<Option<Added>> {
    let (mut waiting, mut outcome) = (VecDeque::from(dropped), None);
    // It outlasts a look at the preview, so that more can be added.
    let mut typed = String::new();
    loop {
        let next = match (waiting.pop_front().or_else(|| voice.take_dropped()), outcome.take()) {
            (Some(file), _) if dropped::take_scenery(voice, library, &file) => {
                Ok(Some(Outcome::Done))
            }
            (Some(file), _) => open(voice, library, &Wanted::Path(Kind::List, file)),
            (None, Some(Outcome::Saved { name, bytes })) => {
                return save_list::offer_to_play(voice, library, name, &bytes).map(Some);
            }
            (None, Some(_)) => return Ok(Some(Added::ForLater)),
            (None, None) => {
                let paths_in = |text: &str| dropped::paths_in(text, |path| library.has_file(path));
                match voice.ask_for_list(&mut typed, &|text| !paths_in(text).is_empty()) {
                    Ok(ListAnswer::Back) => return Ok(None),
                    Ok(ListAnswer::Manage) => manage_lists(voice, library),
                    Ok(ListAnswer::Typed) => {
                        waiting.extend(paths_in(&typed));
                        if waiting.is_empty() {
                            look_over(voice, library, ("That".into(), typed.clone().into()), None)
                        } else {
                            typed.clear();
                            Ok(None)
                        }
                    }
                    Err(stop) => Err(stop),
                }
            }
        };
        match next {
            Ok(Some(Outcome::ToPlay(lesson))) => return Ok(Some(Added::ToPlay(lesson))),
            Err(Stop::Dropped(file)) => waiting.push_back(file),
            next => outcome = next?,
        }
    }
}

fn open(voice: &mut dyn Voice, library: &Library, list: &Wanted) -> Flow<Option<Outcome>> {
    match library.open_list(list) {
        Ok(file) => look_over(voice, library, file, Some(list)),
        Err(error) => {
            let file_name = if let Wanted::Path(_, path) = list {
                path.display().to_string()
            } else {
                list.name().to_string()
            };
            voice.notify(Notice::CannotOpen { file_name, cause: cause(&error) });
            Ok(None)
        }
    }
}

fn look_over(
    voice: &mut dyn Voice,
    library: &Library,
    (file_name, bytes): (String, Vec<u8>),
    source: Option<&Wanted>,
) -> Flow<Option<Outcome>> {
    match Preview::open(file_name.clone(), bytes) {
        Ok(preview) => {
            save_list::look_over(voice, library, preview, source.map(|it| (it, &*file_name)))
        }
        Err(mistake) => {
            voice.notify(Notice::CannotOpen { file_name, cause: mistake.to_string() });
            Ok(None)
        }
    }
}

fn manage_lists(voice: &mut dyn Voice, library: &Library) -> Flow<Option<Outcome>> {
    while let Some(item) = voice.choose(&HOUSEKEEPING)?.item() {
        let (replacements, removable) =
            library.removable_lists().into_iter().partition(|it| is_on_first_menu(&it.name().stem));
        let on_first_menu = ON_FIRST_MENU.iter().map(|(stem, _)| Wanted::named(Kind::List, stem));
        let (question, lists): (_, Vec<_>) = match item {
            0 => (
                "Which list shall I open?",
                library.own_lists().into_iter().chain(on_first_menu).collect(),
            ),
            1 => ("Which list shall I put away?", removable),
            2 => ("Which shall make way for mine?", replacements),
            _ => ("Which old list shall I open?", library.old_lists()),
        };
        if lists.is_empty() {
            voice.notify(Notice::NoSuchList);
        } else if let Some(list) = pick::among(voice, library, [question, ""], &lists)? {
            if matches!(item, 1 | 2) {
                voice.notify(match library.remove_list(&list.name()) {
                    Ok(()) => Notice::ListRemoved(list.name()),
                    Err(error) => Notice::ListNotRemoved { cause: cause(&error) },
                });
            } else if let Some(outcome) = open(voice, library, &list)? {
                return Ok(Some(outcome));
            }
        }
    }
    Ok(None)
}
