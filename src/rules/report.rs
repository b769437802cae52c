//! What a teacher wants to know: who has tried which words, and who needs help with what.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::letters::caseless;
use super::player::Player;
use super::record::{DUEL, MISSED_WORDS, Record, Spelling};

/// One player's rounds of one word of one list.
#[derive(Clone, Default)]
pub struct Tried {
    pub list: String,
    pub word: String,
    pub played: usize,
    pub missed: usize,
    pub wrong_spellings: Vec<String>,
    pub is_to_study: bool,
}

#[derive(Clone)]
pub struct Pupil {
    pub player: Option<Player>,
    /// What was played last comes first.
    pub words: Vec<Tried>,
}

#[derive(Clone, Default)]
pub struct Report {
    pub pupils: Vec<Pupil>,
}

/// A word that someone has missed.
#[derive(Default)]
pub struct Trouble<'a> {
    pub word: &'a str,
    pub tried_by: usize,
    pub missed_by: usize,
    /// With how often each was typed, the commonest first.
    pub wrong_spellings: Vec<(&'a str, usize)>,
}

impl Pupil {
    /// `copies` are the player's histories, which may have rounds in common.
    pub fn new(player: Option<Player>, copies: &[Vec<Record>]) -> Self {
        let mut words = HashMap::<(&str, String), (usize, Tried)>::new();
        // Each word that is still to study, and the list that it was missed in.
        let mut to_study = HashMap::<String, &str>::new();
        for (order, record) in joined(copies).into_iter().filter(|it| it.list != DUEL).enumerate() {
            let word = caseless(&record.entry.text);
            let missed_in = to_study.get(&word).filter(|_| record.list == MISSED_WORDS);
            let list = missed_in.copied().unwrap_or(&record.list);
            if record.is_miss() {
                to_study.insert(word.clone(), list);
            } else if record.proves_word_known() {
                to_study.remove(&word);
            }
            let new = || {
                (
                    0,
                    Tried {
                        list: list.into(),
                        word: record.entry.text.clone(),
                        ..Tried::default()
                    },
                )
            };
            let (last, tried) = words.entry((list, word)).or_insert_with(new);
            *last = order;
            tried.played += 1;
            tried.missed += usize::from(record.is_miss());
            if let Spelling::Wrong(typed) = &record.spelling {
                tried.wrong_spellings.push(typed.clone());
            }
        }
        let mut words: Vec<_> = words.into_iter().collect();
        words.sort_unstable_by_key(|(_, (last, _))| Reverse(*last));
        let finish = |((_, word), (_, tried))| Tried {
            is_to_study: to_study.contains_key::<String>(&word),
            ..tried
        };
        Self { player, words: words.into_iter().map(finish).collect() }
    }

    /// Each once, even if it is in two lists.
    pub fn tried(&self) -> Vec<&Tried> {
        let mut seen = BTreeSet::new();
        self.words.iter().filter(|it| seen.insert(caseless(&it.word))).collect()
    }
}

/// The rounds in the order of their dates, and those that copies share only once.
fn joined(copies: &[Vec<Record>]) -> Vec<&Record> {
    if let [only] = copies {
        return only.iter().collect();
    }
    let (mut rounds, mut most_in_a_copy) = (Vec::new(), HashMap::new());
    for copy in copies {
        // Within a copy the order of the lines holds, whatever the clock or a spreadsheet did.
        let (mut latest, mut in_this_copy) = ("", HashMap::new());
        for record in copy {
            if record.date.split('-').next().is_some_and(|year| year.len() == 4) {
                latest = latest.max(&record.date);
            }
            let mark = if record.id.is_empty() { &record.date } else { &record.id };
            let round = (mark, &record.list, &record.entry.text, record.misses);
            let times = *in_this_copy.entry(round).and_modify(|it| *it += 1).or_insert(1);
            let most = most_in_a_copy.entry(round).or_insert(0);
            if times > *most {
                *most = times;
                rounds.push((latest, record));
            }
        }
    }
    rounds.sort_by_key(|&(date, _)| date);
    rounds.into_iter().map(|(_, record)| record).collect()
}

