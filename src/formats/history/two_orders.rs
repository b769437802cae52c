//! Release 1.0 added rows in its own order even under a header that had another. Most such rows
//! make sense in one order only. This settles the rest, such as `EASY,CAT` under `Word,List`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::columns::{Columns, DATE, LIST};
use crate::rules::record::{MISSED_WORDS, Record};

const LISTS_OF_EVERY_GAME: [&str; 4] = ["EASY", "HARD", "MANY", MISSED_WORDS];
const GAMES_DATE: &str = "0000-00-00 00:00:00";
/// A date with no seconds marks a row that is known to follow its header.
pub const MARKED_DATE: &str = "0000-00-00 00:00";
/// A list has many words, but few words are in so many lists.
const WORDS_THAT_MAKE_A_LIST: usize = 3;
const MOST_NOTED: usize = 50_000;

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
        let (headed, as_written) =
            match (columns.record(cells), Columns::first_release_record(cells)) {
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

/// What the rows so far have shown.
pub struct Judge {
    likeness: HashMap<String, Likeness>,
    /// The order of the last row in doubt. The first rows under a header are the spreadsheet's.
    was_as_written: Option<bool>,
}

impl Default for Judge {
    fn default() -> Self {
        let likeness = LISTS_OF_EVERY_GAME.map(|list| (list.to_owned(), Likeness::List)).into();
        Self { likeness, was_as_written: None }
    }
}

impl Judge {
    /// Calls `add` for each round in turn.
    pub fn settle(&mut self, readings: Vec<Reading>, add: &mut impl FnMut(Record)) {
        self.look_over(&readings);
        for reading in readings {
            add(match reading {
                Reading::Sure(record) => record,
                Reading::InDoubt(doubt) => self.decide(*doubt),
            });
            self.was_as_written.get_or_insert(false);
        }
    }

    fn of(&self, text: &str) -> Likeness {
        self.likeness.get(text).copied().unwrap_or(Likeness::Unknown)
    }

    /// With no sign either way, a row is in the order of the last.
    fn decide(&mut self, Doubt { headed, as_written, has_games_date }: Doubt) -> Record {
        let sense = |Record { list, entry, .. }: &Record| {
            let is_known_word = self.of(&entry.text) == Likeness::Word;
            (self.of(list), is_known_word, !entry.text.contains(char::is_lowercase))
        };
        let is_as_written = match self.was_as_written.filter(|_| has_games_date) {
            Some(as_last) if sense(&as_written) == sense(&headed) => as_last,
            Some(_) => sense(&as_written) > sense(&headed),
            None => {
                self.of(&as_written.list) == Likeness::List
                    && self.of(&headed.list) < Likeness::LikelyList
            }
        };
        self.was_as_written = Some(is_as_written);
        let record = if is_as_written { as_written } else { headed };
        self.learn(&record);
        record
    }

    fn learn(&mut self, record: &Record) {
        self.note(&record.list, Likeness::List);
        if self.of(&record.entry.text) != Likeness::List {
            self.note(&record.entry.text, Likeness::Word);
        }
    }

    fn note(&mut self, text: &str, likeness: Likeness) {
        if self.likeness.len() < MOST_NOTED || self.likeness.contains_key(text) {
            self.likeness.insert(text.to_owned(), likeness);
        }
    }

    /// Learns from the rows that are sure, and from the company that each text keeps in the others.
    fn look_over(&mut self, readings: &[Reading]) {
        let mut company = BTreeMap::<&str, BTreeSet<&str>>::new();
        for reading in readings {
            match reading {
                Reading::Sure(record) => self.learn(record),
                Reading::InDoubt(doubt) => {
                    for Record { list, entry, .. } in [&doubt.headed, &doubt.as_written] {
                        company.entry(list).or_default().insert(&entry.text);
                    }
                }
            }
        }
        for (text, others) in company {
            let lists = others.iter().filter(|other| self.of(other) == Likeness::List).count();
            let is_like_week12 =
                text.ends_with(char::is_numeric) && text.chars().take(3).all(char::is_alphabetic);
            let likeness = match others.len() - lists {
                _ if self.of(text) != Likeness::Unknown => continue,
                words if words >= WORDS_THAT_MAKE_A_LIST || is_like_week12 => Likeness::LikelyList,
                _ if lists > 0 => Likeness::Word,
                _ => continue,
            };
            self.note(text, likeness);
        }
    }
}
