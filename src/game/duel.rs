//! The duel: the robot guesses the player's word, and the player one of the robot's. The words
//! reach no file.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::voice::{Guesser, Menu, Progress, Remark, Request, WayOut};
use super::{Game, list_round, lists, notices, round};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::duel::{Mood, Points};
use crate::rules::entry::Entry;
use crate::rules::record::{DUEL, Record};
use crate::rules::round::Verdict;
use crate::rules::secret::Secret;
use crate::rules::solver::{self, Skill};
use crate::store::names::{Kind, Wanted};

pub const MENU: Menu = Menu {
    speech: ["Fewer misses takes the point. First", "to three! How clever shall I be?"],
    items: &["Just switched on (easy)", "Warmed up", "Full power (hard)"],
    way_out: WayOut::Back,
};
pub const SKILLS: [Skill; 3] = [Skill::Child, Skill::Pupil, Skill::Best];

/// What the robot keeps from one duel to the next, so as not to repeat itself.
pub struct Robot {
    random: Xoshiro256PlusPlus,
    remarks: BTreeMap<Mood, usize>,
}

impl Robot {
    pub fn new(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), remarks: BTreeMap::new() }
    }

    fn remark(&mut self, mood: Mood) -> Remark {
        let number = self.remarks.entry(mood).or_insert_with(|| self.random.random_range(0..1000));
        *number += 1;
        Remark { mood, number: *number, words_that_fit: 0 }
    }

    /// The list that it takes the player's word from.
    fn list(&mut self, skill: Skill) -> Wanted {
        let is_hard = skill == Skill::Best || (skill == Skill::Pupil && self.random.random());
        Wanted::named(Kind::List, if is_hard { "HARD" } else { "EASY" })
    }
}

pub fn play(game: &mut Game, skill: Skill) -> Flow<()> {
    let (mut points, mut given) = (Points::default(), BTreeSet::new());
    let title = lists::heading(game.players.player(), "Your turn");
    while points.outcome().is_none() {
        let entry = ask_for_word(game, points, &mut given)?;
        notices::before_round(game.voice, game.library, None);
        let Some(to_beat) = robots_round(game, &entry, skill, points)? else { continue };

        let list = game.robot.list(skill);
        let (entry, list) = list_round::deal(game, &list);
        let progress = |points| Progress::Duel { points, robots_misses: Some(to_beat) };
        let (mut board, outcome) =
            round::play(game, &entry, list.alphabet(), &title, progress(points))?;
        let mut mood = points.award(board.round.figure().steps_taken(), to_beat);
        if let Some(outcome) = points.outcome() {
            mood = if mood == Mood::WonPoint { Mood::WonMatch } else { Mood::LostMatch };
            let entry = Entry { text: name_in_history(skill).to_owned(), ..Entry::default() };
            round::save(game, &mut board, Record::new(DUEL, entry, outcome, 0));
        }
        game.voice.show_ending(&board, outcome)?;
        board.progress = progress(points);
        game.voice.show_points(&board, game.robot.remark(mood))?;
    }
    Ok(())
}

fn name_in_history(skill: Skill) -> &'static str {
    match skill {
        Skill::Child => "child",
        Skill::Pupil => "pupil",
        Skill::Best => "best",
    }
}

/// One word that beats the robot mustn't win the whole duel.
fn ask_for_word(game: &mut Game, points: Points, given: &mut BTreeSet<String>) -> Flow<Entry> {
    let mut request = Request::Turn(game.robot.remark(Mood::Ready));
    loop {
        let text = game.voice.ask_for_word(Guesser::Robot(points, request))?;
        let entry = Entry { text, ..Entry::default() };
        let secret = Secret::of_entry(&entry);
        request = if !solver::can_play(&secret) {
            Request::NotEnglish
        } else if !given.insert(secret.letters().map(|it| entry.accents.guess_for(it)).collect()) {
            Request::HadThatOne
        } else {
            return Ok(entry);
        };
    }
}

/// Gives back its misses, unless the word was new to it, and so doesn't count.
fn robots_round(
    game: &mut Game,
    entry: &Entry,
    skill: Skill,
    points: Points,
) -> Flow<Option<usize>> {
    let (alphabet, progress) =
        (Alphabet::default(), Progress::Duel { points, robots_misses: None });
    let (mut board, mut latest) =
        (round::new_board(game, entry, &alphabet, "The robot's turn", progress), None);
    loop {
        let (mood, words_that_fit) =
            Mood::in_round(&board.round, matches!(latest, Some((_, Verdict::Miss))));
        let is_over = board.round.outcome().is_some();
        let is_new = is_over && !solver::knows(entry);
        let remark = game.robot.remark(if is_new { Mood::NewWord } else { mood });
        game.voice.show_robot(&board, latest, Remark { words_that_fit, ..remark })?;
        if is_over {
            return Ok((!is_new).then(|| board.round.figure().steps_taken()));
        }
        let letter =
            solver::guess(&solver::puzzle_of(&board.round), skill, game.robot.random.next_u64());
        latest = Some((letter, board.round.guess(letter)));
    }
}
