//! The name that a list has in a history, and the way back from that name to the list.

use std::rc::Rc;

use super::{Lists, QUICK_TO_READ_BYTES, name_for, number_after};
use crate::rules::edition::Version;
use crate::rules::word_list::WordList;
use crate::store::built_in;
use crate::store::found::Source;
use crate::store::names::{Kind, Name, Wanted, file_name};

impl Lists<'_> {
    /// A list's name without its extension, unless that would be taken for a list of the first
    /// menu: an easy.txt from elsewhere is EASY.TXT.
    pub fn name_in_history(self, list: &Wanted) -> String {
        let name = list.name();
        let is_in_use = |path| {
            let found = self.0.find(&Wanted::Named(name.clone()));
            found.path().is_some_and(|in_use| self.is_same_file(in_use, path))
        };
        match list {
            Wanted::Path(_, path) if built_in::has(&name) && !is_in_use(path) => {
                let whole = file_name(path).to_uppercase();
                if whole == name.stem { format!("./{whole}") } else { whole }
            }
            _ => self.name_at_sender(list).unwrap_or(name).stem,
        }
    }

    /// A list that came by a link may have been given a number, as WEEK 12 2. Its rounds go under
    /// the name that the teacher's copy has.
    fn name_at_sender(self, list: &Wanted) -> Option<Name> {
        self.0.browser.as_ref()?;
        let first = name_for(self.0.list(list)?.title.as_ref()?);
        number_after(&first, &list.name()).map(|_| first)
    }

    /// The list as it is now. None for a built-in one, which has no editions.
    pub fn version(self, list: &Wanted) -> Option<Version> {
        let is_built_in = matches!(self.0.find(list).source, Source::BuiltIn(_));
        let words = self.0.list(list).filter(|_| !is_built_in)?;
        Some(Version { name: self.name_in_history(list), words, since: None })
    }

    /// Of all but the very long lists, the oldest first.
    pub fn versions(self) -> Vec<Version> {
        let short = self.by_age().into_iter().filter(|file| file.length() <= QUICK_TO_READ_BYTES);
        short.filter_map(|file| self.version(&Wanted::Named(file.name))).collect()
    }

    /// Of the lists that have this name in the history, the newest with `word`.
    pub fn with_word(self, name: &str, word: &str) -> Option<Rc<WordList>> {
        let first = Name::new(Kind::List, name);
        let names =
            self.namesakes(&first).into_iter().rev().chain(built_in::has(&first).then_some(first));
        let lists = names.map(Wanted::Named).filter(|list| self.name_in_history(list) == name);
        lists.filter_map(|list| self.0.list(&list)).find(|list| list.find(word).is_some())
    }

    pub fn title_in_history(self, name: &str) -> String {
        let list = Wanted::named(Kind::List, name);
        if self.0.catalog().has(&list.name()) {
            self.0.find(&list).title()
        } else {
            name.to_owned()
        }
    }
}
