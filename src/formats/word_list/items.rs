//! What a reader of lists hands on: each piece of the file, as an entry or as something left out.

use std::borrow::Cow;

use crate::formats::notes::{Doubt, Finding};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item<'a> {
    pub line: usize,
    pub entry: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    /// Why the item is no entry, such as being a heading. Whether it is playable is checked later.
    pub left_out: Option<Finding>,
    pub doubt: Option<Doubt>,
    /// Which sheet, table, column or section of the file it is in, counted from 0.
    pub group: usize,
}

impl<'a> Item<'a> {
    pub fn new(line: usize, entry: impl Into<Cow<'a, str>>, clue: impl Into<Cow<'a, str>>) -> Self {
        Self { line, entry: entry.into(), clue: clue.into(), ..Self::default() }
    }

    pub fn left_out(line: usize, text: impl Into<Cow<'a, str>>, why: Finding) -> Self {
        Self { left_out: Some(why), ..Self::new(line, text, "") }
    }

    pub fn in_doubt(self, doubt: Option<Doubt>) -> Self {
        Self { doubt, ..self }
    }

    /// The item as it would be typed in a list: `entry | clue`.
    pub fn text(&self) -> Cow<'_, str> {
        match (&*self.entry, &*self.clue) {
            (text, "") | ("", text) => text.into(),
            (entry, clue) => format!("{entry} | {clue}").into(),
        }
    }

    pub fn into_owned(self) -> Item<'static> {
        Item { entry: self.entry.into_owned().into(), clue: self.clue.into_owned().into(), ..self }
    }
}

/// Leaves one space between words. A Ctrl-Z becomes a space too, as it would end a saved file.
pub fn collapse_spaces(text: Cow<'_, str>) -> Cow<'_, str> {
    const SPACES: [char; 4] = [' ', '\t', '\n', '\x1A'];
    let is_odd = |pair: &[u8]| pair[0] < b' ' || pair == b"  ";
    if !text.as_bytes().windows(2).any(is_odd) && !text.ends_with(&SPACES[1..]) {
        return text;
    }
    let words = text.split(SPACES).filter(|word| !word.is_empty());
    words.flat_map(|word| [" ", word]).skip(1).collect::<String>().into()
}
