//! The end of a round.

use std::time::Duration;

use super::Stage;
use super::board::{self, BELOW_REMARK, REMARK};
use super::layout::panel_row;
use super::scene::Pose;
use crate::basic::colors::{HIT, MISS, TEXT};
use crate::basic::host::Flow;
use crate::game::voice::Board;
use crate::rules::round::Outcome;
use crate::subs::Console;
use crate::wording::play::{ending, praise};

/// Long enough that a guess too many can't dismiss the answer.
const PAUSE: Duration = Duration::from_millis(700);

pub fn show(stage: &mut Stage, board: &Board, outcome: Outcome) -> Flow<()> {
    let figure = board.round.figure();
    let (color, remark) = match outcome {
        Outcome::Won => (HIT, praise(figure).unwrap_or_default()),
        Outcome::Lost => (MISS, "The answer is below."),
    };
    board::draw_answer(&mut stage.machine, &board.round);
    let screen = &mut stage.machine.screen;
    board::draw_progress(screen, board.progress);
    screen.clear(BELOW_REMARK);
    screen.fill(REMARK, color, &ending(outcome, stage.library));
    screen.fill(panel_row(BELOW_REMARK.top), TEXT, remark);
    stage.scene.pose = Pose::Ending { figure, outcome, since: stage.machine.timer() };
    stage.scene.extra_key = None;
    stage.label_keys(&[]);
    stage.delay(PAUSE)
}
