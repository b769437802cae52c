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
pub struct Decks {
    seed: Seed,
    by_list: BTreeMap<Wanted, Deck>,
}

impl Decks {
    pub fn new(seed: Seed) -> Self {
        Self { seed, by_list: BTreeMap::new() }
    }
}

pub fn play(
    game: &mut Game,
    scorebook: &mut Scorebook,
    decks: &mut Decks,
    wanted: &Wanted,
) -> Flow<()> {
    notices::before_round(game.voice, game.library, Some(wanted));
    scorebook.catch_up();
    let (name, title) = (wanted.name().stem, game.library.find(wanted).title());
    let plays = match (decks.seed, scorebook.scores().lists.get(&name)) {
        (Seed::Fresh(_), Some(score)) => &score.plays,
        _ => &Plays::default(),
    };
    let deck =
        decks.by_list.entry(wanted.clone()).or_insert_with(|| Deck::new(decks.seed.number()));
    let (entry, list) = get_file(game.library, wanted, deck, plays).expect("the list is built in");

    let progress = |book: &Scorebook| Progress::List { streak: book.scores().streak(&name) };
    let (mut board, outcome) =
        round::play(game, &entry, list.alphabet(), &title, progress(scorebook))?;
    round::record(game.voice, scorebook, &name, &entry, &board.round, outcome);
    board.progress = progress(scorebook);
    game.voice.show_ending(&board, outcome)
}
