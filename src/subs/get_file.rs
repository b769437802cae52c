//! `GetFile`

use std::rc::Rc;

use crate::rules::deck::Deck;
use crate::rules::entry::Entry;
use crate::rules::scores::Plays;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::Wanted;

/// Deals a random entry of a list, and returns it with the list. None if the list is unusable.
pub fn get_file(
    library: &Library,
    wanted: &Wanted,
    deck: &mut Deck,
    plays: &Plays,
    length: Option<usize>,
) -> Option<(Entry, Rc<WordList>)> {
    let list = library.list(wanted)?;
    Some((deck.deal(&list, plays, length), list))
}
