//! More: your own lists, missed words, pictures and scores.

use super::lists;
use super::notices::{self, Notice};
use super::practice::Lesson;
use super::voice::{Lack, Menu, Voice, WayOut};
use crate::basic::host::Flow;
use crate::library::files::cause;
use crate::library::names::{Kind, Name, Wanted};
use crate::library::scorebook::Scorebook;
use crate::library::{Library, built_in};
use crate::rules::entry::Entry;
use crate::rules::scores::{Missed, Scores};
use crate::subs::MOST_ITEMS;

const MENU: Menu = Menu {
    speech: ["There is more to me", "than meets the eye."],
    items: &["Your own lists", "Practise the words you missed", "Choose the picture", "Scores"],
    way_out: WayOut::Back,
};

/// Returns what to practise, or none if the player went back.
pub fn choose(
    voice: &mut dyn Voice,
    library: &Library,
    scorebook: &mut Scorebook,
) -> Flow<Option<Lesson>> {
    while let Some(item) = voice.choose(&MENU)? {
        notices::about_changes(voice, library);
        scorebook.catch_up();
        let mut lesson = None;
        match item {
            0 => lesson = own_list(voice, library)?,
            1 => lesson = missed_words(voice, library, scorebook.scores())?,
            2 => picture(voice, library)?,
            _ => voice.show_scores(&lists::score_table(scorebook, library))?,
        }
        if lesson.is_some() {
            return Ok(lesson);
        }
    }
    Ok(None)
}

fn own_list(voice: &mut dyn Voice, library: &Library) -> Flow<Option<Lesson>> {
    let mut names = library.names_of(Kind::List);
    names.retain(|name| !built_in::has(name));
    if names.is_empty() {
        return voice.explain(Lack::OwnLists).map(|()| None);
    }
    let speech = ["Which list shall we practise?", "Missed words come back at the end."];
    Ok(pick(voice, library, speech, &names)?.map(Lesson::List))
}

fn missed_words(voice: &mut dyn Voice, library: &Library, scores: &Scores) -> Flow<Option<Lesson>> {
    if scores.missed().len() == 0 {
        return voice.explain(Lack::MissedWords).map(|()| None);
    }
    // The history doesn't hold a list's alphabet, or that it shows its clues.
    let under_its_rules = |Missed { list, entry }: &Missed| {
        let list = Name::new(Kind::List, list);
        let list = library.shelf().has(&list).then(|| library.list(&Wanted::Named(list))).flatten();
        match list.filter(|list| list.find(&entry.text).is_some()) {
            Some(list) => Entry { accents: list.accents, clues: list.clues, ..entry.clone() },
            None => entry.clone(),
        }
    };
    Ok(Some(Lesson::Missed(scores.missed().map(under_its_rules).collect())))
}

fn picture(voice: &mut dyn Voice, library: &Library) -> Flow<()> {
    let speech = ["Who shall stand here?", "Any .ART file of yours can, too."];
    if let Some(picture) = pick(voice, library, speech, &library.names_of(Kind::Drawing))?
        && let Err(error) = library.choose_picture(&picture.name())
    {
        voice.notify(Notice::PictureNotKept { cause: cause(&error) });
    }
    Ok(())
}

/// A menu of files by their titles, in pages if need be. An unusable one says why, and asks again.
fn pick(
    voice: &mut dyn Voice,
    library: &Library,
    speech: [&str; 2],
    names: &[Name],
) -> Flow<Option<Wanted>> {
    let pages: Vec<_> = names.chunks(MOST_ITEMS - usize::from(names.len() > MOST_ITEMS)).collect();
    let mut page = 0;
    loop {
        let files: Vec<_> = pages[page].iter().cloned().map(Wanted::Named).collect();
        let mut items: Vec<_> = files.iter().map(|file| library.find(file).title()).collect();
        if pages.len() > 1 {
            items.push(format!("Next page (this is {} of {})", page + 1, pages.len()));
        }
        let items = &items.iter().map(String::as_str).collect::<Vec<_>>();
        let Some(place) = voice.choose(&Menu { speech, items, way_out: WayOut::Back })? else {
            return Ok(None);
        };
        match files.get(place) {
            None => page = (page + 1) % pages.len(),
            Some(file) => {
                notices::about(voice, library, file);
                if library.find(file).loaded().is_some() {
                    return Ok(Some(file.clone()));
                }
            }
        }
    }
}
