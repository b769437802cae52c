//! Starts the game: on the full screen, or line by line.

use std::env;
use std::io::{self, BufWriter, IsTerminal};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{Args, Switch};
use super::output::{self, Failure, warn};
use super::require::{require, warn_of_notes};
use crate::basic::host::Stop;
use crate::game::{Options, Seed};
use crate::host::disk::absolute;
use crate::host::{self, RealHost};
use crate::library::Library;
use crate::library::names::{Kind, Wanted};
use crate::library::scorebook::Scorebook;
use crate::plain::Conversation;
use crate::rules::deck::Deck;
use crate::rules::scores::Plays;
use crate::screen;
use crate::subs::get_file;

pub fn full_screen(args: &Args, library: &Library) -> Result<(), Failure> {
    let named = |argument: Option<&Path>, kind| {
        argument.map(|it| require(it, kind, library).map(|(wanted, _)| wanted)).transpose()
    };
    let options = Options {
        words: named(args.words.as_deref(), Kind::List)?,
        art: named(args.art.as_deref(), Kind::Drawing)?,
        misses: args.misses.map(usize::from),
        sound: args.sound.map(|switch| switch == Switch::On),
        seed: seed(args)?,
    };
    if let Some(reason) = why_no_screen() {
        warn(&format!("hangperson: {reason}, so this is line mode."));
        return line_mode(args, library);
    }

    let mut to_watch: Vec<_> = library.folders().in_order().map(Path::to_owned).collect();
    for wanted in [&options.words, &options.art] {
        if let Some(Wanted::Path(_, path)) = wanted.as_ref() {
            to_watch.extend(absolute(path).parent().filter(|_| path.is_file()).map(Path::to_owned));
        }
    }
    let mut scorebook = Scorebook::new(library.data_folder(), host::date);
    let (stop, recap) =
        screen::play(Box::new(RealHost::open(to_watch)?), library, &mut scorebook, options);
    let printed = output::print(recap);
    match stop {
        Stop::Escape | Stop::Quit => printed,
        Stop::Signal(number) => Err(Failure::Status(128 + number)),
    }
}

pub fn line_mode(args: &Args, library: &Library) -> Result<(), Failure> {
    let mut dealt = None;
    if let Some(list) = &args.words {
        let (wanted, found) = require(list, Kind::List, library)?;
        warn_of_notes(&found, library);
        let mut deck = Deck::new(seed(args)?.number());
        dealt = get_file(library, &wanted, &mut deck, &Plays::default()).map(|(entry, _)| entry);
    }
    let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    Ok(Conversation { echoes: !input.is_terminal(), input, output }.play(dealt)?)
}

fn why_no_screen() -> Option<&'static str> {
    if !io::stdin().is_terminal() {
        Some("the input is not a terminal")
    } else if !io::stdout().is_terminal() {
        Some("the output is not a terminal")
    } else {
        env::var_os("TERM").filter(|term| term == "dumb").map(|_| "the terminal is TERM=dumb")
    }
}

fn seed(args: &Args) -> Result<Seed, Failure> {
    let fresh = || {
        SysRng
            .try_next_u64()
            .map_err(|error| Failure::Because(format!("no random numbers: {error}")))
    };
    args.seed.map_or_else(|| fresh().map(Seed::Fresh), |seed| Ok(Seed::Fixed(seed)))
}
