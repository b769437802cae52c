//! The menus, the questions and the field for a word, each on its screen.

use super::layout::{PAGE, PANEL, panel_row};
use super::scene::Pose;
use super::{Stage, board, keys, title, who};
use crate::basic::colors::{QUIET, TEXT, TITLE};
use crate::basic::host::{Flow, Stop};
use crate::game::voice::{Chosen, Guesser, Lack, Menu, Question, WayOut};
use crate::subs::{Console, input_word, menu, menu_with, yes_no};
use crate::{glyphs, wording};

const MENU: (usize, usize) = (13, 40);
const LONGEST_WORD: usize = 14;

pub fn choose(stage: &mut Stage, &Menu { speech, items, way_out }: &Menu) -> Flow<Chosen> {
    let items: Vec<_> = items.iter().map(|it| glyphs::shorten(it, PANEL.columns() - 3)).collect();
    let at = (if items.len() > 6 { MENU.0 - 2 } else { MENU.0 }, MENU.1);
    title::show(stage, speech);
    let chosen = match way_out {
        WayOut::Back => {
            stage.side_screen(|stage| menu(stage, at, &items))?.map_or(Chosen::WayOut, Chosen::Item)
        }
        WayOut::More => {
            (stage.scene.extra_keys, stage.scene.follows_files) =
                (&[("F3", "More"), ("F4", "Duel")], true);
            stage.machine.screen.fill(
                panel_row(PAGE.bottom),
                QUIET,
                "Or duel with me. F4, if you dare!",
            );
            menu_with(stage, at, &items, |key, place| match key {
                &keys::REDRAW => Some(Chosen::FilesChanged),
                _ if keys::MORE.contains(key) => Some(Chosen::WayOut),
                _ if keys::DUEL.contains(key) => Some(Chosen::Duel),
                _ => place.map(Chosen::Item),
            })?
        }
    };
    stage.notices.clear_replies();
    Ok(chosen)
}

pub fn yes_or_no(stage: &mut Stage, question: Question) -> Flow<bool> {
    match question {
        Question::Sound => ask_about_sound(stage),
        Question::GoAgain => go_again(stage, ""),
        Question::NextWord => go_again(stage, "Y deals the next word. N leaves."),
        Question::SeeRecap => go_again(stage, "That was the last. Y shows your recap."),
        Question::AreYou(player) => {
            who::confirm(stage, ["That sounds like someone I know.", ""], "Are you", player)
        }
        Question::IsNew(player) => who::confirm(
            stage,
            ["I don't think we have met.", "Is your name spelled right?"],
            "A new player,",
            player,
        ),
    }
}

fn ask_about_sound(stage: &mut Stage) -> Flow<bool> {
    title::show(stage, ["I can beep. I can even sing!", "F2 switches me on and off later."]);
    let is_wanted = yes_no(stage, (14, 40), "Sound effects?")?;
    stage.machine.switch_sound(is_wanted);
    Ok(is_wanted)
}

fn go_again(stage: &mut Stage, hint: &str) -> Flow<bool> {
    stage.is_busy = false;
    stage.machine.screen.fill(panel_row(16), TITLE, hint);
    let answer = yes_no(stage, (15, PANEL.left), "Go again?")?;
    // The news has been seen.
    stage.notices.clear();
    stage.dropped.pop_front().map_or(Ok(answer), |file| Err(Stop::Dropped(file)))
}

pub fn ask_for_word(stage: &mut Stage, guesser: Guesser) -> Flow<String> {
    title::show(stage, wording::play::whose_word(guesser).each_ref().map(String::as_str));
    let points = match guesser {
        Guesser::Friend(tally) => board::points(tally),
        Guesser::Robot(points, _) => board::duel_points(points),
    };
    stage.machine.screen.locate(20, 44).color(QUIET).print(&points);
    let mut letters = stage.letters;
    let word = input_word(stage, LONGEST_WORD, &mut letters);
    stage.letters = letters;
    word
}

pub fn explain(stage: &mut Stage, lack: Lack) -> Flow<()> {
    let (speech, how) = wording::play::lack(lack, stage.library);
    title::show(stage, speech);
    stage.machine.screen.fill(PANEL.with_rows(MENU.0, PAGE.bottom), TEXT, &how);
    stage.wait_for_key().map(drop)
}

pub fn complain(stage: &mut Stage, error: &str) -> Flow<()> {
    stage.new_screen("Hangperson", Pose::Absent);
    stage.label_keys(&[("Any key", "Close")]);
    let lines = error.lines().flat_map(|line| glyphs::wrap(line, PAGE.columns(), PAGE.rows()));
    for (row, line) in (PAGE.top + 1..=PAGE.bottom).zip(lines) {
        stage.machine.screen.locate(row, PAGE.left).color(TITLE).print(&line);
    }
    stage.wait_for_key().map(drop)
}
