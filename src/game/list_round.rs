//! A round from one of the three lists of the first menu.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::voice::Progress;
use super::{Game, Seed, lists, notices, round};
use crate::basic::host::Flow;
use crate::rules::deck::Deck;
use crate::rules::entry::Entry;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::scores::Plays;
use crate::rules::word_list::WordList;
use crate::store::names::Wanted;
use crate::subs::get_file;

/// What each list has dealt to each player in this run.
pub type Decks = BTreeMap<(Option<Player>, Wanted), Deck>;

pub fn play(game: &mut Game, wanted: &Wanted) -> Flow<()> {
    let (name, (entry, list)) = (wanted.name().stem, deal(game, wanted));
    let title = lists::heading(game.players.player(), &game.library.find(wanted).title());
    let progress = Progress::List { streak: game.players.scorebook().scores().streak(&name) };
    let (mut board, outcome) = round::play(game, &entry, list.alphabet(), &title, progress)?;
    let record = Record::new(&name, entry, outcome, board.round.figure().steps_taken());
    round::save(game, &mut board, record);
    game.voice.show_ending(&board, outcome)
}

pub fn deal(game: &mut Game, wanted: &Wanted) -> (Entry, Rc<WordList>) {
    notices::before_round(game.voice, game.library, Some(wanted));
    let (player, scorebook) = (game.players.player().cloned(), game.players.scorebook());
    scorebook.catch_up();
    let seed = game.options.seed;
    let plays = match (seed, scorebook.scores().lists.get(&wanted.name().stem)) {
        (Seed::Fresh(_), Some(score)) => &score.plays,
        _ => &Plays::default(),
    };
    let deck =
        game.decks.entry((player, wanted.clone())).or_insert_with(|| Deck::new(seed.number()));
    get_file(game.library, wanted, deck, plays).expect("the list is built in")
}
