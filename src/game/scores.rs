//! The player's scores, and from there the teacher's report.

use super::Game;
use super::board::ListTitle;
use super::menus::MenuList;
use super::voice::{AfterScores, ScoreTable};
use crate::basic::host::Flow;
use crate::rules::record::MISSED_WORDS;
use crate::store::Library;
use crate::store::files::cause;
use crate::store::names::{Kind, Wanted, file_name};
use crate::store::notice::Notice;
use crate::store::players::Players;

pub fn show(game: &mut Game) -> Flow<()> {
    if game.voice.show_scores(&table(game.players, game.library))? == AfterScores::Back {
        return Ok(());
    }
    let report = game.players.report(|path, read| {
        if let Err(error) = read {
            game.voice
                .notify(Notice::CannotOpen { file_name: file_name(path), cause: cause(&error) });
        }
    });
    game.voice.show_report(&report)
}

fn table<'a>(players: &'a mut Players, library: &Library) -> ScoreTable<'a> {
    let (player, has_players) = (players.player().cloned(), !players.all().is_empty());
    let scorebook = &*players.scorebook();
    let scores = scorebook.scores();
    let lists = scores.lists.iter().map(|(name, score)| (title(name, library), score));
    let mut lists: Vec<_> = lists.collect();
    lists.sort_by_key(|(title, _)| !matches!(title, ListTitle::OnFirstMenu(_)));
    ScoreTable {
        player,
        has_players,
        lists,
        duels: scores.duels,
        wins_by_misses: &scores.wins_by_misses,
        why_unsaved: scorebook.why_unsaved(),
    }
}

/// What the menus call the list that has this name in the history.
fn title(name: &str, library: &Library) -> ListTitle {
    let own = Wanted::named(Kind::List, name);
    match MenuList::with_stem(name) {
        Some(list) => ListTitle::OnFirstMenu(list),
        None if name == MISSED_WORDS => ListTitle::MissedWords,
        None if library.catalog().has(&own.name()) => ListTitle::Given(library.find(&own).title()),
        None => ListTitle::Given(name.to_owned()),
    }
}
