//! How a practice went: on the screen when it is finished, and in the terminal afterwards.

use super::layout::{PANEL, WORD, panel_row};
use super::scene::Pose;
use super::{Game, board};
use crate::basic::colors::{HIT, PROMPT, TEXT, TITLE};
use crate::basic::screen::Section;
use crate::rules::practice::Recap;

const WORDS_TO_STUDY: Section = PANEL.with_rows(6, 13);

pub struct Report {
    pub title: String,
    pub recap: Recap,
}

impl Report {
    fn solved(&self) -> String {
        format!("Solved first time: {} of {}", self.recap.solved, self.recap.played())
    }

    /// For the terminal. Nothing, if no word was played to its end.
    pub fn lines(&self) -> Vec<String> {
        if self.recap.played() == 0 {
            return Vec::new();
        }
        let mut lines = vec![format!("Recap: {}", self.title), self.solved()];
        if self.recap.not_played > 0 {
            lines.push(format!("Not played yet: {}", self.recap.not_played));
        }
        if !self.recap.to_study.is_empty() {
            lines.push("Words to study:".to_owned());
            lines.extend(self.recap.to_study.iter().map(|word| format!("  {word}")));
        }
        lines
    }
}

pub fn draw(game: &mut Game, report: &Report) {
    board::new_board(game, &report.title, Pose::BesideRecap);
    let (screen, words) = (&mut game.machine.screen, &report.recap.to_study);
    screen.fill(panel_row(3), HIT, &report.solved());
    screen.fill(
        panel_row(5),
        TEXT,
        if words.is_empty() { "No words to study. Well done!" } else { "Words to study:" },
    );
    if words.len() > WORDS_TO_STUDY.rows() {
        screen.fill(WORDS_TO_STUDY, PROMPT, &words.join(", "));
    } else {
        (WORDS_TO_STUDY.top..)
            .zip(words)
            .for_each(|(row, word)| screen.fill(panel_row(row), PROMPT, word));
    }
    screen
        .color(TITLE)
        .print_centred(WORD.with_rows(WORD.top + 1, WORD.bottom), "☼  Practice finished!  ☼");
}
