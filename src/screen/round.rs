//! A round on the board: its keys, and the answer to each.

use std::time::Duration;

use super::board::{self, BELOW_REMARK, OFFER, REMARK};
use super::scene::Pose;
use super::{Stage, keys};
use crate::basic::colors::{HIT, MISS, NOTICE, PROMPT, QUIET};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Screen;
use crate::game::voice::Board;
use crate::rules::entry::Clues;
use crate::rules::round::{Guess, Verdict};
use crate::subs::Console;
use crate::wording;
use crate::wording::play::{NO_CLUE, NO_LETTER, NOT_FOR_SALE};

pub fn start(stage: &mut Stage, board: &Board) {
    stage.is_busy = true;
    board::new_board(stage, board.title, Pose::Playing(board.round.figure()));
    board::draw_round(&mut stage.machine, &board.round, board.alphabet);
    let screen = &mut stage.machine.screen;
    board::draw_progress(screen, board.progress);
    screen.fill(REMARK, QUIET, "Type a letter.");
    stage.label_keys(&[("Letters", "Guess")]);
    (stage.shop, stage.scene.extra_keys) = (Shop::default(), &[("F5", "Stuck?")]);
    match (&board.clue, board.clues) {
        (Some(clue), Clues::Shown) => show_clue(&mut stage.machine.screen, clue),
        (Some(_), Clues::OnRequest) => stage.scene.extra_keys = &[("F5", "Clue")],
        (None, _) => {}
    }
}

/// The first F5 gives the clue and offers a letter. Any later one buys.
#[derive(Default)]
pub struct Shop {
    has_offered: bool,
    /// When F5 last came, since a sale.
    last_press: Option<Duration>,
}

/// A terminal can't tell a held key but by its speed.
const FASTEST_FINGER: Duration = Duration::from_millis(150);

fn show_clue(screen: &mut Screen, clue: &str) {
    screen.fill(BELOW_REMARK, PROMPT, &format!("Clue: {clue}"));
}

fn show_offer(stage: &mut Stage, board: &Board) {
    let is_open = stage.shop.has_offered && board.round.letter_for_sale().is_some();
    stage.machine.screen.fill(
        OFFER,
        NOTICE,
        if is_open { "F5 again buys a letter, for one miss." } else { "" },
    );
    if stage.shop.has_offered {
        stage.scene.extra_keys = if is_open { &[("F5", "Buy")] } else { &[] };
    }
}

pub fn ask_for_guess(stage: &mut Stage, board: &Board) -> Flow<Guess> {
    loop {
        let key = stage.wait_for_key()?;
        let (now, screen) = (stage.machine.timer(), &mut stage.machine.screen);
        match key {
            Key::Char(typed) => return Ok(Guess::Letter(typed)),
            Key::Paste(_) => screen.fill(REMARK, QUIET, "A paste is no guess. No harm done."),
            _ if !keys::CLUE.contains(&key) => screen.fill(REMARK, QUIET, NO_LETTER),
            _ if !stage.shop.has_offered => {
                match &board.clue {
                    Some(clue) => show_clue(screen, clue),
                    None => screen.fill(REMARK, QUIET, NO_CLUE),
                }
                stage.shop.has_offered = true;
                show_offer(stage, board);
            }
            _ => match (board.round.letter_for_sale(), stage.shop.last_press.replace(now)) {
                (_, Some(last)) if now - last < FASTEST_FINGER => {}
                (Some(letter), _) => return Ok(Guess::Bought(letter)),
                (None, _) => screen.fill(REMARK, QUIET, NOT_FOR_SALE),
            },
        }
    }
}

pub fn answer(stage: &mut Stage, board: &Board, guess: &Guess, verdict: Verdict) {
    let color = match verdict {
        Verdict::Hit { .. } => HIT,
        Verdict::Miss => MISS,
        _ => QUIET,
    };
    let remark = wording::play::verdict(guess, verdict, board.round.secret().accents());
    stage.machine.screen.fill(REMARK, color, &remark);
    if let Some(tune) = board.tune_for(verdict) {
        board::draw_round(&mut stage.machine, &board.round, board.alphabet);
        stage.scene.pose = Pose::Playing(board.round.figure());
        show_offer(stage, board);
        stage.play(&tune);
    }
}
