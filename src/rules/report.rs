//! What a teacher wants to know: who has tried which words, and who needs help with what.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::letters::caseless;
use super::player::Player;
use super::record::{DUEL, MISSED_WORDS, Record, Spelling};
use super::word_list::WordList;

/// One player's rounds of one word of one list.
#[derive(Clone, Default)]
pub struct Tried {
    pub list: String,
    pub word: String,
    pub played: usize,
    pub missed: usize,
    pub wrong_spellings: Vec<String>,
    pub is_to_study: bool,
    /// Whether the very first try was right. None if it was left before its spelling.
    pub was_known: Option<bool>,
    /// Of the latest round, as the history has it.
    pub date: String,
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
    /// How many words its one list has now, if that is known.
    pub length_of_list: Option<usize>,
}

/// How many words were right at the first try, out of those tried.
pub struct Mark {
    pub right: usize,
    pub out_of: usize,
}

/// A word that someone has missed.
#[derive(Default)]
pub struct MissedWord<'a> {
    pub word: &'a str,
    pub tried_by: usize,
    pub missed_by: usize,
    /// With how often each was typed, the commonest first.
    pub wrong_spellings: Vec<(&'a str, usize)>,
}

/// One player's rounds, added up as they come.
#[derive(Default)]
pub struct WordCounts {
    rounds: usize,
    /// By list and word. The number tells which was played last.
    words: HashMap<(String, String), (usize, Tried)>,
    /// Each word that is still to study, and the list that it was missed in.
    to_study: HashMap<String, String>,
}

impl WordCounts {
    /// `copies` are the player's histories, which may have rounds in common. Their dates start
    /// with the year, or else say nothing of the order.
    pub fn of_copies(copies: &[Vec<Record>]) -> Self {
        let mut counts = Self::default();
        joined(copies).into_iter().for_each(|record| counts.add(record.clone()));
        counts
    }

    pub fn add(&mut self, record: Record) {
        if record.list == DUEL {
            return;
        }
        let (word, is_miss) = (caseless(&record.entry.text), record.is_miss());
        let missed_in = self.to_study.get(&word).filter(|_| record.list == MISSED_WORDS);
        let list = missed_in.unwrap_or(&record.list).clone();
        let (is_try, is_known) = (record.is_try(), record.proves_word_known());
        if is_miss {
            self.to_study.insert(word.clone(), list.clone());
        } else if is_known {
            self.to_study.remove(&word);
        }
        let new = || (0, Tried { word: record.entry.text, ..Tried::default() });
        let (last, tried) = self.words.entry((list, word)).or_insert_with(new);
        self.rounds += 1;
        *last = self.rounds;
        tried.played += 1;
        tried.date = record.date;
        if is_try {
            tried.was_known.get_or_insert(is_known);
        }
        tried.missed += usize::from(is_miss);
        if let Spelling::Wrong(typed) = record.spelling {
            tried.wrong_spellings.push(typed);
        }
    }
}

impl Pupil {
    pub fn new(player: Option<Player>, WordCounts { words, to_study, .. }: WordCounts) -> Self {
        let mut words: Vec<_> = words.into_iter().collect();
        words.sort_by_cached_key(|(_, (last, _))| Reverse(*last));
        let finish = |((list, word), (_, tried))| Tried {
            list,
            is_to_study: to_study.contains_key::<String>(&word),
            ..tried
        };
        Self { player, words: words.into_iter().map(finish).collect() }
    }

    /// For a pupil of a report on one list.
    pub fn mark(&self) -> Mark {
        let tries = self.words.iter().filter_map(|it| it.was_known);
        Mark { right: tries.clone().filter(|&it| it).count(), out_of: tries.count() }
    }

    /// Without the time of day.
    pub fn last_played(&self) -> &str {
        let date = self.words.first().map_or("", |it| &it.date);
        let time = date.find(':').and_then(|colon| date[..colon].rfind([' ', 'T']));
        date[..time.unwrap_or(date.len())].trim_end_matches(',')
    }

    /// The words that were tried, each once, even if it is in two lists.
    pub fn tried(&self) -> Vec<&Tried> {
        let mut seen = HashSet::new();
        self.words.iter().filter(|it| seen.insert(caseless(&it.word))).collect()
    }
}

/// Empty for a date that doesn't start with its year.
fn sortable(date: &str) -> &str {
    if date.split('-').next().is_some_and(|year| year.len() == 4) { date } else { "" }
}

