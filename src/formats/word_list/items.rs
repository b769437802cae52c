//! What a reader of lists hands on: each piece of the file, as an entry or as something left out.

use std::borrow::Cow;

use super::lines::{Kind, Line};
use super::settings::Settings;
use crate::formats::notes::{Doubt, Finding, Mistake, Notes};

/// The largest file that is read has fewer real words than this.
const MOST_ITEMS: usize = 4_000_000;
/// Many entries may share one long clue, and each keeps a copy. So many bytes of it count as an item.
const BYTES_FOR_AN_ITEM: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item<'a> {
    pub line: usize,
    pub entry: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    /// Why it is taken for no entry. One that can't be played is found out later.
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

    /// As a person would type it.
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

/// Takes the items and the directives of one file.
pub struct Gatherer<'a> {
    pub settings: Settings,
    pub notes: &'a mut Notes,
    accept: &'a mut dyn FnMut(&Item, &mut Notes),
    items: usize,
}

impl<'a> Gatherer<'a> {
    pub fn new(notes: &'a mut Notes, accept: &'a mut dyn FnMut(&Item, &mut Notes)) -> Self {
        Self { settings: Settings::default(), notes, accept, items: 0 }
    }

    /// A line that is one plain word, as a million may be. It was counted as a line.
    pub fn add_word(&mut self, line: usize, word: &str) {
        (self.accept)(&Item::new(line, word, ""), self.notes);
    }

    pub fn add(&mut self, item: Item) {
        self.items += 1 + item.clue.len() / BYTES_FOR_AN_ITEM;
        if self.items <= MOST_ITEMS {
            let item = Item { entry: squeeze(item.entry), clue: squeeze(item.clue), ..item };
            (self.accept)(&item, self.notes);
        }
    }

    /// Takes a comment or a directive.
    pub fn aside(&mut self, line: &Line) {
        let text = line.text.trim_start();
        let why = match line.kind() {
            Kind::Directive if self.settings.obey(text) => return,
            Kind::Directive => Finding::UnknownDirective,
            _ => Finding::Comment,
        };
        self.add(Item::left_out(line.number(), text, why));
    }

    /// All of `lines`, or none if they are too many.
    pub fn counted<'t>(&mut self, lines: impl Iterator<Item = Line<'t>>) -> Vec<Line<'t>> {
        let mut lines: Vec<_> = lines.take(MOST_ITEMS + 1).collect();
        if lines.len() > MOST_ITEMS {
            self.items += std::mem::take(&mut lines).len();
        }
        lines
    }

    /// Takes the comments and directives, and gives back the other lines.
    pub fn content_of<'t>(&mut self, lines: impl Iterator<Item = Line<'t>>) -> Vec<Line<'t>> {
        let mut lines = self.counted(lines);
        lines
            .extract_if(.., |line| line.kind() != Kind::Content)
            .for_each(|line| self.aside(&line));
        lines
    }

    pub fn finish(self) -> Result<Settings, Mistake> {
        let too_large = || Mistake::new(format!("it is too large, over {MOST_ITEMS} entries"));
        (self.items <= MOST_ITEMS).then_some(self.settings).ok_or_else(too_large)
    }
}

/// One space between words. A Ctrl-Z is a space too, as it would end a saved file.
pub fn squeeze(text: Cow<'_, str>) -> Cow<'_, str> {
    const SPACES: [char; 4] = [' ', '\t', '\n', '\x1A'];
    let is_odd = |pair: &[u8]| pair[0] < b' ' || pair == b"  ";
    if !text.as_bytes().windows(2).any(is_odd) && !text.ends_with(&SPACES[1..]) {
        return text;
    }
    let words = text.split(SPACES).filter(|word| !word.is_empty());
    words.flat_map(|word| [" ", word]).skip(1).collect::<String>().into()
}
