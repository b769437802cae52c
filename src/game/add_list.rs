//! Add a list: from a file or some typed words, through the preview, to a place in the menus.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::lists::{ON_FIRST_MENU, is_on_first_menu};
use super::notices::Notice;
use super::practice::Lesson;
use super::preview::Preview;
use super::voice::{Menu, Offer, Voice, WayOut};
use super::{dropped, pick};
use crate::basic::host::{Flow, Stop};
use crate::formats::notes::Notes;
use crate::formats::word_list;
use crate::library::Library;
use crate::library::files::cause;
use crate::library::names::{Kind, Name, Wanted};
use crate::library::own_lists::{Place, Saved};

const PLACES: Menu = Menu {
    speech: ["Where shall it go?", "I keep whatever it replaces."],
    items: &[
        "With your own lists",
        "In place of Easy word",
        "In place of Not-so-easy word",
        "In place of A short phrase",
    ],
    way_out: WayOut::Back,
};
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

/// Starts with `dropped`, if there is one.
pub fn run(
    voice: &mut dyn Voice,
    library: &Library,
    mut dropped: Option<PathBuf>,
) -> Flow<Option<Added>> {
    let path_in = |text: &str| dropped::path_in(text, |path| library.has_file(path));
    // It outlasts a look at the preview, so that more can be added.
    let mut typed = String::new();
    loop {
        let added = match dropped.take() {
            Some(file) if dropped::take_scenery(voice, library, &file) => {
                return Ok(Some(Added::ForLater));
            }
            Some(file) => open(voice, library, &Wanted::Path(Kind::List, file)),
            None => match voice.ask_for_list(&mut typed, &|text| path_in(text).is_some()) {
                Ok(Offer::Back) => return Ok(None),
                Ok(Offer::Housekeeping) => keep_house(voice, library),
                Ok(Offer::Typed) => match path_in(&typed) {
                    Some(file) => {
                        typed.clear();
                        Err(Stop::Dropped(file))
                    }
                    None => look_over(voice, library, ("That".into(), typed.clone().into()), None),
                },
                Err(stop) => Err(stop),
            },
        };
        match added {
            Ok(None) => {}
            Err(Stop::Dropped(file)) => dropped = Some(file),
            added => return added,
        }
    }
}

fn open(voice: &mut dyn Voice, library: &Library, list: &Wanted) -> Flow<Option<Added>> {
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

/// Going back from each step leads to the one before it.
fn look_over(
    voice: &mut dyn Voice,
    library: &Library,
    (file_name, bytes): (String, Vec<u8>),
    source: Option<&Wanted>,
) -> Flow<Option<Added>> {
    let mut preview = match Preview::open(file_name.clone(), bytes) {
        Ok(preview) => preview,
        Err(mistake) => {
            voice.notify(Notice::CannotOpen { file_name, cause: mistake.to_string() });
            return Ok(None);
        }
    };
    let stem = source.and_then(|_| Path::new(&file_name).file_stem()?.to_str());
    let mut title = preview.settings.title.clone().or(stem.map(String::from)).unwrap_or_default();
    let first_title = title.clone();
    while voice.review(&mut preview)? {
        while voice.ask_for_name(&mut title)? {
            preview.settings.title = Some(title.clone());
            let Some(place) = voice.choose(&PLACES)?.item() else { continue };
            let name = match (place.checked_sub(1), source) {
                (Some(place), _) => Some(Name::new(Kind::List, ON_FIRST_MENU[place].0)),
                // Its scores go by its name.
                (None, Some(own))
                    if title == first_title
                        && library.own_lists().contains(own)
                        && !own.name().stem.contains('.') =>
                {
                    Some(own.name())
                }
                (None, _) => None,
            };
            let place = name.as_ref().map_or(Place::Titled(&title), Place::Over);
            if let Some(added) = save(voice, library, place, &preview.written())? {
                return Ok(Some(added));
            }
        }
    }
    Ok(None)
}

fn save(
    voice: &mut dyn Voice,
    library: &Library,
    place: Place,
    bytes: &[u8],
) -> Flow<Option<Added>> {
    match library.save_list(place, bytes) {
        Ok(Saved { name, has_replaced: replaced }) => {
            voice.notify(Notice::ListSaved { name: name.clone(), replaced });
            let speech = ["Saved! I know them all by heart.", "Shall we try them?"];
            let menu = Menu {
                speech,
                items: &["Play it now", "Go to the first menu"],
                way_out: WayOut::Back,
            };
            let wants_to_play = voice.choose(&menu)?.item() == Some(0);
            Ok(Some(if wants_to_play {
                Added::ToPlay(Lesson::List(Wanted::Named(name)))
            } else {
                Added::ForLater
            }))
        }
        Err(error) => {
            voice.notify(Notice::ListNotSaved { cause: cause(&error) });
            let speech = ["I can't save it here, but I can", "hold it in my head for one go."];
            let chosen =
                voice.choose(&Menu { speech, items: &["Play it now"], way_out: WayOut::Back })?;
            let list =
                chosen.item().and_then(|_| word_list::read("", bytes, &mut Notes::default()).ok());
            Ok(list.map(|list| Added::ToPlay(Lesson::Unsaved(Rc::new(list)))))
        }
    }
}

fn keep_house(voice: &mut dyn Voice, library: &Library) -> Flow<Option<Added>> {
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
            } else if let Some(added) = open(voice, library, &list)? {
                return Ok(Some(added));
            }
        }
    }
    Ok(None)
}
