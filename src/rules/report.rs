//! What a teacher wants to know: who has tried which words, and who needs help with what. It
//! follows from the rounds and the lists alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use chrono::{NaiveDate, NaiveDateTime};

use super::edition::Version;
use super::id::Moment;
use super::letters::caseless;
use super::lists::{FIRST_MENU, ListId, Lists};
use super::player::Player;
use super::record::{Record, Spelling, Subject};

/// One player's rounds of one word of one list.
#[derive(Clone)]
pub struct Tried {
    pub list: ListId,
    pub word: String,
    pub played: usize,
    pub missed: usize,
    pub wrong_spellings: Vec<String>,
    pub is_to_study: bool,
    /// Whether the very first try was right. None if there has been no true try.
    pub was_known: Option<bool>,
    /// This and `moment` are those of the latest round.
    date: Option<NaiveDateTime>,
    moment: Option<Moment>,
}

#[derive(Clone)]
pub struct Pupil {
    pub player: Option<Player>,
    /// What was played last comes first.
    pub words: Vec<Tried>,
}

#[derive(Clone)]
pub struct Report {
    pub pupils: Vec<Pupil>,
    pub lists: Rc<Lists>,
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

/// The words that were missed and have not been proved known since, by their small letters. Each has
/// the list that it was missed in, and that round.
type ToStudy<'a> = BTreeMap<String, (ListId, &'a Record)>;

/// Goes through one player's rounds, and tells `count` of each with its list and its word in small
/// letters. A round of missed words counts for the list that the word came from.
fn follow<'a>(
    rounds: &'a [Record],
    of_rounds: &[Option<ListId>],
    lists: &Lists,
    mut count: impl FnMut(ListId, String, &'a Record),
) -> ToStudy<'a> {
    let mut to_study = ToStudy::new();
    for (round, &list) in rounds.iter().zip(of_rounds) {
        let Some(mut list) = list else { continue };
        let word = caseless(&round.entry.text);
        if round.subject == Subject::MissedWords {
            list = to_study.get(&word).map_or(list, |&(missed_in, _)| missed_in);
        }
        if round.is_miss() {
            to_study.insert(word.clone(), (list, round));
        } else if round.proves_word_known() {
            to_study.remove(&word);
        }
        count(list, word, round);
    }
    // Nobody should go on learning a word that the teacher has corrected.
    to_study.retain(|word, (list, _)| !lists.get(*list).lacks(word));
    to_study
}

/// One player's words to study, in alphabetical order: the list of each, and its latest miss.
pub fn words_to_study<'a>(
    rounds: &'a [Record],
    versions: &[Version],
) -> Vec<(Subject, &'a Record)> {
    let (lists, of_rounds) = Lists::sort_out(versions, &[rounds]);
    let to_study = follow(rounds, &of_rounds[0], &lists, |_, _, _| {}).into_values();
    to_study.map(|(list, round)| (lists.get(list).subject.clone(), round)).collect()
}

impl Pupil {
    fn new(
        player: Option<Player>,
        rounds: &[Record],
        of_rounds: &[Option<ListId>],
        lists: &Lists,
    ) -> Self {
        let (mut words, mut played) = (HashMap::new(), 0..);
        let to_study = follow(rounds, of_rounds, lists, |list, word, round| {
            let (last, tried) =
                words.entry((list, word)).or_insert_with(|| (None, Tried::new(list, round)));
            *last = played.next();
            tried.add(round);
        });
        let mut words = Vec::from_iter(words);
        words.sort_by_cached_key(|(_, (last, _))| Reverse(*last));
        let finish = |((_, word), (_, tried))| Tried {
            is_to_study: to_study.contains_key::<String>(&word),
            ..tried
        };
        Self { player, words: words.into_iter().map(finish).collect() }
    }

    /// For a pupil of a report on one list.
    pub fn mark(&self) -> Mark {
        let tries = self.words.iter().filter_map(|tried| tried.was_known);
        Mark { right: tries.clone().filter(|&was_known| was_known).count(), out_of: tries.count() }
    }

