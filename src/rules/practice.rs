//! Going through a list once, with missed words coming back until they are solved.

use super::deck::Deck;
use super::edition::Edition;
use super::entry::Entry;
use super::id::Moment;
use super::pass::Pass;
use super::record::{Attempt, Record, Subject};
use super::scores::Plays;
use super::word_list::WordList;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    First { number: usize, of: usize },
    Again { left: usize },
}

impl Turn {
    pub fn attempt(self) -> Attempt {
        if let Self::First { .. } = self { Attempt::First } else { Attempt::Again }
    }
}

/// How the first try at each word went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    pub solved: usize,
    pub to_study: Vec<String>,
    pub not_played: usize,
    /// The missed words that have yet to come back and be solved.
    pub owed: usize,
}

impl Recap {
    pub fn played(&self) -> usize {
        self.solved + self.to_study.len()
    }

    pub fn left(&self) -> usize {
        self.not_played + self.owed
    }
}

/// A round of a practice that has been begun, and not finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub subject: Subject,
    pub edition: Option<Edition>,
    pub word: String,
    pub guesses: String,
    /// Wrong answers and bought letters are among them.
    pub misses: usize,
    pub has_had_hint: bool,
    /// Of the player's latest round before it. A later round of the word has finished it.
    pub since: Moment,
}

pub struct Practice {
    deck: Deck,
    pass: Pass,
    /// The last word dealt. It is dealt again until it has been played.
    in_play: Option<String>,
}

impl Practice {
    /// Goes on with `pass`.
    pub fn new(seed: u64, pass: Pass) -> Self {
        Self { deck: Deck::new(seed), pass, in_play: None }
    }

    /// The next word of `list` as it is now, if one is left.
    pub fn next(&mut self, list: &WordList) -> Option<(Entry, Turn)> {
        let standings = self.pass.standings(list);
        if standings.len() == list.len() {
            let owed = standings.iter().filter_map(|(place, it)| Some((it.owed_since?, *place)));
            let (_, place) = owed.clone().min()?;
            return Some((list.entry(place), Turn::Again { left: owed.count() }));
        }
        let in_play = self.in_play.as_ref().and_then(|word| list.find(word));
        let entry = match in_play.filter(|place| standings.iter().all(|it| it.0 != *place)) {
            Some(place) => list.entry(place),
            None => {
                self.deck.set_dealt(self.pass.words().cloned());
                self.deck.deal(list, &Plays::default(), None)
            }
        };
        self.in_play = Some(entry.text.clone());
        Some((entry, Turn::First { number: standings.len() + 1, of: list.len() }))
    }

    /// Deals `word` next, if it has yet to be played.
    pub fn go_on_with(&mut self, word: &str) {
        self.in_play = Some(word.to_owned());
    }

    pub fn mark(&mut self, record: &Record) {
        self.pass.add(record);
    }

    pub fn recap(&self, list: &WordList) -> Recap {
        let standings = self.pass.standings(list);
        let missed = standings.iter().filter(|(_, standing)| !standing.was_known);
        let to_study: Vec<_> = missed.map(|&(place, _)| list.text(place).to_owned()).collect();
        Recap {
            solved: standings.len() - to_study.len(),
            to_study,
            not_played: list.len() - standings.len(),
            owed: standings.iter().filter(|(_, standing)| standing.owed_since.is_some()).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::round::Outcome::*;
    use crate::testing::round;

    #[test]
    fn a_missed_word_comes_back_at_the_end_until_it_is_solved() {
        let list = WordList::of("Ant Bee Cow");
        let mut practice = Practice::new(1, Pass::default());
        let (words, turns): (Vec<_>, Vec<_>) = [Lost, Won, Won, Lost, Won]
            .into_iter()
            .map(|outcome| {
                let (entry, turn) = practice.next(&list).unwrap();
                practice
                    .mark(&Record { attempt: turn.attempt(), ..round("", &entry.text, outcome) });
                (entry.text, turn)
            })
            .unzip();
        assert_eq!(turns[2..4], [Turn::First { number: 3, of: 3 }, Turn::Again { left: 1 }]);
        assert_eq!([&words[3], &words[4]], [&words[0]; 2]);
        assert_eq!(practice.next(&list), None);
        let to_study = vec![words[0].clone()];
        assert_eq!(practice.recap(&list), Recap { solved: 2, to_study, not_played: 0, owed: 0 });
    }

    #[test]
    fn a_missed_word_that_left_the_list_stays_away() {
        let mut practice = Practice::new(1, Pass::default());
        let (entry, _) = practice.next(&WordList::of("recieve")).unwrap();
        practice.mark(&round("", &entry.text, Lost));
        let mended = WordList::of("receive");
        let (entry, _) = practice.next(&mended).unwrap();
        assert_eq!(entry.text, "receive");
        practice.mark(&round("", &entry.text, Won));
        assert_eq!(practice.next(&mended), None);
    }
}
