//! A round from one of the three lists of the first menu.

use std::collections::BTreeMap;

use super::voice::Progress;
use super::{Game, Seed, notices, round};
use crate::basic::host::Flow;
use crate::library::names::Wanted;
use crate::library::scorebook::Scorebook;
use crate::rules::deck::Deck;
use crate::rules::scores::Plays;
use crate::subs::get_file;

/// What each list has dealt in this run.
pub type Decks = BTreeMap<Wanted, Deck>;

pub fn play(game: &mut Game, wanted: &Wanted) -> Flow<()> {
    notices::before_round(game.voice, game.library, Some(wanted));
    game.scorebook.catch_up();
    let (name, title) = (wanted.name().stem, game.library.find(wanted).title());
    let seed = game.options.seed;
    let plays = match (seed, game.scorebook.scores().lists.get(&name)) {
        (Seed::Fresh(_), Some(score)) => &score.plays,
        _ => &Plays::default(),
    };
    let deck = game.decks.entry(wanted.clone()).or_insert_with(|| Deck::new(seed.number()));
    let (entry, list) = get_file(game.library, wanted, deck, plays).expect("the list is built in");

    let progress = |book: &Scorebook| Progress::List { streak: book.scores().streak(&name) };
    let (mut board, outcome) =
        round::play(game, &entry, list.alphabet(), &title, progress(game.scorebook))?;
    round::record(game.voice, game.scorebook, &name, &entry, &board.round, outcome);
    board.progress = progress(game.scorebook);
    game.voice.show_ending(&board, outcome)
}
