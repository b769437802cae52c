//! Look, cover, write, check.

use super::board::{self, BELOW_REMARK, REMARK};
use super::finishing::Finishing;
use super::layout::{PANEL, WORD, panel_row};
use super::{ScreenVoice, field};
use crate::basic::colors::{HIT, MISS, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::game::board::Board;
use crate::rules::entry::LONGEST_ENTRY;
use crate::rules::letters::is_letter;
use crate::rules::spelling::Pair;
use crate::store::media::Cue;
use crate::subs::{Console, gobble};
use crate::wording::play::{SPELL_IT, SPELLED_RIGHT};

const FIELD: Section = Section { top: 20, bottom: 20, left: 10, right: 71 };
const LABELS: [&str; 2] = ["It is:", "You put:"];
const LABEL_COLUMNS: usize = 10;

pub fn ask(voice: &mut ScreenVoice) -> Flow<String> {
    gobble(voice);
    voice.machine.screen.fill(
        PANEL.with_rows(15, 16),
        PROMPT,
        "Look hard at the word. Then press Enter to cover it.",
    );
    voice.label_keys(&[("Enter", "Cover")]);
    // A letter is a guess too many, or the word being copied while it still shows.
    while matches!(voice.wait_for_key()?, Key::Char(c) if is_letter(c)) {}
    voice.scene.finishing = Finishing::default();
    let screen = &mut voice.machine.screen;
    // The letters that were tried would give it away too.
    [WORD, PANEL.with_rows(3, PANEL.bottom)].into_iter().for_each(|section| screen.clear(section));
    screen.fill(REMARK, TITLE, SPELL_IT);
    screen.fill(panel_row(BELOW_REMARK.top), TEXT, "from memory, and press Enter.");
    let mut typed = String::new();
    field::fill_in(voice, FIELD, &mut typed, LONGEST_ENTRY + 10)?;
    Ok(typed)
}

pub fn check(voice: &mut ScreenVoice, board: &Board, slips: Option<&[Pair]>) {
    voice.machine.screen.clear(BELOW_REMARK);
    let Some(pairs) = slips else {
        voice.machine.screen.fill(REMARK, HIT, SPELLED_RIGHT);
        board::draw_word(&mut voice.machine, board.round.secret(), |tile| (&tile.text, TITLE));
        return voice.play(Cue::Hit);
    };
    voice.machine.screen.fill(REMARK, MISS, "Not quite. Look where the arrows point.");
    draw_pairs(&mut voice.machine.screen, pairs);
    voice.play(Cue::Miss);
}

/// The right spelling over the typed one, and an arrow under each difference.
fn draw_pairs(screen: &mut Screen, pairs: &[Pair]) {
    let room = WORD.columns() - LABEL_COLUMNS;
    let step = if 2 * pairs.len() <= room { 2 } else { 1 };
    let left = WORD.left + room.saturating_sub(step * pairs.len()) / 2;
    screen.clear(WORD);
    for (row, label) in (WORD.top..).zip(LABELS) {
        screen.locate(row, left).color(QUIET).print(label);
    }
    for (column, pair) in (left + LABEL_COLUMNS..=WORD.right).step_by(step).zip(pairs) {
        let (right, typed, arrow) = match pair {
            Pair::Same(letter) => (&**letter, &**letter, " "),
            Pair::Changed { right, typed } => (&**right, &**typed, "↑"),
            Pair::Missing(right) => (&**right, "_", "↑"),
            Pair::Extra(typed) => (" ", &**typed, "↑"),
        };
        screen.locate(WORD.top, column).color(TITLE).print(right);
        screen
            .locate(WORD.top + 1, column)
            .color(if arrow == " " { TEXT } else { MISS })
            .print(typed);
        screen.locate(WORD.top + 2, column).print(arrow);
    }
}
