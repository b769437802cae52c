//! Decides which columns hold the words and which their clues: by the header, or else by what they hold.

use super::super::items::Use;
use super::super::lines::{nearly_all, words_in};
use super::contents::{Column, Holds};
use super::header::Name;

/// Fewer columns of single words are words and their meanings.
const NARROWEST_GRID: usize = 3;
/// A single row this long is a list, even with phrases in it.
const LONG_ROW: usize = 6;

/// A table may have several pairs of columns, side by side.
pub fn uses(header: Option<&[&str]>, columns: &[Column], holds_phrases: bool) -> Vec<Use> {
    let heading = |at: usize| header.and_then(|cells| cells.get(at)).copied().unwrap_or_default();
    let names: Vec<_> = (0..columns.len()).map(|at| Name::of(heading(at))).collect();
    let holds: Vec<_> = columns.iter().map(Column::holds).collect();
    let filled: Vec<_> = (0..columns.len()).filter(|&at| holds[at] != Holds::Nothing).collect();
    let those = |is_so: &dyn Fn(usize) -> bool| {
        filled.iter().copied().filter(|&at| is_so(at)).collect::<Vec<_>>()
    };
    let named = |name| those(&|at| names[at] == Some(name));
    let is_bookkeeping = |at: usize| matches!(names[at], Some(Name::Number | Name::Bookkeeping));
    let mut texts = those(&|at| holds[at] == Holds::Text && !is_bookkeeping(at));
    // Topics make poor words, and poor clues where there are better.
    let varied: Vec<_> = texts.iter().copied().filter(|&at| !columns[at].repeats(2)).collect();
    if varied.len() > 1 {
        texts = varied;
    } else if varied.len() == 1 && columns[texts[0]].repeats(4) {
        texts.sort_by_key(|at| !varied.contains(at));
    }

    let (entries, clues, languages) =
        (named(Name::Entry), named(Name::Clue), named(Name::Language));
    let stem = |at: usize| heading(at).trim_end_matches(|c: char| !c.is_alphabetic());
    if entries.len() > 1 && entries.iter().all(|&at| stem(at) == stem(entries[0])) {
        return entries
            .iter()
            .map(|&entry| Use::Pair {
                entry,
                clue: clues.contains(&(entry + 1)).then_some(entry + 1),
            })
            .collect();
    }
    let is_grouped = texts.len() > 1 && texts.iter().all(|&at| names[at] == Some(Name::Group));
    let is_unnamed = entries.len() + clues.len() + languages.len() == 0
        || (entries.len() == 1 && texts.iter().skip(1).all(|&at| heading(at).is_empty()));
    let has_labels = filled.iter().any(|&at| holds[at] != Holds::Numbers && !texts.contains(&at));
    if is_grouped || (is_unnamed && !holds_phrases && is_grid(&texts, columns, &holds, has_labels))
    {
        return vec![Use::EveryCell];
    }

    let by_content = || match texts[..] {
        [first, second, ..] if columns[first].is_sentences() && columns[second].has_at_most(2) => {
            Some(second)
        }
        _ => texts.iter().copied().find(|at| !clues.contains(at)),
    };
    let with_letters =
        || those(&|at| holds[at] != Holds::Numbers && !clues.contains(&at)).first().copied();
    let entry = (entries.first().or(languages.first()).copied())
        .or_else(|| names.iter().position(|&name| name == Some(Name::Entry)))
        .or_else(by_content)
        .or_else(with_letters)
        .unwrap_or_else(|| filled.first().copied().unwrap_or(0));
    let is_all_there_is =
        |&at: &usize| header.is_none() && filled == [entry, at] && columns[at].could_be_clues();
    let others =
        clues.iter().chain(&languages).chain(texts.iter().filter(|&&at| at > entry)).chain(&texts);
    let clue = others
        .copied()
        .find(|&at| at != entry)
        .or_else(|| filled.last().copied().filter(is_all_there_is))
        .or_else(|| {
            names.iter().position(|&name| name == Some(Name::Clue)).filter(|&at| at != entry)
        });
    vec![Use::Pair { entry, clue }]
}

/// Whether every cell is a word to guess.
fn is_grid(texts: &[usize], columns: &[Column], holds: &[Holds], has_labels: bool) -> bool {
    let cells: Vec<_> = texts.iter().flat_map(|&at| &columns[at].0).collect();
    let is_numbered =
        |&at: &usize| columns[at].is_numbered() || (at > 0 && holds[at - 1] == Holds::Numbers);
    let is_one_script = texts.iter().all(|&at| columns[at].script() == columns[texts[0]].script());
    let are_words = if texts.len() >= LONG_ROW && cells.len() < 2 * texts.len() {
        nearly_all(&cells, |cell| words_in(cell) <= 4)
    } else {
        texts.iter().all(|&at| columns[at].has_at_most(1) || columns[at].0.len() < 3)
            && nearly_all(&cells, |cell| words_in(cell) == 1)
    };
    (texts.len() > 1 && texts.iter().all(is_numbered))
        || (texts.len() >= NARROWEST_GRID
            && is_one_script
            && are_words
            && (!has_labels || texts.len() >= LONG_ROW))
}
