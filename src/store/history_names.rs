//! The name that a list has in a history, and the way back from that name to the list.

use std::rc::Rc;

use super::names::{Kind, Name, Wanted, file_name};
use super::own_lists::{name_for, with_numbers};
use super::{Library, built_in};
use crate::rules::word_list::WordList;

impl Library {
    /// A list's name without its extension, unless that would be taken for a list of the first
    /// menu: an easy.txt from elsewhere is EASY.TXT.
    pub fn name_in_history(&self, list: &Wanted) -> String {
        let name = list.name();
        let is_in_use = |path| {
            let found = self.find(&Wanted::Named(name.clone()));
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
    /// the name that the teacher's copy has, so that the report has one Week 12.
    fn name_at_sender(&self, list: &Wanted) -> Option<Name> {
        self.browser.as_ref()?;
        let first = name_for(self.list(list)?.title.as_ref()?);
        let number = list.name().stem.strip_prefix(&format!("{} ", first.stem))?.parse::<usize>();
        number.ok().map(|_| first)
    }

    /// None for a list of the first menu, which nobody is meant to finish.
    pub fn own_list_in_history(&self, name: &str) -> Option<Rc<WordList>> {
        let name = Name::new(Kind::List, name);
        let is_own = self.catalog().has(&name) && !built_in::has(&name);
        is_own.then(|| self.list(&Wanted::Named(name)))?
    }

    /// Of the lists that have this name in the history, the one with `word`.
    pub fn list_with_word(&self, name: &str, word: &str) -> Option<Rc<WordList>> {
        let first = Name::new(Kind::List, name);
        let names =
            with_numbers(&first).take_while(|it| self.catalog().has(it) || built_in::has(it));
        let lists = names.map(Wanted::Named).filter(|list| self.name_in_history(list) == name);
        lists.filter_map(|list| self.list(&list)).find(|list| list.find(word).is_some())
    }

    pub fn title_in_history(&self, name: &str) -> String {
        let list = Wanted::named(Kind::List, name);
        if self.catalog().has(&list.name()) { self.find(&list).title() } else { name.to_owned() }
    }
}
