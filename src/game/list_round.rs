//! A round from one of the three lists of the first menu.

use super::round::{self, Deal};
use super::{Game, Seed, ending};
use crate::basic::host::Flow;
use crate::library::names::Wanted;
use crate::rules::deck::Deck;
use crate::rules::scores::Plays;
use crate::subs::get_file;

pub fn play(game: &mut Game, wanted: &Wanted) -> Flow<()> {
    // Files can't be watched everywhere, so every round looks for itself.
    game.reload();
    game.remark_on(wanted);
    let name = wanted.name().stem;
    let never_played = Plays::default();
    let plays = match (game.options.seed, game.scorebook.scores().lists.get(&name)) {
        (Seed::Fresh(_), Some(score)) => &score.plays,
        _ => &never_played,
    };
    let deck =
        game.decks.entry(wanted.clone()).or_insert_with(|| Deck::new(game.options.seed.number()));
    let (entry, list) =
        get_file(&mut game.library, wanted, deck, plays).expect("the list is built in");
    let heading = game.library.find(wanted).title();
    let deal = Deal { entry: &entry, alphabet: list.alphabet(), heading: &heading, status: "" };
    let (round, outcome) = round::play_scored(game, &deal, &name)?;
    ending::show(game, &round, outcome)
}
