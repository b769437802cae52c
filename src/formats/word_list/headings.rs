//! Takes out the lines that head a list instead of belonging to it.

use super::header;
use super::layout::{Layout, is_single_word};
use super::lines::{Line, Marker, most};
use super::quotes::is_quoted;
use crate::formats::notes::{Finding, Notes};

const MOST_TITLE_LINES: usize = 3;

pub fn remove(lines: &mut Vec<Line>, layout: Layout, notes: &mut Notes) {
    for find in [labels, openers, title] {
        let headings = find(lines, layout);
        take_out(lines, &headings, notes);
    }
}

/// A line that ends in a colon, has a blank to fill in, or is a rule.
pub fn is_label(entry: &str) -> bool {
    entry.ends_with(':')
        || (entry.as_bytes().contains(&b'_') && entry.contains("___") && !is_quoted(entry))
        || is_rule(entry)
}

fn is_rule(text: &str) -> bool {
    text.len() > 2
        && text.chars().all(|c| matches!(c, '-' | '=' | '_' | '~' | '*' | '─' | '═' | '—' | ' '))
}

fn labels(lines: &[Line], layout: Layout) -> Vec<usize> {
    let is_heading = |&at: &usize| {
        let (entry, clue) = layout.split(lines[at].text);
        let is_underlined =
            lines.get(at + 1).is_some_and(|next| next.blanks_above == 0 && is_rule(next.text));
        is_label(entry)
            || (is_underlined
                && lines[at].marker == Marker::None
                && !is_quoted(entry)
                && (at == 0 || clue.is_empty()))
            || (at == 0 && header::names_columns(entry, clue))
    };
    (0..lines.len()).filter(is_heading).collect()
}

/// The few unmarked lines that open a numbered or bulleted list.
fn openers(lines: &[Line], layout: Layout) -> Vec<usize> {
    let entry = |at: usize| layout.split(lines[at].text).0;
    let is_marked = |line: &Line| line.marker != Marker::None;
    let mut headings = Vec::new();
    let mut start = 0;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_marked(line)) {
        let above = std::mem::replace(&mut start, at + 1)..at;
        // One dash in a plain list makes no list, and one forgotten bullet starts no new one.
        let is_list = lines.get(at + 1).is_none_or(is_marked);
        let is_set_off =
            || lines[above.start].blanks_above > 0 || !is_single_word(entry(above.start));
        let opens = above.start == 0
            || line.marker == Marker::First
            || (line.marker == Marker::Bullet && is_set_off());
        if above.len() <= MOST_TITLE_LINES && is_list && opens {
            // With "Bonus:" to head the list, the single words above that are entries.
            let is_entry =
                |at| is_quoted(entry(at)) || (line.is_under_heading && is_single_word(entry(at)));
            headings.extend(above.filter(|&at| !is_entry(at)));
        }
    }
    headings
}

/// Opening lines of several words, set off by a blank line, above single words.
fn title(lines: &[Line], layout: Layout) -> Vec<usize> {
    let count =
        lines.iter().take_while(|line| may_be_title(line, layout)).take(MOST_TITLE_LINES).count();
    let (title, rest) = lines.split_at(count);
    // In a double-spaced list, one blank line sets nothing off.
    let is_set_off = rest.first().is_some_and(|first| {
        first.blanks_above > 0 && !most(&rest[1..], |line| line.blanks_above >= first.blanks_above)
    });
    // Two phrases in a row are entries, unless they talk about the list.
    let is_about_list = |line: &Line| {
        let text = line.text.to_lowercase();
        text.contains(char::is_numeric)
            || ["spelling", "word", "list"].iter().any(|it| text.contains(it))
    };
    let is_title = is_set_off
        && (count == 1 || title.iter().any(is_about_list))
        && are_single_words(rest, layout);
    (0..if is_title { count } else { 0 }).collect()
}

pub fn may_be_title(line: &Line, layout: Layout) -> bool {
    let entry = layout.split(line.text).0;
    line.marker == Marker::None
        && !line.text.contains(['|', '\t'])
        && !is_single_word(entry)
        && !is_quoted(entry)
        && layout.several(line.text).is_none()
}

pub fn are_single_words(lines: &[Line], layout: Layout) -> bool {
    most(lines, |line| {
        is_single_word(layout.split(line.text).0) || layout.several(line.text).is_some()
    })
}

/// `headings` are places in `lines`, in order.
fn take_out(lines: &mut Vec<Line>, headings: &[usize], notes: &mut Notes) {
    for &at in headings {
        let heading = lines[at];
        if !is_rule(heading.text) {
            heading.note(Finding::Heading, notes);
        }
        if let Some(next) = lines.get_mut(at + 1) {
            next.blanks_above = next.blanks_above.max(heading.blanks_above);
            next.is_under_heading = true;
        }
        lines[at].text = "";
    }
    if !headings.is_empty() {
        lines.retain(|line| !line.text.is_empty());
    }
}
