//! From the preview to a place in the menus: one list, or a list for each group.

use std::path::Path;
use std::rc::Rc;

use super::add_list::Added;
use super::lists::{ON_FIRST_MENU, is_on_first_menu};
use super::notices::Notice;
use super::practice::Lesson;
use super::preview::Preview;
use super::voice::{Menu, Reviewed, Voice, WayOut};
use crate::basic::host::Flow;
use crate::formats::notes::Notes;
use crate::import;
use crate::store::Library;
use crate::store::files::cause;
use crate::store::names::{Kind, Name, Wanted};
use crate::store::own_lists::{Place, Saved};

const ONE_OR_EACH: Menu = Menu {
    speech: ["Your words are in groups.", "How shall I keep them?"],
    items: &["All in one list", "A list for each group"],
    way_out: WayOut::Back,
};
const SAVED: Menu = Menu {
    speech: ["Saved! I know them all by heart.", "Shall we try them?"],
    items: &["Play it now", "Go to the first menu", "Use it in place of one of my lists"],
    way_out: WayOut::Back,
};
const PLACES: Menu = Menu {
    speech: ["Where shall it go?", "I keep whatever it replaces."],
    items: &["In place of Easy word", "In place of Not-so-easy word", "In place of A short phrase"],
    way_out: WayOut::Back,
};
const NOT_SAVED: Menu = Menu {
    speech: ["I can't save it here, but I can", "hold it in my head for one go."],
    items: &["Play it now"],
    way_out: WayOut::Back,
};

/// What came of the preview, if the player didn't go back.
pub enum Outcome {
    Saved {
        name: Name,
        bytes: Vec<u8>,
    },
    /// There is nothing more to ask.
    Done,
    /// It could not be saved, and is to be played all the same.
    ToPlay(Lesson),
}

/// `source` is where the words came from, unless they were typed. Going back from each step leads
/// to the preview.
pub fn look_over(
    voice: &mut dyn Voice,
    library: &Library,
    mut preview: Preview,
    source: Option<(&Wanted, &str)>,
) -> Flow<Option<Outcome>> {
    let stem = source.and_then(|(_, file_name)| Path::new(file_name).file_stem()?.to_str());
    let first_title = preview.settings.title.clone().or(stem.map(String::from)).unwrap_or_default();
    // A list that is only being corrected keeps its name, by which its scores go.
    let corrected =
        source.and_then(|(list, _)| if let Wanted::Named(name) = list { Some(name) } else { None });
    let mut saved = 0;
    loop {
        let lists = match voice.review(&mut preview)? {
            Reviewed::Back => return Ok(None),
            Reviewed::SaveGroup(group) => vec![vec![group]],
            Reviewed::Save => match preview.groups_in() {
                groups if groups.len() == 1 => vec![groups],
                groups => match voice.choose(&ONE_OR_EACH)?.item() {
                    Some(0) => vec![groups],
                    Some(_) => groups.into_iter().map(|it| vec![it]).collect(),
                    None => continue,
                },
            },
        };
        let is_whole_file = saved == 0 && lists.len() == 1 && lists[0] == preview.groups_in();
        for groups in lists {
            let mut title = match groups[..] {
                [group] if !is_whole_file => title_of_group(&preview, group, &first_title),
                _ => first_title.clone(),
            };
            if !voice.ask_for_name(&mut title)? {
                break;
            }
            let keeps_name =
                |name: &&Name| is_whole_file && !name.stem.contains('.') && title == first_title;
            let place = corrected.filter(keeps_name).map_or(Place::Titled(&title), Place::Over);
            let bytes = preview.written(&groups, &title);
            let Some(name) = save(voice, library, place, &bytes) else {
                match voice
                    .choose(&NOT_SAVED)?
                    .item()
                    .and(import::read("list.wrd", &bytes, &mut Notes::default()).ok())
                {
                    Some(list) => return Ok(Some(Outcome::ToPlay(Lesson::Unsaved(Rc::new(list))))),
                    None => break,
                }
            };
            preview.mark_saved(&groups);
            saved += 1;
            if preview.groups_in().is_empty() && saved == 1 {
                return Ok(Some(Outcome::Saved { name, bytes }));
            } else if preview.groups_in().is_empty() {
                voice.notify(Notice::ListsSaved(saved));
                return Ok(Some(Outcome::Done));
            }
        }
    }
}

/// "Red Group, Week 1". The file's title keeps next week's Red Group from replacing it.
fn title_of_group(preview: &Preview, group: usize, file_title: &str) -> String {
    let name = &preview.groups()[group].name;
    let is_unique = preview.groups().iter().filter(|it| it.name == *name).count() == 1;
    let name = match name.as_str() {
        "" => format!("Group {}", group + 1),
        _ if is_unique => name.clone(),
        _ => format!("{name} {}", group + 1),
    };
    if file_title.is_empty() { name } else { format!("{name}, {file_title}") }
}

/// Says how it went, and gives back the list's name if it is saved.
fn save(voice: &mut dyn Voice, library: &Library, place: Place, bytes: &[u8]) -> Option<Name> {
    match library.save_list(place, bytes) {
        Ok(Saved { name, has_replaced }) => {
            voice.notify(Notice::ListSaved { name: name.clone(), replaced: has_replaced });
            Some(name)
        }
        Err(error) => {
            voice.notify(Notice::ListNotSaved { cause: cause(&error) });
            None
        }
    }
}

/// What to do with a list that has just been saved.
pub fn offer_to_play(
    voice: &mut dyn Voice,
    library: &Library,
    mut name: Name,
    bytes: &[u8],
) -> Flow<Added> {
    loop {
        let items = &SAVED.items[..if is_on_first_menu(&name.stem) { 2 } else { 3 }];
        match voice.choose(&Menu { items, ..SAVED })?.item() {
            Some(0) => return Ok(Added::ToPlay(Lesson::List(Wanted::Named(name)))),
            Some(2) => {
                if let Some(place) = voice.choose(&PLACES)?.item() {
                    let replaced = Name::new(Kind::List, ON_FIRST_MENU[place].0);
                    name = save(voice, library, Place::Over(&replaced), bytes).unwrap_or(name);
                }
            }
            _ => return Ok(Added::ForLater),
        }
    }
}
