//! The duel: the robot guesses the player's word, and the player one of the robot's. The words
//! reach no file.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::board::{Heading, Progress};
use super::menus::MenuList;
use super::voice::{Answer, Guesser, Question, Remark, Request};
use super::{Game, list_round, news, round};
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::deck::Deck;
use crate::rules::duel::{CluePrice, Given, Mood, Points, Source, Target};
use crate::rules::entry::{Clues, Entry};
use crate::rules::record::Record;
use crate::rules::round::Outcome;
use crate::rules::scores::Plays;
use crate::rules::solver::{self, Skill};
use crate::rules::word_list::WordList;
use crate::store::built_in;
use crate::store::notice::Notice;

/// As `data/HARD.WRD` has it.
const HARD_TITLE: &str = "Not-so-easy words";

/// What the robot keeps from one duel to the next, so as not to repeat itself.
pub struct Robot {
    random: Xoshiro256PlusPlus,
    remarks: BTreeMap<Mood, usize>,
    traps: Deck,
}

impl Robot {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            remarks: BTreeMap::new(),
            traps: Deck::new(seed),
        }
    }

    fn remark(&mut self, mood: Mood) -> Remark {
        let number = self.remarks.entry(mood).or_insert_with(|| self.random.random_range(0..1000));
        *number += 1;
        Remark { mood, number: *number, words_that_fit: 0 }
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

/// Plays duels at one level, for as long as the player wants a rematch.
pub fn play(game: &mut Game, skill: Skill) -> Flow<()> {
    let mut opening: fn(Remark) -> Request = Request::Turn;
    loop {
        let mut points = Points::default();
        let played = one_duel(game, skill, &mut points, opening);
        if points.is_lost_by_leaving() {
            round::save(game, Record::of_duel(skill, Outcome::Lost));
            game.voice.notify(Notice::DuelGivenUp);
        }
        played?;
        if game.voice.ask(Question::Rematch)? != Answer::Yes {
            return Ok(());
        }
        opening = Request::Rematch;
    }
}

fn one_duel(
    game: &mut Game,
    skill: Skill,
    points: &mut Points,
    mut request: fn(Remark) -> Request,
) -> Flow<()> {
    let mut given = Given::default();
    while points.outcome().is_none() {
        let asked = request(game.robot.remark(Mood::Ready));
        let word = ask_for_word(game, *points, asked, &mut given)?;
        news::before_round(game, None);
        let target = robots_round(game, &word, skill, *points)?;
        players_round(game, &word, target, points)?;
        request = Request::Turn;
    }
    Ok(())
}

fn ask_for_word(
    game: &mut Game,
    points: Points,
    mut request: Request,
    given: &mut Given,
) -> Flow<Entry> {
    loop {
        let text = game.voice.ask_for_word(Guesser::Robot(points, request))?;
        let entry = Entry { text, ..Entry::default() };
        match given.add(&entry) {
            Ok(()) => return Ok(entry),
            Err(refusal) => request = Request::Refused(refusal),
        }
    }
}

fn robots_round(game: &mut Game, word: &Entry, skill: Skill, points: Points) -> Flow<Target> {
    let (alphabet, progress) = (Alphabet::default(), Progress::Duel { points, target: None });
    let mut board = round::new_board(game, word, &alphabet, Heading::RobotsTurn, progress);
    let mut latest = None;
    loop {
        let verdict = latest.map(|(_, verdict)| verdict);
        let (mood, words_that_fit) = Mood::in_round(&board.round, skill, verdict);
        let remark = Remark { words_that_fit, ..game.robot.remark(mood) };
        game.voice.show_robot(&board, latest, remark)?;
        if board.round.outcome().is_some() {
            return Ok(Target { skill, robots: board.round.figure() });
        }
        let letter = skill.guess(&solver::puzzle_of(&board.round), game.robot.random.next_u64());
        latest = Some((letter, board.round.guess(letter)));
    }
}

/// The player guesses the robot's answer to `given`, and the point is settled.
fn players_round(game: &mut Game, given: &Entry, target: Target, points: &mut Points) -> Flow<()> {
    let (mut entry, list) = deal(game, given, target);
    // Both sides must have the same misses and picture, whatever the list asks for.
    (entry.options.misses, entry.options.has_snowman) = (None, false);
    if CluePrice::at(target.skill) != CluePrice::Free {
        entry.options.clues = Clues::OnRequest;
    }
    let heading = Heading::YourTurn(game.players.player().cloned());
    let progress = |points| Progress::Duel { points, target: Some(target) };
    let board = &mut round::new_board(game, &entry, list.alphabet(), heading, progress(*points));
    let outcome = round::play(game, board)?;

    points.award(target.point(board.round.figure()));
    if let Some(outcome) = points.outcome() {
        round::save(game, Record::of_duel(target.skill, outcome));
    }
    game.voice.show_ending(board, outcome)?;
    board.progress = progress(*points);
    let mood = Mood::after_point(target, board.round.figure(), *points);
    game.voice.show_points(board, game.robot.remark(mood))
}

fn deal(game: &mut Game, given: &Entry, target: Target) -> (Entry, Rc<WordList>) {
    let answer = target.answer(given, game.robot.random.random());
    // Whoever has replaced the not-so-easy list wants their own words. A mere copy keeps its title.
    let has_own_words = game.library.find(&MenuList::Hard.file()).title() != HARD_TITLE;
    let list = match answer.source {
        Source::Traps if !has_own_words => {
            let traps = Rc::new(built_in::traps());
            return (game.robot.traps.deal(&traps, &Plays::default(), Some(answer.length)), traps);
        }
        Source::Traps | Source::Hard => MenuList::Hard,
        Source::Easy => MenuList::Easy,
    };
    list_round::deal(game, list, Some(answer.length))
}
