//! Writes a list as a clean WRD file.

use super::items::{Item, collapse_spaces};
use super::sink::ItemSink;
use super::{EXACT, Settings, read, text_of};
use crate::formats::notes::Notes;

/// One entry a line, with its clue after a bar. If that would be misread, as the entry `Dear Sir:`
/// would be for a heading, the file says `@exact` and has tabs.
pub fn write(settings: &Settings, entries: &[(&str, &str)]) -> Vec<u8> {
    let entries: Vec<_> = entries
        .iter()
        .map(|&(entry, clue)| Item::new(0, entry, collapse_spaces(clue.into())))
        .collect();
    let file = |last_directive: Option<&str>, mark: &str| {
        let directives = settings.lines().chain(last_directive.map(String::from));
        let line = |Item { entry, clue, .. }: &Item| {
            if clue.is_empty() { entry.to_string() } else { format!("{entry}{mark}{clue}") }
        };
        directives
            .chain(entries.iter().map(line))
            .map(|line| line + "\r\n")
            .collect::<String>()
            .into_bytes()
    };
    let usual = file(None, " | ");
    if reads_as(&usual, &entries) { usual } else { file(Some(EXACT), "\t") }
}

fn reads_as(file: &[u8], entries: &[Item]) -> bool {
    let (mut notes, mut items) = (Notes::default(), Vec::new());
    let Ok(text) = text_of(file, &mut notes) else { return false };
    let mut keep =
        |item: &Item, _: &mut Notes| items.push(Item { line: 0, ..item.clone().into_owned() });
    read("", &text, &mut ItemSink::new(&mut notes, &mut keep));
    items == entries
}
