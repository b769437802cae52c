//! A round on the board: its keys, and the answer to each.

use std::time::Duration;

use super::board::{self, ASIDE, BELOW_REMARK, REMARK};
use super::finishing::Finishing;
use super::hearing::Reading;
use super::letter_grid::HINT;
use super::picture::Pose;
use super::scene::HelpTopic;
use super::{ScreenVoice, keys};
use crate::basic::colors::{HIT, MISS, NOTICE, PROMPT, QUIET};
use crate::basic::host::{Display, Flow};
use crate::basic::key::Key;
use crate::basic::section::Section;
use crate::game::board::Board;
use crate::game::voice::{Hint, Move};
use crate::rules::entry::Clues;
use crate::rules::round::{Guess, Verdict};
use crate::subs::{Console, Legend};
use crate::wording;
use crate::wording::play::NO_LETTER;

/// A terminal doesn't say that a key is being held. Presses that come faster than this are repeats.
const FASTEST_FINGER: Duration = Duration::from_millis(150);

pub fn start(voice: &mut ScreenVoice, board: &Board) {
    let heading = wording::play::heading(&board.heading);
    board::new_board(voice, &heading, Pose::Playing(board.round.figure()));
    voice.scene.finishing = Finishing::of(board.round.secret());
    voice.scene.help = HelpTopic::Round(board.round.secret().accents());
    board::draw_round(voice, &board.round, board.alphabet);
    let how = match voice.machine.display() {
        Display::Terminal => "Type a letter.",
        Display::Window | Display::FullScreen => "Type a letter, or point at one.",
        Display::Page => "Choose a letter.",
    };
    let screen = &mut voice.machine.screen;
    board::draw_progress(screen, board.progress);
    screen.fill(REMARK, QUIET, how);
    voice.label_keys(&[Legend::Group("Letters".to_owned(), "Guess")]);
    (voice.last_purchase, voice.scene.extra_keys) = (None, &[(5, "Stuck?")]);
    match (&board.clue, board.options.clues) {
        // A round that was left unfinished may have had its hint.
        (Some(clue), clues) if clues == Clues::Shown || board.has_had_hint => {
            show_hint(voice, board, Hint::Clue(clue))
        }
        (Some(_), _) => voice.scene.extra_keys = &[(5, "Clue")],
        (None, _) => show_price(voice, board),
    }
}

pub fn ask_for_move(voice: &mut ScreenVoice, board: &Board) -> Flow<Move> {
    loop {
        if let Some(letter) = voice.scene.grid.keyless_letter().filter(|_| !voice.machine.is_page())
        {
            let how = format!("No {} key? Use the arrows, then Enter.", letter.face);
            voice.machine.screen.fill(HINT, QUIET, &how);
        }
        let key = voice.wait_for_key()?;
        let (now, screen) = (voice.machine.timer(), &mut voice.machine.screen);
        let grid = &mut voice.scene.grid;
        if let (Key::Enter, Some(letter)) | (&Key::Char(letter), _) = (&key, grid.picked()) {
            return Ok(Move::Guess(Guess::Letter(letter)));
        }
        match key {
            _ if grid.obey(&key) => grid.draw(screen),
            Key::Paste(_) => screen.fill(REMARK, QUIET, "A paste is no guess. No harm done."),
            _ if !keys::CLUE.contains(&key) => screen.fill(REMARK, QUIET, NO_LETTER),
            // A held F5 must not buy letter after letter.
            _ if board.has_had_hint
                && voice.last_purchase.replace(now).is_some_and(|it| now - it < FASTEST_FINGER) => {
            }
            _ => return Ok(Move::AskForHint),
        }
    }
}

pub fn show_hint(voice: &mut ScreenVoice, board: &Board, hint: Hint) {
    let (section, color) =
        if let Hint::Clue(_) = hint { (BELOW_REMARK, PROMPT) } else { (REMARK, QUIET) };
    voice.machine.screen.fill(section, color, &wording::play::hint(hint));
    voice.scene.reading = Reading::of_clue(board);
    show_price(voice, board);
}

fn show_price(voice: &mut ScreenVoice, board: &Board) {
    let price = match voice.machine.is_page() {
        true => "You can buy a letter, for one miss.",
        false => "F5 again buys a letter, for one miss.",
    };
    let screen = &mut voice.machine.screen;
    screen.clear(ASIDE);
    if board.offers_letter() {
        screen.fill(ASIDE, NOTICE, price);
        screen.offer(Section::along(ASIDE.top, ASIDE.left, price.len()), Key::F(5), "Buy");
    }
    if board.has_had_hint {
        voice.scene.extra_keys = if board.offers_letter() { &[(5, "Buy")] } else { &[] };
    }
}

pub fn answer(voice: &mut ScreenVoice, board: &Board, guess: &Guess, verdict: Verdict) {
    let color = match verdict {
        Verdict::Hit { .. } => HIT,
        Verdict::Miss => MISS,
        _ => QUIET,
    };
    let remark = wording::play::verdict(guess, verdict, board.round.secret().accents());
    voice.machine.screen.fill(REMARK, color, &remark);
    if let Some(cue) = board.cue_for(verdict) {
        board::draw_round(voice, &board.round, board.alphabet);
        voice.scene.pose = Pose::Playing(board.round.figure());
        show_price(voice, board);
        voice.play(cue);
    }
}
