//! Starts the game: on the full screen, or line by line.

use std::env;
use std::io::{self, BufWriter, IsTerminal};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{GameOptions, Switch};
use super::output::{self, Failure, warn};
use super::require::{require, warn_of_notes};
use crate::basic::host::{Host, Stop};
use crate::game::{Options, Seed};
use crate::native::disk::absolute;
use crate::native::stdio::Stdio;
use crate::native::terminal::Terminal;
use crate::native::{self, Watched, console};
use crate::plain::Conversation;
use crate::rules::deck::Deck;
use crate::rules::scores::Plays;
use crate::store::Library;
use crate::store::names::{Kind, Wanted};
use crate::store::players::Players;
use crate::subs::get_file;
use crate::wording::count;
use crate::{screen, talk};

const TRY_TALK: &str = "For the whole game with a screen reader, run: hangperson talk";

pub fn full_screen(args: &GameOptions, library: &Library) -> Result<(), Failure> {
    let options = options(args, library)?;
    if let Some(reason) = why_no_screen() {
        warn(&format!("hangperson: {reason}, so this is line mode. {TRY_TALK}"));
        return plain(args, library);
    }
    if !console::takes_codes() {
        warn(
            "hangperson: this console can't draw, so the game will talk. For the pictures, run: hangperson-vga",
        );
        return talk(args, library);
    }
    if let Some(encoding) = foreign_encoding() {
        return Err(Failure::Because(format!(
            "the screen needs UTF-8, but the locale names {encoding}. Switch the terminal and its \
            locale to UTF-8, or play in plain lines: hangperson talk"
        )));
    }
    on_screen(|to_watch| Ok(Box::new(Terminal::open(to_watch)?)), options, library)
}

pub fn on_screen(
    open_host: impl FnOnce(Watched) -> io::Result<Box<dyn Host>>,
    options: Options,
    library: &Library,
) -> Result<(), Failure> {
    let path_of = |wanted: &Wanted| match wanted {
        Wanted::Path(_, path) if path.is_file() => Some(absolute(path)),
        _ => None,
    };
    let to_watch = Watched {
        folders: library.folders().in_order().map(Path::to_owned).collect(),
        files: options.words.iter().chain(&options.art).filter_map(path_of).collect(),
    };
    let mut players = Players::new(library.data_folder(), native::date);
    let (stop, recap) = screen::play(open_host(to_watch)?, library, &mut players, options);
    finish(stop, output::print(recap), &players)
}

pub fn talk(args: &GameOptions, library: &Library) -> Result<(), Failure> {
    let options = options(args, library)?;
    let mut players = Players::new(library.data_folder(), native::date);
    let (stop, said) = talk::play(&mut Stdio::open()?, library, &mut players, options);
    finish(stop, said.map_err(Failure::from), &players)
}

fn finish(stop: Stop, printed: Result<(), Failure>, players: &Players) -> Result<(), Failure> {
    for (rounds, cause) in players.unsaved() {
        warn(&format!("hangperson: {} could not be saved: {cause}", count(rounds, "round")));
    }
    // After a signal there may be nobody left to print to, which is no news.
    match stop {
        Stop::Signal(number) => Err(Failure::Status(128 + number)),
        _ => printed,
    }
}

pub fn options(args: &GameOptions, library: &Library) -> Result<Options, Failure> {
    let named = |argument: Option<&Path>, kind| {
        argument.map(|it| require(it, kind, library).map(|(wanted, _)| wanted)).transpose()
    };
    Ok(Options {
        words: named(args.words.as_deref(), Kind::List)?,
        art: named(args.art.as_deref(), Kind::Drawing)?,
        to_add: args.to_add.clone(),
        misses: args.misses.map(usize::from),
        sound: args.sound.map(|switch| switch == Switch::On),
        seed: seed(args)?,
        player: args.player.clone(),
        is_to_spell: args.spell,
    })
}

pub fn plain(args: &GameOptions, library: &Library) -> Result<(), Failure> {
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

/// The encoding that the locale names, as in `ru_RU.KOI8-R`, unless that is UTF-8. The Windows
/// console takes Unicode whatever the locale.
fn foreign_encoding() -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable)?;
    let encoding = locale.split_once('.')?.1.split('@').next()?;
    let is_utf8 = encoding.replace('-', "").eq_ignore_ascii_case("utf8");
    (cfg!(unix) && !is_utf8).then(|| encoding.to_owned())
}

fn seed(args: &GameOptions) -> Result<Seed, Failure> {
    let fresh = || {
        SysRng
            .try_next_u64()
            .map_err(|error| Failure::Because(format!("no random numbers: {error}")))
    };
    args.seed.map_or_else(|| fresh().map(Seed::Fresh), |seed| Ok(Seed::Fixed(seed)))
}
