//! A round on the board: its keys, and the answer to each.

use std::time::Duration;

use super::board::{self, BELOW_REMARK, OFFER, REMARK};
use super::scene::Pose;
use super::{ScreenVoice, keys};
use crate::basic::colors::{HIT, MISS, NOTICE, PROMPT, QUIET};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::Screen;
use crate::game::voice::Board;
use crate::rules::entry::Clues;
use crate::rules::round::{Guess, Verdict};
use crate::subs::Console;
use crate::wording;
use crate::wording::play::{NO_CLUE, NO_LETTER, NOT_FOR_SALE};

pub fn start(voice: &mut ScreenVoice, board: &Board) {
    voice.is_busy = true;
    board::new_board(voice, board.title, Pose::Playing(board.round.figure()));
    board::draw_round(&mut voice.machine, &board.round, board.alphabet);
    let screen = &mut voice.machine.screen;
    board::draw_progress(screen, board.progress);
    screen.fill(REMARK, QUIET, "Type a letter.");
    voice.label_keys(&[("Letters", "Guess")]);
    (voice.shop, voice.scene.extra_keys) = (Shop::default(), &[("F5", "Stuck?")]);
    match (&board.clue, board.clues) {
        (Some(clue), Clues::Shown) => show_clue(&mut voice.machine.screen, clue),
        (Some(_), Clues::OnRequest) => voice.scene.extra_keys = &[("F5", "Clue")],
        (None, _) => {}
    }
}

/// The first F5 gives the clue and offers a letter. Any later one buys.
#[derive(Default)]
pub struct Shop {
    has_offered: bool,
    /// When F5 last came, since a sale.
    last_press: Option<Duration>,
}

/// A terminal can't tell a held key but by its speed.
const FASTEST_FINGER: Duration = Duration::from_millis(150);

fn show_clue(screen: &mut Screen, clue: &str) {
    screen.fill(BELOW_REMARK, PROMPT, &format!("Clue: {clue}"));
}

fn show_offer(voice: &mut ScreenVoice, board: &Board) {
    let is_open = voice.shop.has_offered && board.round.letter_for_sale().is_some();
    voice.machine.screen.fill(
        OFFER,
        NOTICE,
        if is_open { "F5 again buys a letter, for one miss." } else { "" },
    );
    if voice.shop.has_offered {
        voice.scene.extra_keys = if is_open { &[("F5", "Buy")] } else { &[] };
    }
}

pub fn ask_for_guess(voice: &mut ScreenVoice, board: &Board) -> Flow<Guess> {
    loop {
        let key = voice.wait_for_key()?;
        let (now, screen) = (voice.machine.timer(), &mut voice.machine.screen);
        match key {
            Key::Char(typed) => return Ok(Guess::Letter(typed)),
            Key::Paste(_) => screen.fill(REMARK, QUIET, "A paste is no guess. No harm done."),
            _ if !keys::CLUE.contains(&key) => screen.fill(REMARK, QUIET, NO_LETTER),
            _ if !voice.shop.has_offered => {
                match &board.clue {
                    Some(clue) => show_clue(screen, clue),
                    None => screen.fill(REMARK, QUIET, NO_CLUE),
                }
                voice.shop.has_offered = true;
                show_offer(voice, board);
            }
            _ => match (board.round.letter_for_sale(), voice.shop.last_press.replace(now)) {
                (_, Some(last)) if now - last < FASTEST_FINGER => {}
                (Some(letter), _) => return Ok(Guess::Bought(letter)),
                (None, _) => screen.fill(REMARK, QUIET, NOT_FOR_SALE),
            },
        }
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
    if let Some(tune) = board.tune_for(verdict) {
        board::draw_round(&mut voice.machine, &board.round, board.alphabet);
        voice.scene.pose = Pose::Playing(board.round.figure());
        show_offer(voice, board);
        voice.play(&tune);
    }
}
