//! What the readers of tables and prose hand on.

use std::borrow::Cow;

use super::allowance::{Allowance, COST_OF_EACH};
use super::lines::{Kind, Line};
use super::settings::Settings;
use crate::formats::notes::{Finding, Mistake, Notes};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item<'a> {
    pub line: usize,
    pub entry: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    /// Why it is taken for no entry. One that can't be played is found out later.
    pub left_out: Option<Finding>,
}

impl Item<'_> {
    pub fn into_owned(self) -> Item<'static> {
        Item { entry: self.entry.into_owned().into(), clue: self.clue.into_owned().into(), ..self }
    }
}

/// What the columns of a table are for. They are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Pair { entry: usize, clue: Option<usize> },
    EveryCell,
}

pub struct Columns {
    /// The place of each that isn't empty, with its heading or else its first cell.
    pub filled: Vec<(usize, String)>,
    pub used: Use,
}

pub struct Gatherer<'a> {
    /// In small letters.
    pub file_name: &'a str,
    pub chosen: Option<Use>,
    pub settings: Settings,
    pub columns: Option<Columns>,
    pub allowance: Allowance,
    pub notes: &'a mut Notes,
    accept: &'a mut dyn FnMut(Item, &mut Notes),
}

impl<'a> Gatherer<'a> {
    pub fn new(
        file_name: &'a str,
        chosen: Option<Use>,
        allowance: Allowance,
        notes: &'a mut Notes,
        accept: &'a mut dyn FnMut(Item, &mut Notes),
    ) -> Self {
        Self {
            file_name,
            chosen,
            settings: Settings::default(),
            columns: None,
            allowance,
            notes,
            accept,
        }
    }

    /// In MANY.WRD, commas are always punctuation.
    pub fn holds_phrases(&self) -> bool {
        self.file_name.starts_with("many.wrd")
    }

    pub fn entry(&mut self, line: usize, entry: &str, clue: &str) -> Result<(), Mistake> {
        self.item(line, entry, clue, None)
    }

    /// A line that is one plain word, as a million may be. It has been paid for as a line.
    pub fn word(&mut self, line: usize, word: &str) {
        (self.accept)(Item { line, entry: word.into(), ..Item::default() }, self.notes);
    }

    pub fn leave_out(
        &mut self,
        line: usize,
        entry: &str,
        clue: &str,
        why: Finding,
    ) -> Result<(), Mistake> {
        self.item(line, entry, clue, Some(why))
    }

    fn item(
        &mut self,
        line: usize,
        entry: &str,
        clue: &str,
        left_out: Option<Finding>,
    ) -> Result<(), Mistake> {
        // Many entries may share one long clue, and each keeps a copy.
        self.allowance.spend(1 + clue.len() / COST_OF_EACH, line)?;
        (self.accept)(
            Item { line, entry: squeeze(entry), clue: squeeze(clue), left_out },
            self.notes,
        );
        Ok(())
    }

    /// Takes a comment or a directive.
    pub fn aside(&mut self, line: &Line) -> Result<(), Mistake> {
        let text = line.text.trim_start();
        match line.kind() {
            Kind::Directive if self.settings.obey(text) => Ok(()),
            Kind::Directive => self.leave_out(line.number(), text, "", Finding::UnknownDirective),
            _ => self.leave_out(line.number(), text, "", Finding::Comment),
        }
    }
}

/// One space between words.
pub fn squeeze(text: &str) -> Cow<'_, str> {
    if text.as_bytes().windows(2).any(|pair| pair == b"  " || pair[0] == b'\t') {
        let words = text.split([' ', '\t']).filter(|word| !word.is_empty());
        words.flat_map(|word| [" ", word]).skip(1).collect::<String>().into()
    } else {
        text.into()
    }
}
