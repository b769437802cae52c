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
use crate::glyphs::width;
use crate::rules::entry::LONGEST_ENTRY;
use crate::rules::letters::is_letter;
use crate::rules::spelling::{self, Fit, Marking, Pair};
use crate::store::media::Cue;
use crate::subs::{Console, Legend, Typed, gobble};
use crate::wording::play::{self, SPELL_IT};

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
    screen.clear(panel_row(14));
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

pub fn check(voice: &mut ScreenVoice, board: &Board, marking: &Marking) {
    let (fit, screen) = (marking.fit(), &mut voice.machine.screen);
    screen.fill(REMARK, color_of(fit, HIT), play::spelling(fit));
    if fit == Fit::Same {
        board::draw_word(&mut voice.machine, board.round.secret(), |tile| (&tile.text, TITLE));
    } else {
        screen.fill(panel_row(BELOW_REMARK.top), TEXT, "Look where the arrows point.");
        draw_pairs(screen, &marking.pairs);
    }
    voice.play(if marking.is_miss() { Cue::Miss } else { Cue::Hit });
}

fn color_of(fit: Fit, if_same: Color) -> Color {
    match fit {
        Fit::Same => if_same,
        Fit::Near => PROMPT,
        Fit::NearButStrict | Fit::Wrong => MISS,
    }
}

/// The right spelling over the typed one, and an arrow under each difference.
fn draw_pairs(screen: &mut Screen, pairs: &[Pair]) {
    let columns = Vec::from_iter(pairs.iter().map(column_of));
    let room = WORD.columns() - LABEL_COLUMNS;
    let cells: usize = columns.iter().map(|column| width(&column[0].0)).sum();
    let gap = if cells + pairs.len() <= room { " " } else { "" };
    let left = WORD.left + room.saturating_sub(cells + gap.len() * pairs.len()) / 2;
    screen.clear(WORD);
    for (place, label) in LABELS.into_iter().enumerate() {
        let letters = columns.iter().map(|column| (&*column[place].0, column[place].1));
        screen
            .locate(WORD.top + place, left)
            .color(QUIET)
            .print(&format!("{label:LABEL_COLUMNS$}"));
        screen.set_caption((WORD.top + place, left), CaptionKind::Word, letters.clone());
        for (letter, color) in letters {
            if screen.column() + width(letter) <= WORD.right + 1 {
                screen.color(color).print(letter).print(gap);
            }
        }
    }
}

/// Its three rows are equally wide, also where ß stands over ss.
fn column_of(Pair { right, typed, fit }: &Pair) -> [(String, Color); 3] {
    let (typed, arrow) = match fit {
        Fit::Same => (&**typed, ""),
        _ if typed.is_empty() => ("_", "↑"),
        _ => (&**typed, "↑"),
    };
    let (cells, color) = (width(right).max(width(typed)), color_of(*fit, TEXT));
    let padded = |text: &str| format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))));
    [(padded(right), TITLE), (padded(typed), color), (padded(arrow), color)]
}