    pub fn last_played(&self) -> Option<NaiveDate> {
        Some(self.words.first()?.date?.date())
    }

    /// The words that were tried, each once, even if it is in two lists.
    pub fn tried(&self) -> Vec<&Tried> {
        let mut seen = HashSet::new();
        self.words.iter().filter(|tried| seen.insert(caseless(&tried.word))).collect()
    }
}

impl Tried {
    fn new(list: ListId, round: &Record) -> Self {
        Self {
            list,
            word: round.entry.text.clone(),
            played: 0,
            missed: 0,
            wrong_spellings: Vec::new(),
            is_to_study: false,
            was_known: None,
            date: None,
            moment: None,
        }
    }

    fn add(&mut self, round: &Record) {
        self.played += 1;
        self.missed += usize::from(round.is_miss());
        (self.date, self.moment) = (round.date, round.moment());
        // A word that comes back and is solved says nothing. The miss may even have been another
        // child's, before a claim or the undoing of a merge.
        if round.is_miss() || round.proves_word_known() {
            self.was_known.get_or_insert(round.proves_word_known());
        }
        if let Spelling::Wrong(typed) = &round.spelling {
            self.wrong_spellings.push(typed.clone());
        }
    }
}

impl Report {
    /// Each player's rounds are in the order of play.
    pub fn of(players: Vec<(Option<Player>, Vec<Record>)>, versions: &[Version]) -> Self {
        let rounds = Vec::from_iter(players.iter().map(|(_, rounds)| &rounds[..]));
        let (lists, of_rounds) = Lists::sort_out(versions, &rounds);
        let pupil = |((player, rounds), of_rounds): ((_, Vec<_>), Vec<_>)| {
            Pupil::new(player, &rounds, &of_rounds, &lists)
        };
        let pupils = Vec::from_iter(players.into_iter().zip(of_rounds).map(pupil));
        Self::of_pupils(pupils, lists.into())
    }

    fn of_pupils(mut pupils: Vec<Pupil>, lists: Rc<Lists>) -> Self {
        pupils.retain(|pupil| pupil.player.is_some() || !pupil.words.is_empty());
        pupils.sort_by_key(|pupil| (pupil.player.is_none(), pupil.player.clone()));
        Self { pupils, lists, length_of_list: None }
    }

    pub fn who_played(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.words.is_empty())
    }

    /// Those that someone played lately come first.
    pub fn lists_played(&self) -> Vec<ListId> {
        let mut ages = BTreeMap::new();
        for (place, tried) in self.pupils.iter().flat_map(|pupil| pupil.words.iter().enumerate()) {
            let age = (Reverse(tried.moment), place);
            let least = ages.entry(tried.list).or_insert(age);
            *least = age.min(*least);
        }
        let mut lists = Vec::from_iter(ages.keys().copied());
        lists.sort_by_key(|list| ages[list]);
        lists
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn of_list(&self, list: ListId) -> Self {
        self.only(|tried| tried.list == list)
    }

    /// Without the words that have been corrected or taken out. A named player who hasn't tried the
    /// list stays in, as that is news too.
    pub fn marks_for(&self, id: ListId) -> Self {
        let list = self.lists.get(id);
        // Nobody is meant to finish a list of the first menu.
        let is_to_finish =
            matches!(&list.subject, Subject::List(name) if !FIRST_MENU.contains(&name.as_str()));
        Self {
            length_of_list: list.words.as_ref().filter(|_| is_to_finish).map(|words| words.len()),
            ..self.only(|tried| tried.list == id && !list.lacks(&tried.word))
        }
    }

    fn only(&self, is_wanted: impl Fn(&Tried) -> bool) -> Self {
        let pupils = self.pupils.iter().map(|pupil| Pupil {
            player: pupil.player.clone(),
            words: pupil.words.iter().filter(|tried| is_wanted(tried)).cloned().collect(),
        });
        Self::of_pupils(pupils.collect(), self.lists.clone())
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
