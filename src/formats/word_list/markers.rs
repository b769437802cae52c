//! Takes numbers and bullets off the front of entries.

use super::lines::{Marker, TextLine, sample};
use crate::formats::notes::{Finding, Notes};

pub const BULLETS: &str = "•◦▪▫‣●○■□☐☑✓✔➢➤►→·⁃\u{F0A7}\u{F0B7}";
/// These are bullets before a space, and may belong to the entry otherwise.
const DASHES: &str = "-*–—";

#[derive(Clone, Copy)]
struct Prefix<'a> {
    /// The marker's number, such as 3 for `3.` or `c)`. None for a bullet.
    count: Option<u32>,
    /// False for `7 wonders`, `A. Milne` and `-ing`, which have a marker only if other lines do.
    is_certain: bool,
    rest: &'a str,
}

/// Takes the markers off `lines`. If that needs a guess, the first line to lose one gets a note.
pub fn strip(lines: &mut Vec<TextLine>, notes: &mut Notes) {
    let found: Vec<_> =
        sample(lines).iter().filter_map(|line| find(line.text.trim_start())).collect();
    let counts: Vec<_> = found.iter().filter_map(|found| found.count).collect();
    let counting = counts.windows(2).filter(|pair| pair[1] == pair[0] + 1).count();
    let is_most = |marked: usize| marked > 1 && 2 * marked >= sample(lines).len();
    let is_numbered = is_most(counts.len()) && 2 * counting >= counts.len() - 1;
    let is_bulleted = is_most(found.len() - counts.len());
    let is_lone = found.len() == 1 && lines.len() > 1;
    let has_punctuation = 2 * found.iter().filter(|it| it.is_certain).count() > found.len();

    let (mut last_count, mut is_noted) = (None, false);
    lines.retain_mut(|line| {
        line.text = line.text.trim_start();
        let is_trusted = |found: &Prefix| match found.count {
            _ if found.is_certain => true,
            // Among `1.` and `2.`, `3 blind mice` has a marker only if 3 is the next number.
            Some(count) if has_punctuation => {
                is_numbered && last_count.is_some_and(|last: u32| count == last + 1)
            }
            Some(count) => {
                is_numbered
                    && last_count.is_none_or(|last| count <= 1 || count.abs_diff(last + 1) <= 1)
            }
            None => is_bulleted,
        };
        if let Some(found) =
            find(line.text).filter(|it| line.marker != Marker::FromDocument && is_trusted(it))
        {
            if (is_lone || !found.is_certain) && !std::mem::replace(&mut is_noted, true) {
                notes.add(line.number(), Finding::Numbered, line.text);
            }
            last_count = found.count.or(last_count);
            line.text = found.rest;
            line.marker = match found.count {
                None => Marker::Bullet,
                Some(0 | 1) => Marker::First,
                Some(_) => Marker::Later,
            };
        }
        !line.text.is_empty()
    });
}

/// The number of the marker that `text` certainly starts with, and the text after the marker.
pub fn marker_number(text: &str) -> Option<(u32, &str)> {
    find(text).filter(|found| found.is_certain).and_then(|found| Some((found.count?, found.rest)))
}

/// `text` without its marker, if it certainly has one.
pub fn without_marker(text: &str) -> Option<&str> {
    find(text).filter(|found| found.is_certain).map(|found| found.rest)
}

fn find(text: &str) -> Option<Prefix<'_>> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let is_spaced = |rest: &str| rest.is_empty() || rest.starts_with([' ', '\t']);
    let found =
        |count, is_certain, rest| Some(Prefix { count, is_certain, rest: str::trim_start(rest) });
    match first {
        '0'..='9' => number(text),
        '(' => find(after.trim_start_matches('('))
            .filter(|it| it.count.is_some() && text[..text.len() - it.rest.len()].contains(')')),
        'a'..='z' | 'A'..='Z' => {
            let count = Some(u32::from(first.to_ascii_lowercase()) - u32::from('a') + 1);
            match after.as_bytes() {
                [b')', ..] => found(count, true, &after[1..]),
                // Initials, as in A. A. Milne.
                [b'.', b' ', b'A'..=b'Z', b'.', ..] => None,
                [b'.', b' ' | b'\t', ..] => found(count, false, &after[1..]),
                // Word's hollow bullet.
                [b'\t', ..] if first == 'o' => found(None, false, after),
                _ if "ivx".contains(first) => {
                    found(count, true, after.trim_start_matches(['i', 'v', 'x']).strip_prefix(')')?)
                }
                _ => None,
            }
        }
        _ if BULLETS.contains(first) => found(None, true, after),
        _ if DASHES.contains(first) && !after.starts_with(first) => {
            found(None, is_spaced(after), after)
        }
        _ => None,
    }
}

fn number(text: &str) -> Option<Prefix<'_>> {
    let (digits, after) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let count = Some(digits.parse().ok().filter(|&count| count < u32::MAX)?);
    let (is_certain, rest) = match after.strip_prefix(['.', ')']) {
        // 3.14 and 1984. are entries, however poor.
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => return None,
        Some("") if digits.len() > 2 => return None,
        Some(rest) => (true, rest.strip_prefix([')', '-']).unwrap_or(rest)),
        None => {
            let rest = after.trim_start_matches([' ', '\t', '-', '–', ':', '|']);
            if rest.len() == after.len() || rest.is_empty() {
                return None;
            }
            (after.starts_with('\t') && digits.len() < 4, rest)
        }
    };
    Some(Prefix { count, is_certain, rest: rest.trim_start() })
}
