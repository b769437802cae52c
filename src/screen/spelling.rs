//! Look, cover, write, check.

use super::board::{self, BELOW_REMARK, REMARK};
use super::finishing::Finishing;
use super::layout::{FRAME, PANEL, WORD, panel_row};
use super::letter_grid::{HINT, Letter, LetterGrid};
use super::{ScreenVoice, field, letter_keys};
use crate::basic::caption::CaptionKind;
use crate::basic::colors::{Color, HIT, MISS, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::offer::OfferState;
use crate::basic::screen::Screen;
use crate::basic::section::Section;
use crate::game::board::Board;
use crate::rules::entry::LONGEST_ENTRY;
use crate::rules::letters::is_letter;
use crate::rules::spelling::{self, Pair};
use crate::store::media::Cue;
use crate::subs::{Console, Legend, Typed, gobble};
use crate::wording::play::{SPELL_IT, SPELLED_RIGHT};

const FIELD: Section = Section { top: 20, bottom: 20, left: 10, right: 71 };
const BELOW_PROGRESS: Section = PANEL.with_rows(PANEL.top + 1, PANEL.bottom);
const LABELS: [&str; 3] = ["It is:", "You put:", ""];
const LABEL_COLUMNS: usize = 10;

pub fn ask(voice: &mut ScreenVoice, board: &Board) -> Flow<String> {
    wait_to_cover(voice)?;
    let screen = &mut voice.machine.screen;
    // The letters that were tried would give it away too.
    [WORD, BELOW_PROGRESS].into_iter().for_each(|section| screen.clear(section));
    screen.fill(REMARK, TITLE, SPELL_IT);
    screen.locate(BELOW_REMARK.top, PANEL.left).color(TEXT);
    screen.print_offer("from memory, and press Enter.", Key::Enter, "Done");
    voice.label_keys(&field::KEYS);
    let typed = read_word(voice, board)?;
    voice.machine.screen.cursor = None;
    voice.machine.screen.clear(BELOW_PROGRESS);
    Ok(typed)
}

fn wait_to_cover(voice: &mut ScreenVoice) -> Flow<()> {
    gobble(voice);
    let screen = &mut voice.machine.screen;
    screen.fill(
        PANEL.with_rows(15, 16),
        PROMPT,
        "Look hard at the word. Then press Enter to cover it.",
    );
    // A letter, typed or clicked, is a guess too many or the word being copied while it shows.
    let below_letters = FRAME.with_rows(HINT.top, FRAME.bottom);
    screen.offer(below_letters, Key::Enter, "Cover");
    voice.label_keys(&[Legend::Key(Key::Enter, "Cover")]);
    while matches!(voice.wait_for_key()?, Key::Char(c) if is_letter(c)) {}
    voice.machine.screen.withdraw(below_letters);
    voice.scene.finishing = Finishing::default();
    Ok(())
}

/// Left and Right belong to the field, so only Up and Down lead to the letters.
fn read_word(voice: &mut ScreenVoice, board: &Board) -> Flow<String> {
    let (mut grid, mut typed) = (LetterGrid::default(), Typed::default());
    let letters = board.alphabet.for_spelling(board.round.secret()).into_iter();
    let keys = letters.chain(spelling::rare_signs(&board.round.secret().text()));
    grid.letters = keys.map(|key| Letter { key, face: key, state: OfferState::Plain }).collect();
    loop {
        let keyless_letter = grid.keyless_letter().filter(|_| !voice.machine.is_page());
        let (has_pointer, screen) = (voice.machine.has_pointer(), &mut voice.machine.screen);
        if has_pointer || keyless_letter.is_some() {
            grid.draw(screen);
        }
        if has_pointer {
            letter_keys::draw_controls(screen, panel_row(HINT.bottom + 1));
        }
        if let Some(letter) = keyless_letter {
            let how = format!("No {} key? Press ↑, choose, then Enter.", letter.face);
            screen.fill(HINT, QUIET, &how);
        }
        field::draw(screen, FIELD, &typed);
        let parts = [(&*typed.before, TITLE), ("_", QUIET), (&*typed.after, TITLE)];
        screen.set_caption((FIELD.top, FIELD.left), CaptionKind::Word, parts);
        let key = match (voice.wait_for_key()?, grid.picked()) {
            (Key::Enter, Some(letter)) => Key::Char(letter),
            (Key::Enter, None) if !typed.text().trim().is_empty() => {
                return Ok(typed.text().trim().to_owned());
            }
            (key @ (Key::Left | Key::Right), None) => key,
            (key, _) if grid.obey(&key) => continue,
            (key, _) => key,
        };
        grid.is_picking = false;
        field::obey(voice, key, &mut typed, LONGEST_ENTRY + 10);
    }
}

pub fn check(voice: &mut ScreenVoice, board: &Board, slips: Option<&[Pair]>) {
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
    for (place, label) in LABELS.into_iter().enumerate() {
        let (row, letters) = (WORD.top + place, pairs.iter().map(|pair| column_of(pair)[place]));
        screen.locate(row, left).color(QUIET).print(label);
        screen.set_caption((row, left), CaptionKind::Word, letters.clone());
        let columns = (left + LABEL_COLUMNS..=WORD.right).step_by(step);
        for (column, (letter, color)) in columns.zip(letters) {
            screen.locate(row, column).color(color).print(letter);
        }
    }
}

fn column_of(pair: &Pair) -> [(&str, Color); 3] {
    let (right, typed) = match pair {
        Pair::Same(letter) => return [(letter, TITLE), (letter, TEXT), (" ", TEXT)],
        Pair::Changed { right, typed } => (&**right, &**typed),
        Pair::Missing(right) => (&**right, "_"),
        Pair::Extra(typed) => (" ", &**typed),
    };
    [(right, TITLE), (typed, MISS), ("↑", MISS)]
}