impl Report {
    /// Those that someone played lately come first.
    pub fn lists(&self) -> Vec<&str> {
        let mut ages = BTreeMap::new();
        for (age, tried) in self.pupils.iter().flat_map(|pupil| pupil.words.iter().enumerate()) {
            let least = ages.entry(tried.list.as_str()).or_insert(age);
            *least = age.min(*least);
        }
        let mut lists: Vec<_> = ages.keys().copied().collect();
        lists.sort_by_key(|list| ages[list]);
        lists
    }

    /// A named player who hasn't tried the list stays in, as that is news too.
    pub fn of_list(&self, list: &str) -> Self {
        let narrowed = |pupil: &Pupil| Pupil {
            player: pupil.player.clone(),
            words: pupil.words.iter().filter(|it| it.list == list).cloned().collect(),
        };
        Self::of(self.pupils.iter().map(narrowed))
    }

    pub fn of(pupils: impl Iterator<Item = Pupil>) -> Self {
        let mut pupils: Vec<_> =
            pupils.filter(|it| it.player.is_some() || !it.words.is_empty()).collect();
        pupils.sort_by_key(|it| (it.player.is_none(), it.player.clone()));
        Self { pupils }
    }

    /// The words that most players missed come first.
    pub fn troubles(&self) -> Vec<Trouble<'_>> {
        #[derive(Default)]
        struct Count<'a> {
            word: &'a str,
            /// For each player, whether they missed it.
            players: BTreeMap<usize, bool>,
            spellings: BTreeMap<String, (&'a str, usize)>,
        }
        let mut counts = HashMap::<String, Count>::new();
        for (player, pupil) in self.pupils.iter().enumerate() {
            for tried in &pupil.words {
                let new = || Count { word: &tried.word, ..Count::default() };
                let count = counts.entry(caseless(&tried.word)).or_insert_with(new);
                *count.players.entry(player).or_default() |= tried.missed > 0;
                for typed in &tried.wrong_spellings {
                    count.spellings.entry(caseless(typed)).or_insert((typed, 0)).1 += 1;
                }
            }
        }
        let troubles = counts.into_values().map(|Count { word, players, spellings }| {
            let mut wrong_spellings: Vec<_> = spellings.into_values().collect();
            wrong_spellings.sort_by_key(|&(_, times)| Reverse(times));
            let missed_by = players.values().filter(|&&missed| missed).count();
            Trouble { word, tried_by: players.len(), missed_by, wrong_spellings }
        });
        let mut troubles: Vec<_> = troubles.filter(|it| it.missed_by > 0).collect();
        troubles.sort_unstable_by_key(|it| (Reverse(it.missed_by), it.tried_by, it.word));
        troubles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::entry::Entry;
    use crate::rules::round::Outcome::{self, Lost, Won};

    fn round(date: &str, list: &str, outcome: Outcome) -> Record {
        let entry = Entry { text: "cat".into(), ..Entry::default() };
        Record { date: date.into(), ..Record::new(list, entry, outcome, 1) }
    }

    fn summary(copies: &[Vec<Record>]) -> Vec<(String, usize, usize, bool)> {
        let words = Pupil::new(None, copies).words;
        words.into_iter().map(|it| (it.list, it.played, it.missed, it.is_to_study)).collect()
    }

    #[test]
    fn copies_are_joined_by_date_and_a_shared_round_counts_once() {
        let [monday, tuesday, friday] =
            [("2031-04-28", Lost), ("2031-04-29", Lost), ("2031-05-02", Won)]
                .map(|(date, outcome)| round(date, "PETS", outcome));
        let copies = [vec![monday.clone(), monday.clone(), friday], vec![monday, tuesday]];
        assert_eq!(summary(&copies), [("PETS".into(), 4, 3, false)]);
    }

    #[test]
    fn an_id_outweighs_the_date() {
        let with = |id: &str, date| vec![Record { id: id.into(), ..round(date, "PETS", Lost) }];
        assert_eq!(summary(&[with("a", "2031-04-28"), with("a", "28.4.31")])[0].1, 1);
        assert_eq!(summary(&[with("a", "2031-04-28"), with("b", "2031-04-28")])[0].1, 2);
    }

    #[test]
    fn a_practice_of_missed_words_counts_for_the_list_they_came_from() {
        let rounds = vec![
            round("", "PETS", Lost),
            round("", MISSED_WORDS, Lost),
            round("", MISSED_WORDS, Won),
        ];
        assert_eq!(summary(&[rounds]), [("PETS".into(), 3, 2, false)]);
    }
}
