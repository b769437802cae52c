//! The full-screen game. `flowchart` is the place to start reading.

mod board;
mod ending;
mod first_menu;
mod help;
mod layout;
mod list_round;
mod more;
mod notices;
mod practice;
mod recap;
mod round;
mod scene;
mod scores;
mod title;
mod traps;
mod two_players;

use std::collections::BTreeMap;

use crate::basic::host::{Flow, Host, Stop};
use crate::basic::machine::Machine;
use crate::library::Library;
use crate::library::names::{Kind, Wanted};
use crate::library::scorebook::Scorebook;
use crate::rules::deck::Deck;
use first_menu::Choice;
use notices::Notices;
use practice::Lesson;
use recap::Report;
use scene::Scene;
use two_players::Tally;

/// Where the order of the words comes from.
#[derive(Clone, Copy)]
pub enum Seed {
    /// Given by the player, who wants the same order whatever was played before.
    Fixed(u64),
    Fresh(u64),
}

impl Seed {
    pub fn number(self) -> u64 {
        let (Self::Fixed(number) | Self::Fresh(number)) = self;
        number
    }
}

pub struct Options {
    pub words: Option<Wanted>,
    pub art: Option<Wanted>,
    pub misses: Option<usize>,
    /// The answer to the sound question, once there is one.
    pub sound: Option<bool>,
    pub seed: Seed,
}

struct Game {
    machine: Machine,
    library: Library,
    scorebook: Scorebook,
    options: Options,
    art: Wanted,
    scene: Scene,
    notices: Notices,
    decks: BTreeMap<Wanted, Deck>,
    tally: Tally,
    reports: Vec<Report>,
}

/// Plays until the player leaves. Returns how, and the lines to print once the screen is gone.
pub fn play(
    host: Box<dyn Host>,
    library: Library,
    scorebook: Scorebook,
    options: Options,
) -> (Stop, Vec<String>) {
    let chosen = || scorebook.chosen_picture().map(Wanted::Named);
    let mut game = Game {
        machine: Machine::new(host),
        art: options.art.clone().or_else(chosen).unwrap_or_else(usual_art),
        library,
        scorebook,
        options,
        scene: Scene::default(),
        notices: Notices::default(),
        decks: BTreeMap::new(),
        tally: Tally::default(),
        reports: Vec::new(),
    };
    game.machine.switch_sound(game.options.sound.unwrap_or(true));
    game.remark_on_scenery();
    let stop = flowchart(&mut game).err().unwrap_or(Stop::Quit);
    (stop, game.reports.iter().flat_map(Report::lines).collect())
}

fn flowchart(game: &mut Game) -> Flow<()> {
    loop {
        let choice = match &game.options.words {
            Some(list) => Choice::Practice(Lesson::List(list.clone())),
            None => first_menu::choose(game)?,
        };
        first_menu::ask_about_sound(game)?;
        match choice {
            Choice::List(list) => list_round::play(game, &list)?,
            Choice::OwnWord => two_players::play(game)?,
            Choice::Practice(lesson) => practice::play(game, &lesson)?,
        }
        if !ending::go_again(game)? {
            return Ok(());
        }
    }
}

fn usual_art() -> Wanted {
    Wanted::named(Kind::Drawing, "ROBOT")
}

#[cfg(test)]
mod tests;
