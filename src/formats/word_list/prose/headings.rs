//! Takes out the lines that head a list instead of belonging to it.

use super::super::items::Gatherer;
use super::super::lines::{Line, Marker, is_single_word, most, nearly_all, sample, words_in};
use super::super::table::{Name, is_section};
use super::layout::Layout;
use super::quotes::{is_quoted, unquote};
use super::shapes::{is_about_list, is_courtesy, is_label, is_rule};
use crate::formats::notes::{Finding, Mistake};
use crate::rules::entry::is_plain_word;

const MOST_TITLE_LINES: usize = 3;

pub fn remove(lines: &mut Vec<Line>, layout: &Layout, out: &mut Gatherer) -> Result<(), Mistake> {
    for find in [labels, openers, title] {
        take_out(&find(lines, layout), Finding::Heading, lines, layout, out)?;
    }
    take_out(&strays(lines, layout), Finding::NotInList, lines, layout, out)
}

fn labels(lines: &[Line], layout: &Layout) -> Vec<usize> {
    let is_heading = |&at: &usize| {
        let is_underlined =
            lines.get(at + 1).is_some_and(|next| next.blanks_above == 0 && is_rule(next.text));
        if at > 0 && !is_underlined && is_plain_word(lines[at].text) {
            return false;
        }
        let (entry, clue) = layout.split(lines[at].text);
        is_label(entry)
            || (is_underlined
                && lines[at].marker == Marker::None
                && !is_quoted(entry)
                && (at == 0 || clue.is_empty()))
            || (at == 0
                && Name::of(entry) == Some(Name::Language)
                && Name::of(clue) == Some(Name::Language))
            || (at == 0
                && Name::of(entry) == Some(Name::Entry)
                && Name::of(clue) == Some(Name::Clue))
    };
    (0..lines.len()).filter(is_heading).collect()
}

/// The few unmarked lines that open a numbered or bulleted list.
fn openers(lines: &[Line], layout: &Layout) -> Vec<usize> {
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
fn title(lines: &[Line], layout: &Layout) -> Vec<usize> {
    let count =
        lines.iter().take_while(|line| may_be_title(line, layout)).take(MOST_TITLE_LINES).count();
    let (title, rest) = lines.split_at(count);
    // In a double-spaced list, one blank line sets nothing off.
    let is_set_off = rest.first().is_some_and(|first| {
        first.blanks_above > 0 && !most(&rest[1..], |line| line.blanks_above >= first.blanks_above)
    });
    // Two phrases in a row are entries, unless they talk about the list.
    let is_about_list =
        |line: &Line| line.text.contains(char::is_numeric) || is_about_list(line.text);
    let is_title = is_set_off
        && (count == 1 || title.iter().any(is_about_list))
        && are_single_words(rest, layout);
    (0..if is_title { count } else { 0 }).collect()
}

pub fn may_be_title(line: &Line, layout: &Layout) -> bool {
    let entry = layout.split(line.text).0;
    line.marker == Marker::None
        && !line.text.contains(['|', '\t'])
        && !is_single_word(entry)
        && !is_quoted(entry)
        && layout.several(line).is_none()
}

pub fn are_single_words(lines: &[Line], layout: &Layout) -> bool {
    most(lines, |line| is_single_word(layout.split(line.text).0) || layout.several(line).is_some())
}

/// What a letter or a worksheet says around its words. Each starts as a sentence does.
fn strays(lines: &[Line], layout: &Layout) -> Vec<usize> {
    let marked = sample(lines).iter().filter(|line| line.marker != Marker::None).count();
    let has_clue = |line: &Line| !layout.split(line.text).1.is_empty();
    let is_numbered = marked > 2 && 3 * marked >= sample(lines).len();
    let is_words = lines.len() > 3 && are_single_words(lines, layout);
    let is_glossary =
        nearly_all(lines, has_clue) && most(lines, |it| it.text.starts_with(char::is_lowercase));
    let is_stray = |&at: &usize| {
        let line = &lines[at];
        let text = line.text;
        if line.marker != Marker::None
            || !text.starts_with(char::is_uppercase)
            || text.contains(['|', '\t'])
        {
            return false;
        }
        let is_set_off = at == 0 || (line.blanks_above > 0 && lines[at - 1].blanks_above == 0);
        let is_remark = || {
            is_courtesy(text)
                || is_section(text)
                || (at > 0 && is_about_list(text))
                || (at > 0 && is_set_off && words_in(text) > 3)
        };
        let may_be_title = || may_be_title(line, layout);
        (is_numbered && (may_be_title() || text.ends_with([',', '!', '.'])))
            || (is_words && may_be_title() && !has_clue(line) && is_remark())
            || (is_glossary && is_set_off && !has_clue(line))
    };
    (0..lines.len()).filter(is_stray).collect()
}

/// `places` are in `lines`, in order.
fn take_out(
    places: &[usize],
    why: Finding,
    lines: &mut Vec<Line>,
    layout: &Layout,
    out: &mut Gatherer,
) -> Result<(), Mistake> {
    for &at in places {
        let heading = lines[at];
        if !is_rule(heading.text) {
            let (entry, clue) = layout.split(heading.text);
            out.leave_out(heading.number(), &unquote(entry), clue, why.clone())?;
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
    Ok(())
}
