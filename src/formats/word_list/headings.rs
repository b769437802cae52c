//! Takes out the lines that head a list instead of belonging to it.

use super::column_names::is_header;
use super::items::Item;
use super::layout::Layout;
use super::lines::{Marker, TextLine, is_about_list, is_divider, is_label, is_single_word, most};
use super::quotes::{is_quoted, unquote};
use super::sink::ItemSink;
use crate::formats::notes::Finding;
use crate::rules::entry::is_plain_word;

pub const MOST_TITLE_LINES: usize = 3;

pub fn remove(lines: &mut Vec<TextLine>, layout: &Layout, out: &mut ItemSink) {
    for find in [labels, list_titles, title] {
        take_out(&find(lines, layout), lines, layout, out);
    }
}

fn labels(lines: &[TextLine], layout: &Layout) -> Vec<usize> {
    let is_heading = |&at: &usize| {
        let is_underlined =
            lines.get(at + 1).is_some_and(|next| next.blanks_above == 0 && is_divider(next.text));
        if at > 0 && !is_underlined && is_plain_word(lines[at].text) {
            return false;
        }
        let (entry, clue) = layout.split(lines[at].text);
        is_label(entry)
            || (at == 0 && is_header(entry, clue))
            || (is_underlined
                && lines[at].marker == Marker::None
                && !is_quoted(entry)
                && (at == 0 || clue.is_empty()))
    };
    (0..lines.len()).filter(is_heading).collect()
}

/// The few unmarked lines that open a numbered or bulleted list.
fn list_titles(lines: &[TextLine], layout: &Layout) -> Vec<usize> {
    let entry = |at: usize| layout.split(lines[at].text).0;
    let is_marked = |line: &TextLine| line.marker != Marker::None;
    let mut headings = Vec::new();
    let mut start = 0;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_marked(line)) {
        let above = std::mem::replace(&mut start, at + 1)..at;
        // One dash doesn't make a bulleted list, and one forgotten bullet doesn't start a new list.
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
fn title(lines: &[TextLine], layout: &Layout) -> Vec<usize> {
    let count =
        lines.iter().take_while(|line| may_be_title(line, layout)).take(MOST_TITLE_LINES).count();
    let (title, rest) = lines.split_at(count);
    // In a double-spaced list, one blank line is no sign of a title.
    let is_set_off = rest.first().is_some_and(|first| {
        first.blanks_above > 0 && !most(&rest[1..], |line| line.blanks_above >= first.blanks_above)
    });
    // Two phrases in a row are entries, unless one is like "Week 12" or "Spelling list".
    let names_list =
        |line: &TextLine| line.text.contains(char::is_numeric) || is_about_list(line.text);
    let is_title = is_set_off
        && (count == 1 || title.iter().any(names_list))
        && are_single_words(rest, layout);
    (0..if is_title { count } else { 0 }).collect()
}

pub fn may_be_title(line: &TextLine, layout: &Layout) -> bool {
    let entry = layout.split(line.text).0;
    line.marker == Marker::None
        && !line.text.contains(['|', '\t'])
        && !is_single_word(entry)
        && !is_quoted(entry)
        && layout.several(line).is_none()
}

pub fn are_single_words(lines: &[TextLine], layout: &Layout) -> bool {
    most(lines, |line| is_single_word(layout.split(line.text).0) || layout.several(line).is_some())
}

/// `places` are indexes into `lines`, in rising order.
fn take_out(places: &[usize], lines: &mut Vec<TextLine>, layout: &Layout, out: &mut ItemSink) {
    for &at in places {
        let heading = lines[at];
        if !is_divider(heading.text) {
            let (entry, clue) = layout.split(heading.text);
            let left_out = Some(Finding::Heading);
            out.add(Item { left_out, ..Item::new(heading.number(), unquote(entry), clue) });
        }
        if let Some(next) = lines.get_mut(at + 1) {
            next.blanks_above = next.blanks_above.max(heading.blanks_above);
            next.is_under_heading = true;
        }
        lines[at].text = "";
    }
    if !places.is_empty() {
        lines.retain(|line| !line.text.is_empty());
    }
}
