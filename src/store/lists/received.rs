//! Keeps the lists that come from elsewhere: by a link, or in a saved file.

use std::io;
use std::time::Duration;

use super::{Destination, Lists, name_for, with_numbers};
use crate::formats::link;
use crate::formats::notes::Notes;
use crate::import;
use crate::rules::edition::are_one_list;
use crate::rules::word_list::WordList;
use crate::store::names::{Kind, Name, Wanted};

/// Where a list stands among the others. The newest is on the first menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    Newest,
    Oldest,
}

impl Lists<'_> {
    /// A correction takes the place of the list that it corrects, but an earlier link changes
    /// nothing. Gives back the list to play.
    pub fn keep_sent(self, sent: &WordList, bytes: &[u8]) -> io::Result<Name> {
        self.0.refresh();
        let first = name_for(sent.title.as_deref().unwrap_or_default());
        let mut alike = self.namesakes(&first);
        alike.retain(|name| {
            self.0.list(&Wanted::Named(name.clone())).is_some_and(|own| are_one_list(&own, sent))
        });
        let Some(name) = alike.pop() else { return self.keep(&first, bytes, Age::Newest) };
        // An earlier release kept a correction beside the list that it corrected.
        alike.iter().try_for_each(|corrected| self.remove(corrected))?;
        let own = Wanted::Named(name.clone());
        let own_revision =
            self.read_stored(&own).bytes.ok().and_then(|own| link::revision_of(&own));
        let was_here = |file: &Wanted| {
            file.name().stem.starts_with(&first.stem)
                && self.0.list(file).is_some_and(|known| known.says_the_same_as(sent))
        };
        let is_later = match own_revision {
            Some(_) => link::revision_of(bytes) > own_revision,
            None => !was_here(&own) && !self.old().iter().any(was_here),
        };
        if is_later {
            self.save(Destination::Over(&name), bytes)?;
        }
        Ok(name)
    }

    /// The list of this name, or of this name with a number, that says the same as `bytes`.
    pub fn copy_of(self, name: &Name, bytes: &[u8]) -> Option<Name> {
        let list = import::read(&name.to_string(), bytes, &mut Notes::default()).ok();
        self.namesakes(name).into_iter().find(|name| {
            let own = Wanted::Named(name.clone());
            let is_same = list
                .as_ref()
                .zip(self.0.list(&own))
                .is_some_and(|(list, own)| own.says_the_same_as(list));
            is_same || self.read_stored(&own).bytes.is_ok_and(|own| own == bytes)
        })
    }

    /// If another list has its name, it gets a number.
    pub fn keep(self, name: &Name, bytes: &[u8], age: Age) -> io::Result<Name> {
        let catalog = self.0.catalog();
        let name =
            with_numbers(name).find(|name| !catalog.has(name)).expect("the numbers don't end");
        let lists = catalog.first_files().filter(|file| file.name.kind == Kind::List);
        let oldest = lists.filter_map(|file| file.modified()).min().filter(|_| age == Age::Oldest);
        // Some disks keep dates to two seconds.
        let modified = oldest.and_then(|oldest| oldest.checked_sub(Duration::from_secs(2)));
        self.save(Destination::Beside(&name, modified), bytes).map(|saved| saved.name)
    }

    /// PETS, PETS 2 and so on, the oldest first.
    pub(super) fn namesakes(self, first: &Name) -> Vec<Name> {
        let is_namesake = |name: &Name| name == first || super::number_after(first, name).is_some();
        self.by_age().into_iter().map(|file| file.name).filter(is_namesake).collect()
    }
}
