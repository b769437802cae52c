//! A round from one of the three lists of the first menu.

use std::collections::BTreeMap;

use super::voice::Progress;
use super::{Game, Seed, lists, notices, round};
use crate::basic::host::Flow;
use crate::library::names::Wanted;
use crate::rules::deck::Deck;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::scores::Plays;
use crate::subs::get_file;

/// What each list has dealt to each player in this run.
pub type Decks = BTreeMap<(Option<Player>, Wanted), Deck>;

pub fn play(game: &mut Game, wanted: &Wanted) -> Flow<()> {
    notices::before_round(game.voice, game.library, Some(wanted));
    let (player, scorebook) = (game.register.player().cloned(), game.register.book());
    scorebook.catch_up();
    let (name, title) =
        (wanted.name().stem, lists::heading(player.as_ref(), &game.library.find(wanted).title()));
    let seed = game.options.seed;
    let plays = match (seed, scorebook.scores().lists.get(&name)) {
        (Seed::Fresh(_), Some(score)) => &score.plays,
        _ => &Plays::default(),
    };
    let deck =
        game.decks.entry((player, wanted.clone())).or_insert_with(|| Deck::new(seed.number()));
    let (entry, list) = get_file(game.library, wanted, deck, plays).expect("the list is built in");

    let progress = Progress::List { streak: scorebook.scores().streak(&name) };
    let (mut board, outcome) = round::play(game, &entry, list.alphabet(), &title, progress)?;
    let record = Record::new(&name, entry, outcome, board.round.figure().steps_taken());
    round::save(game, &mut board, record);
    game.voice.show_ending(&board, outcome)
}
