//! The duel: the robot guesses the player's word, and the player one of the robot's. The words
//! reach no file.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::board::{Heading, Progress};
use super::menus::MenuList;
use super::voice::{Guesser, Left, Remark, Request};
use super::{Game, list_round, news, round};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::duel::{Mood, Points};
use crate::rules::entry::Entry;
use crate::rules::record::{DUEL, Record};
use crate::rules::round::Verdict;
use crate::rules::secret::Secret;
use crate::rules::solver::{self, Skill};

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

    fn pick_list(&mut self, skill: Skill) -> MenuList {
        match *lists_for(skill) {
            [_, second] if self.random.random() => second,
            ref lists => lists[0],
        }
    }
}

/// The lists that the robot takes the player's words from.
pub fn lists_for(skill: Skill) -> &'static [MenuList] {
    match skill {
        Skill::Child => &[MenuList::Easy],
        Skill::Pupil => &[MenuList::Easy, MenuList::Hard],
        Skill::Best => &[MenuList::Hard],
    }
}

pub fn play(game: &mut Game, skill: Skill) -> Flow<()> {
    let (mut points, mut given) = (Points::default(), BTreeSet::new());
    while points.outcome().is_none() {
        let entry = ask_for_word(game, points, &mut given)?;
        news::before_round(game, None);
        let Some(to_beat) = robots_round(game, &entry, skill, points)? else { continue };

        let list = game.robot.pick_list(skill);
        let (mut entry, list) = list_round::deal(game, list);
        // Both sides must have the same misses and picture, whatever the list asks for.
        (entry.options.misses, entry.options.has_snowman) = (None, false);
        let heading = Heading::YourTurn(game.players.player().cloned());
        let progress = |points| Progress::Duel { points, robots_misses: Some(to_beat) };
        let board = &mut round::new_board(game, &entry, list.alphabet(), heading, progress(points));
        let outcome = round::play(game, board)?;
        let mut mood = points.award(board.round.figure().steps_taken(), to_beat);
        if let Some(outcome) = points.outcome() {
            mood = if mood == Mood::WonPoint { Mood::WonMatch } else { Mood::LostMatch };
            let entry = Entry { text: name_in_history(skill).to_owned(), ..Entry::default() };
            round::save(game, Record::new(DUEL, entry, outcome, 0));
        }
        game.voice.show_ending(board, outcome)?;
        board.progress = progress(points);
        game.voice.show_points(board, game.robot.remark(mood))?;
    }
    game.voice.pause_before_menus(Left::AtTheEnd)
}

fn name_in_history(skill: Skill) -> &'static str {
    match skill {
        Skill::Child => "child",
        Skill::Pupil => "pupil",
        Skill::Best => "best",
    }
}

/// No word may be given twice, or one that beats the robot would win the whole duel.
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

/// Gives back the robot's misses. None if it has never heard of the word, which then doesn't count.
fn robots_round(
    game: &mut Game,
    entry: &Entry,
    skill: Skill,
    points: Points,
) -> Flow<Option<usize>> {
    let (alphabet, progress) =
        (Alphabet::default(), Progress::Duel { points, robots_misses: None });
    let (mut board, mut latest) =
        (round::new_board(game, entry, &alphabet, Heading::RobotsTurn, progress), None);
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
