//! Whole duels against made-up players. `docs/figures.md` has the results, and how to print them.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::*;
use crate::formats::notes::Notes;
use crate::import;
use crate::rules::deck::Deck;
use crate::rules::round::{Cost, Round, Verdict};
use crate::rules::scores::Plays;
use crate::rules::word_list::WordList;

const CHILDS_WORDS: &str = "cat dog sun mum pig bus egg hat puppy fish cake ball book duck apple \
    horse pizza school banana rabbit kitten flower monkey dragon rainbow unicorn dinosaur \
    elephant football princess chocolate butterfly";
const TRAP_WORDS: &str = "jazz cup hug buzz fizz quiz jinx fox wax gym jug pup lynx fuzz hymn \
    jab bib fill cuff jazzy puppy rhythm buzzing";

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Never,
    /// When it is free and the robot offers it.
    WhenOffered,
    /// At once, unless its price would lose the point.
    WhenItPays,
}

#[derive(Clone, Copy)]
struct Mind {
    guesses_as: Skill,
    /// The chance that a guess is any letter at all.
    slips: f64,
    /// With the clue in hand, the chance at each guess that the word dawns on them.
    wit: f64,
}

struct Duellist {
    name: &'static str,
    mind: Mind,
    clue: Clue,
    /// None for any word of the two lists.
    words: Option<&'static str>,
}

const fn duellist(
    name: &'static str,
    mind: Mind,
    clue: Clue,
    words: Option<&'static str>,
) -> Duellist {
    Duellist { name, mind, clue, words }
}

const CHILD: Mind = Mind { guesses_as: Skill::Child, slips: 0.2, wit: 0.4 };
const ADULT: Mind = Mind { guesses_as: Skill::Pupil, slips: 0.05, wit: 0.5 };
const EXPERT: Mind = Mind { guesses_as: Skill::Best, slips: 0.0, wit: 0.6 };
const DUELLISTS: [Duellist; 8] = [
    duellist("A child who never takes the clue", CHILD, Clue::Never, Some(CHILDS_WORDS)),
    duellist("A child who takes it when offered", CHILD, Clue::WhenOffered, Some(CHILDS_WORDS)),
    duellist("A child who asks for it", CHILD, Clue::WhenItPays, Some(CHILDS_WORDS)),
    duellist("An adult who never takes the clue", ADULT, Clue::Never, None),
    duellist("An adult who asks for it", ADULT, Clue::WhenItPays, None),
    duellist("An adult with a dictionary", EXPERT, Clue::Never, None),
    duellist("The JAZZ player", ADULT, Clue::WhenItPays, Some(TRAP_WORDS)),
    duellist("The JAZZ player, with a dictionary", EXPERT, Clue::WhenItPays, Some(TRAP_WORDS)),
];

fn built_in_lists() -> [WordList; 3] {
    [
        include_str!("../../../../data/EASY.WRD"),
        include_str!("../../../../data/HARD.WRD"),
        include_str!("../../../../data/TRAPS.WRD"),
    ]
    .map(|text| import::read("list.wrd", text.as_bytes(), &mut Notes::default()).unwrap())
}

fn new_round(entry: &Entry) -> Round {
    Round::new(Secret::of_entry(entry), Figure::new(6), Cost::MissesOnly)
}

fn guess(round: &mut Round, skill: Skill, random: &mut Random) -> Verdict {
    round.guess(skill.guess(&solver::puzzle_of(round), random.next_u64()))
}

fn robots_round(entry: &Entry, skill: Skill, random: &mut Random) -> Figure {
    let mut round = new_round(entry);
    while round.outcome().is_none() {
        guess(&mut round, skill, random);
    }
    round.figure()
}

impl Duellist {
    fn word(&self, lists: &[WordList; 3], random: &mut Random) -> Entry {
        let Some(words) = self.words else {
            let list = lists[..2].choose(random).unwrap();
            return list.entry(random.random_range(0..list.len()));
        };
        let text = Vec::from_iter(words.split(' ')).choose(random).unwrap().to_string();
        Entry { text, ..Entry::default() }
    }

    fn round(&self, entry: &Entry, target: Target, random: &mut Random) -> Figure {
        let (mut round, mut has_clue) = (new_round(entry), false);
        while round.outcome().is_none() {
            match (self.clue, CluePrice::at(target.skill)) {
                _ if has_clue => {}
                (Clue::WhenItPays, CluePrice::Free) => has_clue = true,
                (Clue::WhenOffered, CluePrice::Free) => has_clue = round.looks_bad(),
                (Clue::WhenItPays, CluePrice::Misses(price)) => {
                    let misses = round.figure().steps_taken() + price;
                    has_clue = misses < target.robots.steps_taken();
                    round.pay(if has_clue { price } else { 0 });
                }
                _ => {}
            }
            if has_clue && random.random_bool(self.mind.wit) {
                break;
            }
            match random.random_bool(self.mind.slips) {
                true => round.guess(random.random_range('a'..='z')),
                false => guess(&mut round, self.mind.guesses_as, random),
            };
        }
        round.figure()
    }

    fn wins(&self, skill: Skill, lists: &[WordList; 3], seed: u64) -> bool {
        let random = &mut Random::seed_from_u64(seed);
        let (mut points, mut given) = (Points::default(), Given::default());
        let mut deck = Deck::new(seed);
        while points.outcome().is_none() {
            let word = self.word(lists, random);
            if given.add(&word).is_err() {
                continue;
            }
            let target = Target { skill, robots: robots_round(&word, skill, random) };
            let answer = target.answer(&word, random.random());
            let list = &lists[answer.source as usize];
            let entry = deck.deal(list, &Plays::default(), Some(answer.length));
            points.award(target.point(self.round(&entry, target, random)));
        }
        points.outcome() == Some(Outcome::Won)
    }

    fn percent_won(&self, skill: Skill, duels: u64) -> u64 {
        let lists = built_in_lists();
        (0..duels).filter(|&seed| self.wins(skill, &lists, seed)).count() as u64 * 100 / duels
    }
}

#[test]
fn each_level_is_the_contest_that_it_is_meant_to_be() {
    let [_, child, _, adult, adult_with_clue, _, jazz, expert_jazz] = &DUELLISTS;
    assert!(child.percent_won(Skill::Child, 30) > 70);
    let middle = [adult, adult_with_clue].map(|it| it.percent_won(Skill::Pupil, 30));
    assert!(middle.iter().all(|won| (25..=75).contains(won)), "{middle:?}");
    assert!([jazz, expert_jazz].iter().all(|it| it.percent_won(Skill::Best, 30) < 40));
}

#[test]
fn the_robot_knows_its_own_traps() {
    assert!(built_in_lists()[2].entries().all(|entry| solver::knows(&entry)));
}

#[test]
#[ignore = "prints the table in docs/figures.md, and takes minutes unless optimised"]
fn how_each_duellist_fares() {
    for duellist in DUELLISTS {
        let [first, middle, last] = Skill::ALL.map(|skill| duellist.percent_won(skill, 1000));
        println!("| {} | {first}% | {middle}% | {last}% |", duellist.name);
        assert!(last < 33, "{} has a recipe", duellist.name);
    }
    let (words, random) =
        (CHILDS_WORDS.split(' ').cycle().take(3200), &mut Random::seed_from_u64(0));
    let [first, middle, last] = Skill::ALL.map(|skill| {
        let entries = words.clone().map(|text| Entry { text: text.into(), ..Entry::default() });
        entries.filter(|entry| robots_round(entry, skill, random).is_done()).count() / 32
    });
    println!("| The robot is hanged on a child's word | {first}% | {middle}% | {last}% |");
}
