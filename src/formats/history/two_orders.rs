//! Release 1.0 added rows in its own order even under a header that had another. Most such rows
//! make sense in one order only. This settles the rest, such as `EASY,CAT` under `Word,List`.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::columns::{Columns, DATE, LIST};
use crate::rules::scores::Record;

const LISTS_OF_EVERY_GAME: [&str; 4] = ["EASY", "HARD", "MANY", "(MISSED WORDS)"];
const GAMES_DATE: &str = "0000-00-00 00:00:00";
/// A date with no seconds marks a row that is known to follow its header.
pub const MARKED_DATE: &str = "0000-00-00 00:00";
/// A list has many words, but few words are in so many lists.
const WORDS_THAT_MAKE_A_LIST: usize = 3;

pub enum Reading {
    Sure(Record),
    InDoubt(Box<Doubt>),
}

pub struct Doubt {
    headed: Record,
    as_written: Record,
    /// Without it, a spreadsheet has saved the row since, and only the plainest sign counts.
    has_games_date: bool,
}

impl Reading {
    pub fn of(cells: &[Cow<str>], columns: &Columns) -> Option<Self> {
        if columns.are_as_written() {
            return columns.record(cells).map(Self::Sure);
        }
        let old = &Columns::AS_WRITTEN;
        let (headed, as_written) = match (columns.record(cells), old.record(cells)) {
            (Some(headed), Some(as_written)) if headed != as_written => (headed, as_written),
            (headed, as_written) => return headed.or(as_written).map(Self::Sure),
        };
        let is_dated = |columns: &Columns, form| has_form(columns.cell(cells, DATE), form);
        let is_listed = |columns: &Columns| !columns.cell(cells, LIST).contains(char::is_lowercase);
        let has_games_date = is_dated(old, GAMES_DATE);
        Some(if is_dated(columns, MARKED_DATE) || !is_listed(old) {
            Self::Sure(headed)
        } else if has_games_date && !(is_dated(columns, GAMES_DATE) && is_listed(columns)) {
            Self::Sure(as_written)
        } else {
            Self::InDoubt(Box::new(Doubt { headed, as_written, has_games_date }))
        })
    }
}

fn has_form(date: &str, form: &str) -> bool {
    date.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(form.bytes())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Word,
    Unknown,
    LikelyList,
    List,
}

/// Calls `add` for each round in turn. With no sign either way, a row is in the order of the last.
pub fn settle(readings: Vec<Reading>, mut add: impl FnMut(Record)) {
    let mut likeness = first_impressions(&readings);
    // The first rows under a new header are the spreadsheet's.
    let mut was_as_written = None;
    for reading in readings {
        let record = match reading {
            Reading::Sure(record) => record,
            Reading::InDoubt(doubt) => {
                let Doubt { headed, as_written, has_games_date } = *doubt;
                let of = |text: &str| likeness.get(text).copied().unwrap_or(Likeness::Unknown);
                let sense = |Record { list, entry, .. }: &Record| {
                    let is_known_word = of(&entry.text) == Likeness::Word;
                    (of(list), is_known_word, !entry.text.contains(char::is_lowercase))
                };
                let is_as_written = match was_as_written.filter(|_| has_games_date) {
                    Some(as_last) if sense(&as_written) == sense(&headed) => as_last,
                    Some(_) => sense(&as_written) > sense(&headed),
                    None => {
                        of(&as_written.list) == Likeness::List
                            && of(&headed.list) < Likeness::LikelyList
                    }
                };
                was_as_written = Some(is_as_written);
                let record = if is_as_written { as_written } else { headed };
                learn(&mut likeness, &record);
                record
            }
        };
        was_as_written.get_or_insert(false);
        add(record);
    }
}

fn learn(likeness: &mut HashMap<String, Likeness>, record: &Record) {
    likeness.insert(record.list.clone(), Likeness::List);
    if likeness.get(&record.entry.text) != Some(&Likeness::List) {
        likeness.insert(record.entry.text.clone(), Likeness::Word);
    }
}

/// What the rows that are sure, and the company that each text keeps, say of those in doubt.
fn first_impressions(readings: &[Reading]) -> HashMap<String, Likeness> {
    let mut company = HashMap::<&str, HashSet<&str>>::new();
    let mut likeness = HashMap::from(LISTS_OF_EVERY_GAME.map(|it| (it.to_owned(), Likeness::List)));
    for reading in readings {
        match reading {
            Reading::Sure(record) => learn(&mut likeness, record),
            Reading::InDoubt(doubt) => {
                for Record { list, entry, .. } in [&doubt.headed, &doubt.as_written] {
                    company.entry(list).or_default().insert(&entry.text);
                }
            }
        }
    }
    for (text, others) in company {
        let lists = others.iter().filter(|&&it| likeness.get(it) == Some(&Likeness::List)).count();
        let is_like_week12 =
            text.ends_with(char::is_numeric) && text.chars().take(3).all(char::is_alphabetic);
        likeness.entry(text.to_owned()).or_insert(match others.len() - lists {
            words if words >= WORDS_THAT_MAKE_A_LIST || is_like_week12 => Likeness::LikelyList,
            _ if lists > 0 => Likeness::Word,
            _ => Likeness::Unknown,
        });
    }
    likeness
}