/// The rounds in the order of their dates, and those that copies share only once.
pub fn joined(copies: &[Vec<Record>]) -> Vec<&Record> {
    let (mut rounds, mut most_in_a_copy) = (Vec::new(), HashMap::new());
    for copy in copies {
        // Within a copy the order of the lines holds, whatever the clock or a spreadsheet did.
        let (mut latest, mut in_this_copy) = ("", HashMap::new());
        for record in copy {
            latest = latest.max(sortable(&record.date));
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
    pub fn who_played(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.words.is_empty())
    }

    /// Those that someone played lately come first.
    pub fn lists(&self) -> Vec<&str> {
        let mut ages = BTreeMap::new();
        for (place, tried) in self.pupils.iter().flat_map(|pupil| pupil.words.iter().enumerate()) {
            let age = (Reverse(sortable(&tried.date)), place);
            let least = ages.entry(tried.list.as_str()).or_insert(age);
            *least = age.min(*least);
        }
        let mut lists: Vec<_> = ages.keys().copied().collect();
        lists.sort_by_key(|list| ages[list]);
        lists
    }

    /// A named player who hasn't tried the list stays in, as that is news too.
    pub fn of_list(&self, list: &str) -> Self {
        self.only(|tried| tried.list == list)
    }

    /// Leaves out the words that `list` no longer has, such as last week's under the same name. If
    /// it has none of them it may be another list altogether, and then all stay.
    pub fn of_present_words(self, list: &WordList) -> Self {
        let present = self.only(|tried| list.find(&tried.word).is_some());
        if present.who_played().next().is_none() {
            return self;
        }
        Self { length_of_list: Some(list.len()), ..present }
    }

    fn only(&self, is_wanted: impl Fn(&Tried) -> bool) -> Self {
        Self::of(self.pupils.iter().map(|pupil| Pupil {
            player: pupil.player.clone(),
            words: pupil.words.iter().filter(|it| is_wanted(it)).cloned().collect(),
        }))
    }

    pub fn of(pupils: impl Iterator<Item = Pupil>) -> Self {
        let mut pupils: Vec<_> =
            pupils.filter(|it| it.player.is_some() || !it.words.is_empty()).collect();
        pupils.sort_by_key(|it| (it.player.is_none(), it.player.clone()));
        Self { pupils, length_of_list: None }
    }

    /// The words that most players missed come first.
    pub fn missed_words(&self) -> Vec<MissedWord<'_>> {
        #[derive(Default)]
        struct Count<'a> {
            missed_word: MissedWord<'a>,
            /// The last player counted as trying it, and as missing it. A word may be in two lists, and a
            /// player must count only once.
            tried_last: Option<usize>,
            missed_last: Option<usize>,
            spellings: BTreeMap<String, (&'a str, usize)>,
        }
        let mut counts = HashMap::<String, Count>::new();
        for (player, pupil) in self.pupils.iter().enumerate() {
            let is_new = |last: &mut Option<usize>| last.replace(player) != Some(player);
            for tried in &pupil.words {
                let missed_word = MissedWord { word: &tried.word, ..MissedWord::default() };
                let new = || Count { missed_word, ..Count::default() };
                let count = counts.entry(caseless(&tried.word)).or_insert_with(new);
                count.missed_word.tried_by += usize::from(is_new(&mut count.tried_last));
                count.missed_word.missed_by +=
                    usize::from(tried.missed > 0 && is_new(&mut count.missed_last));
                for typed in &tried.wrong_spellings {
                    count.spellings.entry(caseless(typed)).or_insert((typed, 0)).1 += 1;
                }
            }
        }
        let missed_words = counts.into_values().map(|Count { missed_word, spellings, .. }| {
            let mut wrong_spellings: Vec<_> = spellings.into_values().collect();
            wrong_spellings.sort_by_key(|&(_, times)| Reverse(times));
            MissedWord { wrong_spellings, ..missed_word }
        });
        let mut missed_words: Vec<_> = missed_words.filter(|it| it.missed_by > 0).collect();
        missed_words.sort_unstable_by_key(|it| (Reverse(it.missed_by), it.tried_by, it.word));
        missed_words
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
        let words = Pupil::new(None, WordCounts::of_copies(copies)).words;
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
    fn the_last_day_played_is_given_as_the_history_spells_it() {
        let dates =
            ["2031-04-28 17:05:00", "28/04/2031, 17:05", "28 Apr 2031 5:05 PM", "28.4.31", ""];
        let last_played = |date| {
            let rounds = vec![round("2031-01-01", "PETS", Won), round(date, "PETS", Won)];
            Pupil::new(None, WordCounts::of_copies(&[rounds])).last_played().to_owned()
        };
        assert_eq!(
            dates.map(last_played),
            ["2031-04-28", "28/04/2031", "28 Apr 2031", "28.4.31", ""]
        );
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
