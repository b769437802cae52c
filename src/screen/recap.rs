//! How a practice went.

use super::layout::{PANEL, WORD, panel_row};
use super::picture::Pose;
use super::{ScreenVoice, board};
use crate::basic::colors::{HIT, PROMPT, TEXT, TITLE};
use crate::basic::section::Section;
use crate::rules::practice::Recap;
use crate::wording::count;
use crate::wording::play::{NOTHING_TO_STUDY, solved};

const WORDS_TO_STUDY: Section = PANEL.with_rows(6, 13);

pub fn draw(voice: &mut ScreenVoice, title: &str, recap: &Recap) {
    board::new_board(voice, title, Pose::Standing);
    let (screen, words) = (&mut voice.machine.screen, &recap.to_study);
    screen.fill(panel_row(3), HIT, &solved(recap));
    screen.fill(
        panel_row(5),
        TEXT,
        if words.is_empty() { NOTHING_TO_STUDY } else { "Words to study:" },
    );
    if words.len() > WORDS_TO_STUDY.rows() {
        screen.fill(WORDS_TO_STUDY, PROMPT, &words.join(", "));
    } else {
        (WORDS_TO_STUDY.top..)
            .zip(words)
            .for_each(|(row, word)| screen.fill(panel_row(row), PROMPT, word));
    }
    let banner = match recap.left() {
        0 => "☼  Practice finished!  ☼".to_owned(),
        left => format!("{} left for next time", count(left, "word")),
    };
    screen.caption((WORD.top, WORD.left), TITLE, &banner);
    screen.color(TITLE).print_centred(WORD.with_rows(WORD.top + 1, WORD.bottom), &banner);
}
