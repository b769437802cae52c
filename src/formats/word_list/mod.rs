//! Reads a word list as the person who saved it meant it, in three steps: from bytes to a document,
//! from that to items, and from those to a `WordList`. Each guess leaves a note.

mod allowance;
mod blocks;
mod delimited;
mod items;
mod lines;
mod marks;
mod prose;
mod separator;
mod settings;
mod table;
mod write;

use super::document::{self, Contents};
use super::notes::{Finding, Mistake, Notes};
use super::text;
use crate::rules::entry::{self, Flaw};
use crate::rules::word_list::{Draft, WordList};
use allowance::Allowance;
use items::Gatherer;
pub use items::{Columns, Item, Use};
pub use settings::Settings;
pub use write::write;

/// All that a file holds, for a person to look over.
pub struct Reading {
    /// In the order of the file.
    pub items: Vec<Item<'static>>,
    pub settings: Settings,
    /// Those of the first table, if there is one.
    pub columns: Option<Columns>,
}

pub fn read(file_name: &str, bytes: &[u8], notes: &mut Notes) -> Result<WordList, Mistake> {
    let (mut draft, mut lines, mut right_to_left) = (Draft::default(), Vec::new(), 0);
    let mut accept = |item: Item, notes: &mut Notes| {
        let flaw = || entry::check(&item.entry).err().map(Finding::Skipped);
        if item.left_out == Some(Finding::Comment) {
            return;
        }
        if let Some(finding) = item.left_out.or_else(flaw) {
            right_to_left += usize::from(finding == Finding::Skipped(Flaw::RightToLeft));
            notes.add(
                item.line,
                finding,
                if item.entry.is_empty() { &item.clue } else { &item.entry },
            );
        } else {
            draft.push(&item.entry, &item.clue);
            lines.push(item.line as u32);
        }
    };
    let (settings, _) = gather(file_name, bytes, None, notes, &mut accept)?;
    let mut list =
        draft.finish(|place, text| notes.add(lines[place] as usize, Finding::Duplicate, text));
    if right_to_left > list.len() {
        return Err(Mistake::new(
            "its words are written right-to-left, which the board can't show; \
            to play the other side, open it in More, Add a list, and swap words and clues",
        ));
    } else if list.len() == 0 {
        let first_note = notes.by_importance().first().map(|note| format!(" ({})", note.brief()));
        return Err(Mistake::new(format!("it has no entry{}", first_note.unwrap_or_default())));
    }
    settings.apply(&mut list);
    Ok(list)
}

/// `chosen` overrules the guess at what a table's columns are for.
pub fn look_over(file_name: &str, bytes: &[u8], chosen: Option<Use>) -> Result<Reading, Mistake> {
    let mut items = Vec::new();
    let mut keep = |item: Item, _: &mut Notes| items.push(item.into_owned());
    let (settings, columns) = gather(file_name, bytes, chosen, &mut Notes::default(), &mut keep)?;
    items.sort_by_key(|item| item.line);
    Ok(Reading { items, settings, columns })
}

fn gather(
    file_name: &str,
    bytes: &[u8],
    chosen: Option<Use>,
    notes: &mut Notes,
    accept: &mut dyn FnMut(Item, &mut Notes),
) -> Result<(Settings, Option<Columns>), Mistake> {
    let file_name = &file_name.to_lowercase();
    let contents = document::open(file_name, bytes, notes)?;
    let allowance = match contents {
        Contents::Text(_) => Allowance::of(bytes),
        Contents::Document(_) => Allowance::OF_DOCUMENT,
    };
    let mut gatherer = Gatherer::new(file_name, chosen, allowance, notes, accept);
    match contents {
        Contents::Text(text) => blocks::read_text(&text::tidy(text), &mut gatherer)?,
        Contents::Document(document) => blocks::read_document(document, &mut gatherer)?,
    }
    Ok((gatherer.settings, gatherer.columns))
}

#[cfg(test)]
mod tests;
