//! A round on the board, from the first guess to the last.

use super::Game;
use super::board::{self, BELOW_REMARK, REMARK};
use super::scene::Pose;
use crate::basic::colors::{HIT, MISS, PROMPT, QUIET};
use crate::basic::host::{Flow, Key};
use crate::library::names::{Kind, Wanted};
use crate::rules::alphabet::Alphabet;
use crate::rules::entry::Entry;
use crate::rules::figure::Figure;
use crate::rules::round::{Cost, Outcome, Round, Verdict};
use crate::rules::scores::Record;
use crate::rules::secret::Secret;
use crate::subs::Console;

const NO_LETTER: &str = "That is not a letter. No harm done.";

/// What is to be guessed, and the words around it.
pub struct Deal<'a> {
    pub entry: &'a Entry,
    pub alphabet: &'a Alphabet,
    pub heading: &'a str,
    pub status: &'a str,
}

/// Plays a round that counts towards the scores of `list`.
pub fn play_scored(game: &mut Game, deal: &Deal, list: &str) -> Flow<(Round, Outcome)> {
    let streak = |game: &mut Game| format!("Streak: {}", game.scorebook.scores().streak(list));
    let before = streak(game);
    let (round, outcome) = play(game, deal, &before)?;
    let misses = round.figure().steps_taken();
    let record = Record { list: list.to_owned(), entry: deal.entry.clone(), outcome, misses };
    game.scorebook.record(record, &game.machine.date());
    let after = streak(game);
    board::draw_status(&mut game.machine.screen, deal.status, &after);
    Ok((round, outcome))
}

pub fn play(game: &mut Game, deal: &Deal, score: &str) -> Flow<(Round, Outcome)> {
    let figure = Figure::new(game.options.misses.unwrap_or_else(|| game.drawing().steps()));
    let secret = Secret::hiding_letters(&deal.entry.text, deal.entry.accents);
    let mut round = Round::new(secret, figure, Cost::MissesOnly);

    board::new_board(game, deal.heading, Pose::Playing(figure));
    board::draw_status(&mut game.machine.screen, deal.status, score);
    board::draw_round(&mut game.machine.screen, &round, deal.alphabet);
    game.machine.screen.fill(REMARK, QUIET, "Type a letter.");
    game.label_keys(&[("Letters", "Guess")]);
    game.scene.extra_key = deal.entry.clue.as_ref().map(|_| ("F5", "Clue"));
    loop {
        if let Some(outcome) = round.outcome() {
            return Ok((round, outcome));
        }
        let key = game.wait_for_key()?;
        let screen = &mut game.machine.screen;
        match (key, &deal.entry.clue) {
            (Key::Char(typed), _) => guess(game, &mut round, deal.alphabet, typed),
            (Key::Clue, Some(clue)) => screen.fill(BELOW_REMARK, PROMPT, &format!("Clue: {clue}")),
            (Key::Clue, None) => screen.fill(REMARK, QUIET, "This one has no clue."),
            (Key::Paste(_), _) => screen.fill(REMARK, QUIET, "A paste is no guess. No harm done."),
            _ => screen.fill(REMARK, QUIET, NO_LETTER),
        }
    }
}

fn guess(game: &mut Game, round: &mut Round, alphabet: &Alphabet, typed: char) {
    let accents = round.secret().accents();
    let letter = accents.capital(accents.guess_for(typed));
    let (color, remark, tune) = match round.guess(typed) {
        Verdict::Hit { places: 1 } => (HIT, format!("Yes! One {letter}."), Some("HIT")),
        Verdict::Hit { places } => (HIT, format!("Yes! {letter}, {places} times."), Some("HIT")),
        Verdict::Miss => (MISS, format!("Sorry, no {letter}."), Some("MISS")),
        Verdict::Repeat => (QUIET, format!("You already tried {letter}. No harm done."), None),
        Verdict::NoLetter => (QUIET, NO_LETTER.to_owned(), None),
        Verdict::OtherScript => (QUIET, format!("{letter} is not in this alphabet."), None),
    };
    game.machine.screen.fill(REMARK, color, &remark);
    if let Some(tune) = tune {
        board::draw_round(&mut game.machine.screen, round, alphabet);
        game.scene.pose = Pose::Playing(round.figure());
        if round.outcome().is_none() {
            play_tune(game, tune);
        }
    }
}

pub fn play_tune(game: &mut Game, stem: &str) {
    if let Some(tune) = game.library.tune(&Wanted::named(Kind::Tune, stem)) {
        game.machine.play(tune);
    }
}
