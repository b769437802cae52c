//! Writes a list as a clean WRD file.

use super::blocks::EXACT;
use super::{Settings, look_over};

/// One entry a line, with its clue after a bar. Where a guess would read that in another way, the
/// file says `@exact`, and has tabs.
pub fn write(settings: &Settings, entries: &[(&str, &str)]) -> Vec<u8> {
    let file = |last_directive: Option<&str>, mark: &str| {
        let directives = settings.lines().chain(last_directive.map(String::from));
        let line = |&(entry, clue): &(&str, &str)| {
            if clue.is_empty() { entry.to_owned() } else { format!("{entry}{mark}{clue}") }
        };
        directives
            .chain(entries.iter().map(line))
            .map(|line| line + "\r\n")
            .collect::<String>()
            .into_bytes()
    };
    let usual = file(None, " | ");
    let reads_back = look_over("list.wrd", &usual, None).is_ok_and(|reading| {
        let read = reading
            .items
            .iter()
            .map(|item| item.left_out.is_none().then_some((&*item.entry, &*item.clue)));
        read.eq(entries.iter().copied().map(Some))
    });
    if reads_back { usual } else { file(Some(EXACT), "\t") }
}
