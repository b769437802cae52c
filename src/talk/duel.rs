//! The duel for the ear. The robot makes all its guesses at once, as the listener sets the pace.

use super::round::misses_left;
use super::speech;
use crate::game::board::{Board, Progress};
use crate::game::voice::Remark;
use crate::rules::round::{Round, Verdict};
use crate::wording::{banter, count, play};

pub fn robots_guess(round: &Round, latest: Option<(char, Verdict)>, remark: Remark) -> Vec<String> {
    let (remark, figure) = (banter::remark(remark), round.figure());
    let Some((letter, verdict)) = latest else { return vec![remark] };
    let answer = match verdict {
        Verdict::Miss => format!("No. {}", misses_left(round)),
        _ => format!("Yes. {}", speech::so_far(round.secret())),
    };
    let mut lines = vec![format!("I try {}. {answer} {remark}", letter.to_ascii_uppercase())];
    lines.extend(
        round.outcome().map(|_| format!("I made {}.", count(figure.steps_taken(), "miss"))),
    );
    lines
}

pub fn points(board: &Board, remark: Remark) -> Vec<String> {
    let Progress::Duel { points, robots_misses } = board.progress else { return Vec::new() };
    let mut lines = vec![
        play::misses_in_duel(board.round.figure().steps_taken(), robots_misses.unwrap_or(0)),
        format!("You have {}, and I have {}.", count(points.player, "point"), points.robot),
    ];
    lines.extend(points.outcome().map(|outcome| play::duel_ending(outcome).to_owned()));
    lines.push(banter::remark(remark));
    lines
}
