//! Reads a word list as the person who saved it meant it. Each step has a module, and each guess
//! leaves a note.

mod allowance;
mod header;
mod headings;
mod layout;
mod lines;
mod markers;
mod quotes;
mod rows;
mod sheet;

use std::borrow::Cow;

use super::notes::{Finding, Mistake, Notes};
use super::text::{self, Legacy};
use crate::rules::entry;
use crate::rules::letters::Accents;
use crate::rules::word_list::{Draft, WordList};
use allowance::{Allowance, COST_OF_EACH};
use layout::Layout;
use lines::Line;

pub fn read(file_name: &str, bytes: &[u8], notes: &mut Notes) -> Result<WordList, Mistake> {
    let file_name = file_name.to_lowercase();
    let text = lines::tidy(text::read(bytes, Legacy::LikeliestLetters, notes)?);
    let (lines, settings) = lines::read(&text, Allowance::of(bytes), notes)?;
    let mut cells = String::new();
    let mut lines = sheet::flatten(&file_name, lines, &mut cells, notes);
    markers::strip(&mut lines);
    let layout = Layout::of(&file_name, &lines, notes);
    headings::remove(&mut lines, layout, notes);

    let mut list = gather(&lines, layout, Allowance::of(bytes), notes)?;
    if list.len() == 0 {
        let first_note = notes.by_importance().first().map(|note| format!(" ({})", note.brief()));
        return Err(Mistake::new(format!("it has no entry{}", first_note.unwrap_or_default())));
    }
    layout::note_doubts(&lines, layout, &list, notes);
    list.title = settings.title;
    if settings.is_strict {
        list.accents = Accents::strict_for(&text);
    }
    Ok(list)
}

fn gather(
    lines: &[Line],
    layout: Layout,
    mut allowance: Allowance,
    notes: &mut Notes,
) -> Result<WordList, Mistake> {
    let (mut draft, mut line_numbers) = (Draft::default(), Vec::new());
    for line in lines {
        layout.for_each_entry(line, lines.len() == 1, notes, |text, clue, notes| {
            let text = squeeze(text);
            match entry::check(&text) {
                Err(flaw) if text.is_empty() => line.note(Finding::Skipped(flaw), notes),
                Err(flaw) => notes.add(line.number(), Finding::Skipped(flaw), &text),
                Ok(()) => {
                    // Many entries may share one long clue, and each keeps a copy.
                    allowance.spend(1 + clue.len() / COST_OF_EACH, line.number())?;
                    draft.push(&text, &squeeze(clue));
                    line_numbers.push(line.number);
                }
            }
            Ok(())
        })?;
    }
    Ok(draft
        .finish(|place, text| notes.add(line_numbers[place] as usize, Finding::Duplicate, text)))
}

/// One space between words.
fn squeeze(text: &str) -> Cow<'_, str> {
    if text.as_bytes().windows(2).any(|pair| pair == b"  " || pair[0] == b'\t') {
        let words = text.split([' ', '\t']).filter(|word| !word.is_empty());
        words.flat_map(|word| [" ", word]).skip(1).collect::<String>().into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests;
