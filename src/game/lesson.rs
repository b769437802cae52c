//! The words of a practice, and where they came from.

use std::rc::Rc;

use super::menus::ListTitle;
use crate::rules::entry::Entry;
use crate::rules::record::MISSED_WORDS;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::Wanted;
use crate::store::own_lists::name_for;

pub enum Lesson {
    List(Wanted),
    Missed(Vec<Entry>),
    /// A new list that could not be saved.
    Unsaved(Rc<WordList>),
    /// Several lists together. Each has its name in the history.
    Revision {
        words: Rc<WordList>,
        lists: Vec<(String, Rc<WordList>)>,
    },
}

impl Lesson {
    pub fn revision(lists: &[Wanted], library: &Library) -> Self {
        let load = |list| Some((library.name_in_history(list), library.list(list)?));
        let lists = Vec::from_iter(lists.iter().filter_map(load));
        let entries = Vec::from_iter(lists.iter().flat_map(|(_, list)| list.entries()));
        Self::Revision { words: Rc::new(entries.iter().collect()), lists }
    }

    pub fn words(&self, library: &Library) -> Rc<WordList> {
        match self {
            Self::List(wanted) => library.list(wanted).unwrap_or_default(),
            Self::Missed(entries) => Rc::new(entries.iter().collect()),
            Self::Unsaved(words) | Self::Revision { words, .. } => words.clone(),
        }
    }

    /// Its name in the history. A revision's only tells it from other revisions.
    pub fn name(&self, library: &Library) -> String {
        match self {
            Self::List(list) => library.name_in_history(list),
            Self::Missed(_) => MISSED_WORDS.to_owned(),
            Self::Unsaved(list) => name_for(list.title.as_deref().unwrap_or_default()).stem,
            Self::Revision { lists, .. } => lists.iter().flat_map(|it| ["/", &it.0]).collect(),
        }
    }

    pub fn title(&self, library: &Library) -> ListTitle {
        match self {
            Self::List(list) => ListTitle::Given(library.find(list).title()),
            Self::Missed(_) => ListTitle::MissedWords,
            Self::Unsaved(list) => ListTitle::Given(list.title.clone().unwrap_or_default()),
            Self::Revision { lists, .. } => ListTitle::Revision(lists.len()),
        }
    }

    /// A word that was dealt, with the settings of the list that it came from, and the name that its
    /// round goes under in the history.
    pub fn source_of(&self, dealt: Entry, library: &Library) -> (String, Entry) {
        let source = match self {
            Self::Missed(entries) => {
                let entry = entries.iter().find(|it| it.text == dealt.text);
                entry.map(|entry| (self.name(library), entry.clone()))
            }
            Self::Revision { lists, .. } => lists
                .iter()
                .find_map(|(name, list)| Some((name.clone(), list.entry(list.find(&dealt.text)?)))),
            Self::List(_) | Self::Unsaved(_) => None,
        };
        source.unwrap_or_else(|| (self.name(library), dealt))
    }
}
