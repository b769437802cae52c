//! How text sits in the cells of a terminal, and how to keep it from acting as a command.

use unicode_width::UnicodeWidthChar;

/// A cell holds a character and this many loose accents. Hindi needs three.
pub const MOST_ACCENTS: usize = 3;

/// Whether a terminal would obey `c` instead of showing it.
#[inline]
pub fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `c`, or a question mark in place of a command.
pub fn harmless(c: char) -> char {
    if is_command(c) { '?' } else { c }
}

pub fn printable(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// The cells that `c` takes: 0 for an accent on the character before it, else 1 or 2.
#[inline]
pub fn cells(c: char) -> usize {
    match c {
        // Too common to look up.
        ..='~' | 'À'..='ſ' | 'Ά'..='ѿ' | '─'..='▟' => 1,
        _ => look_up_cells(c),
    }
}

#[cold]
fn look_up_cells(c: char) -> usize {
    harmless(c).width().map_or(1, |width| width.min(2))
}

pub fn width(text: &str) -> usize {
    text.chars().map(cells).sum()
}

/// Each character of `text` together with the accents that follow it.
pub fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut chars = text.char_indices();
        chars.next()?;
        let end = chars.find(|&(_, c)| cells(c) > 0).map_or(text.len(), |(at, _)| at);
        let (cluster, rest) = text.split_at(end);
        text = rest;
        Some(cluster)
    })
}

/// The longest start of `text` that fits in `room` cells.
pub fn start_of(text: &str, room: usize) -> &str {
    let (mut used, mut accents) = (0, 0);
    let end = text.find(|c| {
        accents = if cells(c) == 0 { accents + 1 } else { 0 };
        // Accents beyond what a cell holds take room too, or an endless string of them would never be cut.
        used += cells(c) + usize::from(accents > MOST_ACCENTS);
        used > room
    });
    &text[..end.unwrap_or(text.len())]
}

/// The longest end of `text` that fits in `room` cells.
pub fn end_of(text: &str, room: usize) -> &str {
    let mut used = 0;
    let fitting = text.char_indices().rev().take_while(|&(_, c)| {
        used += cells(c).max(1);
        used <= room
    });
    &text[fitting.last().map_or(text.len(), |(at, _)| at)..]
}

/// With one space between words, and none at either end.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text`, ending in dots if it had to be cut to `room` cells.
pub fn shorten(text: &str, room: usize) -> String {
    if start_of(text, room) == text {
        text.to_owned()
    } else {
        format!("{}...", start_of(text, room.saturating_sub(3)))
    }
}

/// Breaks `text` at spaces into at most `rows` lines of `room` cells. The last may end in dots.
pub fn wrap(mut text: &str, room: usize, rows: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while lines.len() + 1 < rows && start_of(text, room) != text {
        let line = match start_of(text, room + 1).rsplit_once(' ') {
            Some((words, _)) => words,
            None => start_of(text, room),
        };
        lines.push(line.to_owned());
        text = text[line.len()..].trim_start();
    }
    lines.push(shorten(text, room));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_become_question_marks() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202E}é"), "a?[2J??é");
    }

    #[test]
    fn wrapping_breaks_at_spaces_then_inside_words_then_gives_up() {
        assert_eq!(wrap("one two three", 7, 3), ["one two", "three"]);
        assert_eq!(wrap("/a/long/path", 7, 3), ["/a/long", "/path"]);
        assert_eq!(wrap("one two three four", 7, 2), ["one two", "thre..."]);
        assert_eq!(wrap("日本語です", 7, 2), ["日本語", "です"]);
    }

    #[test]
    fn a_heap_of_accents_is_cut_like_any_long_text() {
        assert_eq!(shorten("о\u{301}о\u{301}", 2), "о\u{301}о\u{301}");
        assert_eq!(shorten(&format!("a{}", "\u{301}".repeat(9999)), 6).chars().count(), 9);
    }

    #[test]
    fn an_accent_stays_with_its_letter() {
        assert_eq!(clusters("ко\u{301}т").collect::<Vec<_>>(), ["к", "о\u{301}", "т"]);
    }
}
