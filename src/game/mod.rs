//! The course of the game. It asks and tells through a `Voice`, and knows no row, column or
//! colour. `flowchart` is the place to start reading.

mod add_list;
pub mod dropped;
mod duel;
mod first_menu;
mod list_round;
pub mod lists;
mod more;
pub mod notices;
mod pick;
mod practice;
pub mod preview;
mod round;
mod save_list;
mod two_players;
pub mod voice;
mod who;

use std::path::PathBuf;

use crate::basic::host::{Flow, Stop};
use crate::rules::player::Who;
use crate::rules::tally::Tally;
use crate::store::Library;
use crate::store::names::Wanted;
use crate::store::players::Players;
use duel::Robot;
use first_menu::Choice;
use list_round::Decks;
use voice::{Question, Voice};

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

    /// The number for one practice. A second go at a list comes in another order.
    fn take(&mut self) -> u64 {
        if let Self::Fresh(number) = self {
            *number = number.wrapping_add(1);
        }
        self.number()
    }
}

pub struct Options {
    pub words: Option<Wanted>,
    pub art: Option<Wanted>,
    /// Lists that were dropped on the program together. Each is opened in Add a list.
    pub to_add: Vec<PathBuf>,
    /// Unless the picture decides.
    pub misses: Option<usize>,
    /// The answer to the sound question, if it has been given.
    pub sound: Option<bool>,
    pub seed: Seed,
    /// The answer to "Who is playing?", if it has been given.
    pub player: Option<Who>,
    /// Whatever the list says.
    pub is_to_spell: bool,
}

/// What lasts from one round to the next.
struct Game<'a> {
    voice: &'a mut dyn Voice,
    library: &'a Library,
    players: &'a mut Players,
    options: Options,
    decks: Decks,
    tally: Tally,
    robot: Robot,
    knows_nothing_is_saved: bool,
}

/// Plays until the player leaves, and says how.
pub fn play(
    voice: &mut dyn Voice,
    library: &Library,
    players: &mut Players,
    mut options: Options,
) -> Stop {
    if let Some(art) = options.art.take() {
        library.use_picture(art);
    }
    let (decks, tally, robot) =
        (Decks::default(), Tally::default(), Robot::new(options.seed.number()));
    let game = &mut Game {
        voice,
        library,
        players,
        options,
        decks,
        tally,
        robot,
        knows_nothing_is_saved: false,
    };
    let to_add = std::mem::take(&mut game.options.to_add);
    let mut ending = who::at_start(game).and_then(|()| flowchart(game, to_add));
    while let Err(Stop::Dropped(file)) = ending {
        ending = flowchart(game, vec![file]);
    }
    game.players.save();
    ending.err().unwrap_or(Stop::Quit)
}

fn flowchart(game: &mut Game, mut dropped: Vec<PathBuf>) -> Flow<()> {
    loop {
        notices::about_scenery(game.voice, game.library);
        let Some(choice) = first_menu::choose(game, std::mem::take(&mut dropped))? else {
            return Ok(());
        };
        if game.options.sound.is_none() {
            game.options.sound = Some(game.voice.yes_no(Question::Sound)?);
        }
        match &choice {
            Choice::List(list) => list_round::play(game, list)?,
            Choice::OwnWord => two_players::play(game)?,
            Choice::Duel(skill) => duel::play(game, *skill)?,
            Choice::Practice(lesson) => practice::play(game, lesson)?,
        }
        if !game.voice.yes_no(Question::GoAgain)? {
            return Ok(());
        }
        if let Choice::Practice(_) = choice {
            who::after_practice(game)?;
        }
    }
}
