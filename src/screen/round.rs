//! A round on the board: its keys, and the answer to each.

use super::board::{self, BELOW_REMARK, REMARK};
use super::scene::Pose;
use super::{Stage, keys};
use crate::basic::colors::{HIT, MISS, PROMPT, QUIET};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Screen;
use crate::game::voice::Board;
use crate::rules::entry::Clues;
use crate::rules::round::{Guess, Verdict};
use crate::subs::Console;
use crate::wording;
use crate::wording::play::{NO_CLUE, NO_LETTER};

pub fn start(stage: &mut Stage, board: &Board) {
    stage.is_in_round = true;
    board::new_board(stage, board.title, Pose::Playing(board.round.figure()));
    board::draw_round(&mut stage.machine, &board.round, board.alphabet);
    let screen = &mut stage.machine.screen;
    board::draw_progress(screen, board.progress);
    screen.fill(REMARK, QUIET, "Type a letter.");
    stage.label_keys(&[("Letters", "Guess")]);
    match (&board.clue, board.clues) {
        (Some(clue), Clues::Shown) => show_clue(&mut stage.machine.screen, clue),
        (Some(_), Clues::OnRequest) => stage.scene.extra_key = Some(("F5", "Clue")),
        (None, _) => {}
    }
}

fn show_clue(screen: &mut Screen, clue: &str) {
    screen.fill(BELOW_REMARK, PROMPT, &format!("Clue: {clue}"));
}

pub fn ask_for_guess(stage: &mut Stage, clue: Option<&str>) -> Flow<char> {
    loop {
        let key = stage.wait_for_key()?;
        let screen = &mut stage.machine.screen;
        match key {
            Key::Char(typed) => return Ok(typed),
            Key::Paste(_) => screen.fill(REMARK, QUIET, "A paste is no guess. No harm done."),
            _ if keys::CLUE.contains(&key) => match clue {
                Some(clue) => show_clue(screen, clue),
                None => screen.fill(REMARK, QUIET, NO_CLUE),
            },
            _ => screen.fill(REMARK, QUIET, NO_LETTER),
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
        stage.play(&tune);
    }
}
