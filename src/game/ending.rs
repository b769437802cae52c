//! The end of a round, and "Go again?".

use std::time::Duration;

use super::Game;
use super::board::{self, BELOW_REMARK, REMARK};
use super::layout::{PANEL, panel_row};
use super::round::play_tune;
use super::scene::Pose;
use crate::basic::colors::{HIT, MISS, TEXT};
use crate::basic::host::Flow;
use crate::rules::round::{Outcome, Round};
use crate::subs::{Console, yes_no};

/// Long enough that a guess too many can't dismiss the answer.
const PAUSE: Duration = Duration::from_millis(700);

pub fn show(game: &mut Game, round: &Round, outcome: Outcome) -> Flow<()> {
    let figure = round.figure();
    let (color, message, tune) = match outcome {
        Outcome::Won => (HIT, "You win!".to_owned(), "WIN"),
        Outcome::Lost => {
            (MISS, game.drawing().losing_message.clone().unwrap_or("Hanged!".into()), "HANGED")
        }
    };
    let remark = match (outcome, figure.steps_taken(), figure.steps_left()) {
        (Outcome::Won, 0, _) => "Perfect! Not a single miss.",
        (Outcome::Won, _, 1) => "Phew! That was close.",
        (Outcome::Won, ..) => "",
        (Outcome::Lost, ..) => "The answer is below.",
    };
    let screen = &mut game.machine.screen;
    board::draw_answer(screen, round);
    screen.clear(BELOW_REMARK);
    screen.fill(REMARK, color, &message);
    screen.fill(panel_row(BELOW_REMARK.top), TEXT, remark);
    game.scene.pose = Pose::Ending { figure, outcome, since: game.machine.timer() };
    game.scene.extra_key = None;
    game.label_keys(&[]);
    play_tune(game, tune);
    game.delay(PAUSE)
}

pub fn go_again(game: &mut Game) -> Flow<bool> {
    let answer = yes_no(game, (15, PANEL.left), "Go again?")?;
    // The news has been seen. What is still amiss with the scenery goes up again.
    game.notices.clear();
    game.remark_on_scenery();
    Ok(answer)
}
