//! Tells the rows that hold no words: the header, titles, and the headings of sections.

use super::names::{Name, name_two_columns};
use super::{cell, filled};
use crate::formats::notes::{Doubt, Finding};
use crate::formats::word_list::lines::{is_label, is_single_word, most, nearly_all};
use crate::import::document::{FirstRow, Row};
use crate::import::prose::shape::{has_number, is_sentence, is_too_long, labelled, starts_large};

/// A header is looked for among this many rows, since a title and the like may stand above it.
const DEPTH: usize = 12;

#[derive(Clone, Copy)]
pub struct Header {
    /// Its place among the rows.
    pub at: usize,
    pub doubt: Option<Doubt>,
}

fn width(row: &Row) -> usize {
    filled(row).count()
}

fn is_capitalised(row: &Row) -> bool {
    !filled(row).any(|cell| cell.starts_with(char::is_lowercase))
}

/// Such as `Word, Clue` or `English, Deutsch`.
pub fn is_named(row: &Row) -> bool {
    width(row) > 1 && name_two_columns(filled(row).take(DEPTH))
}

/// `rows` are the top of a table.
pub fn find(rows: &[Row], first_row: FirstRow) -> Option<Header> {
    match first_row {
        FirstRow::Header if width(&rows[0]) > 1 => return Some(Header { at: 0, doubt: None }),
        FirstRow::WordAndClue => return None,
        _ => {}
    }
    let top = &rows[..rows.len().min(DEPTH)];
    // "word" and "clue" can be entries too, so such a row counts only if no words stand above it.
    let is_under_words = |at: usize| {
        top[..at].iter().any(|it| {
            width(it) >= width(&top[at])
                && (!is_capitalised(it) || !is_capitalised(&top[at]) || at > 3)
        })
    };
    let named = (0..top.len()).find(|&at| is_named(&top[at]) && !is_under_words(at));
    let at = named.or_else(|| top.iter().position(|row| width(row) > 1 || !is_capitalised(row)))?;
    let (row, below) = (&rows[at], &rows[at + 1..]);

    let cells_under = |column| {
        below.iter().map(move |it| cell(it, column)).filter(|it| !it.is_empty()).collect::<Vec<_>>()
    };
    let headed = || {
        (0..row.cells.len())
            .filter(|&it| cell(row, it).contains(char::is_alphabetic))
            .map(cells_under)
    };
    let is_lowercase =
        |cells: &Vec<&str>| nearly_all(cells, |it| it.starts_with(char::is_lowercase));
    let has_letters = |cells: &Vec<&str>| most(cells, |it| it.contains(char::is_alphabetic));
    let has_name = filled(row).any(|it| Name::of(it).is_some());
    let is_bold = row.stands_out && !most(below, |it| it.stands_out);
    let heads_numbers = below.len() > 1 && headed().any(|it| !it.is_empty() && !has_letters(&it));
    let heads_blanks =
        is_capitalised(row) && headed().filter(Vec::is_empty).count() > 1 && below.len() > 1;
    let heads_groups = filled(row).all(|it| it.starts_with(char::is_uppercase) && has_number(it))
        && !headed().any(|it| most(&it, |it| has_number(it)));
    let heads_small_letters = is_capitalised(row)
        && match has_name {
            true => headed().any(|it| is_lowercase(&it)),
            false => {
                below.len() > 1
                    && headed().any(|it| is_lowercase(&it))
                    && headed().all(|it| {
                        !most(&it, |it| it.starts_with(char::is_uppercase))
                            || !nearly_all(&it, |it| is_single_word(it))
                    })
            }
        };
    // A list of languages may well start with `English, Englisch`.
    let names_words = filled(row).any(|it| matches!(Name::of(it), Some(Name::Entry | Name::Clue)));
    let is_sure = match named {
        Some(_) => names_words || is_bold || heads_small_letters,
        None if below.is_empty() || width(row) < 2 => return None,
        None if is_bold || heads_blanks || heads_groups => true,
        None if !filled(row)
            .all(|it| it.contains(char::is_alphabetic) || it.chars().count() == 1) =>
        {
            return None;
        }
        None if heads_numbers || heads_small_letters => has_name,
        None => return None,
    };
    Some(Header { at, doubt: (!is_sure).then_some(Doubt::Entry) })
}

/// What a row of one cell is among rows of several, if it is no word, and whether that is in doubt.
pub fn aside(row: &Row, is_set_off: bool) -> Option<(Finding, Option<Doubt>)> {
    let text = filled(row).next().filter(|_| width(row) == 1)?;
    let in_doubt = |is_so: bool| is_so.then_some(Doubt::Entry);
    if is_label(text) {
        Some((Finding::Heading, None))
    } else if !starts_large(text) {
        None
    } else if row.stands_out && !is_too_long(text) {
        Some((Finding::Heading, in_doubt(is_single_word(text))))
    } else if is_sentence(text) || labelled(text).is_some() {
        Some((Finding::NotInList, in_doubt(!is_too_long(text) || labelled(text).is_some())))
    } else {
        (!is_single_word(text) && (is_set_off || has_number(text)))
            .then_some((Finding::Heading, Some(Doubt::Entry)))
    }
}
