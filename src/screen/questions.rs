//! The menus, the questions and the field for a word, each on its screen.

use super::layout::{PAGE, PANEL, panel_row};
use super::scene::Pose;
use super::{ScreenVoice, board, keys, title, who};
use crate::basic::colors::{QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Stop};
use crate::game::voice::{Chosen, Guesser, Menu, Obstacle, Question, WayOut};
use crate::subs::{Console, input_word, menu, menu_with, yes_no};
use crate::{glyphs, wording};

const MENU: (usize, usize) = (13, 40);
const LONGEST_WORD: usize = 14;

pub fn choose(voice: &mut ScreenVoice, &Menu { speech, items, way_out }: &Menu) -> Flow<Chosen> {
    let items: Vec<_> = items.iter().map(|it| glyphs::shorten(it, PANEL.columns() - 3)).collect();
    let at = (if items.len() > 6 { MENU.0 - 2 } else { MENU.0 }, MENU.1);
    title::show(voice, speech);
    let chosen = match way_out {
        WayOut::Back => {
            voice.side_screen(|voice| menu(voice, at, &items))?.map_or(Chosen::WayOut, Chosen::Item)
        }
        WayOut::More => {
            (voice.scene.extra_keys, voice.scene.follows_files) =
                (&[("F3", "More"), ("F4", "Duel")], true);
            voice.machine.screen.fill(
                panel_row(PAGE.bottom),
                QUIET,
                "Or duel with me. F4, if you dare!",
            );
            menu_with(voice, at, &items, |key, place| match key {
                &keys::REDRAW => Some(Chosen::FilesChanged),
                _ if keys::MORE.contains(key) => Some(Chosen::WayOut),
                _ if keys::DUEL.contains(key) => Some(Chosen::Duel),
                _ => place.map(Chosen::Item),
            })?
        }
    };
    voice.notices.clear_replies();
    Ok(chosen)
}

pub fn yes_or_no(voice: &mut ScreenVoice, question: Question) -> Flow<bool> {
    match question {
        Question::Sound => ask_about_sound(voice),
        Question::GoAgain => go_again(voice, ""),
        Question::NextWord => go_again(voice, "Y deals the next word. N leaves."),
        Question::SeeRecap => go_again(voice, "That was the last. Y shows your recap."),
        Question::AreYou(player) => {
            who::confirm(voice, ["That sounds like someone I know.", ""], "Are you", player)
        }
        Question::IsNew(player) => who::confirm(
            voice,
            ["I don't think we have met.", "Is your name spelled right?"],
            "A new player,",
            player,
        ),
    }
}

fn ask_about_sound(voice: &mut ScreenVoice) -> Flow<bool> {
    title::show(voice, ["I can beep. I can even sing!", "F2 switches me on and off later."]);
    let is_wanted = yes_no(voice, (14, 40), "Sound effects?")?;
    voice.machine.switch_sound(is_wanted);
    Ok(is_wanted)
}

fn go_again(voice: &mut ScreenVoice, hint: &str) -> Flow<bool> {
    voice.is_busy = false;
    voice.machine.screen.fill(panel_row(16), TITLE, hint);
    let answer = yes_no(voice, (15, PANEL.left), "Go again?")?;
    // The news has been seen.
    voice.notices.clear();
    voice.dropped.pop_front().map_or(Ok(answer), |file| Err(Stop::Dropped(file)))
}

pub fn ask_for_word(voice: &mut ScreenVoice, guesser: Guesser) -> Flow<String> {
    title::show(voice, wording::play::whose_word(guesser).each_ref().map(String::as_str));
    let points = match guesser {
        Guesser::Friend(tally) => board::points(tally),
        Guesser::Robot(points, _) => board::duel_points(points),
    };
    voice.machine.screen.locate(20, 44).color(QUIET).print(&points);
    let mut letters = voice.letters;
    let word = input_word(voice, LONGEST_WORD, &mut letters);
    voice.letters = letters;
    word
}

pub fn explain(voice: &mut ScreenVoice, obstacle: Obstacle) -> Flow<()> {
    let (speech, how) = wording::play::obstacle(obstacle, voice.library);
    title::show(voice, speech);
    voice.machine.screen.fill(PANEL.with_rows(MENU.0, PAGE.bottom), TEXT, &how);
    voice.wait_for_key().map(drop)
}

pub fn complain(voice: &mut ScreenVoice, error: &str) -> Flow<()> {
    voice.new_screen("Hangperson", Pose::Absent);
    voice.label_keys(&[("Any key", "Close")]);
    let lines = error.lines().flat_map(|line| glyphs::wrap(line, PAGE.columns(), PAGE.rows()));
    for (row, line) in (PAGE.top + 1..=PAGE.bottom).zip(lines) {
        voice.machine.screen.locate(row, PAGE.left).color(TITLE).print(&line);
    }
    voice.wait_for_key().map(drop)
}
