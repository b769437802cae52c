//! What the lists are called, in the history and in the menus.

use super::voice::ScoreTable;
use crate::rules::player::Player;
use crate::rules::record::MISSED_WORDS;
use crate::store::names::{Kind, Wanted, file_name};
use crate::store::players::Players;
use crate::store::{Library, built_in};

/// The lists of the first menu, each with its item.
pub const ON_FIRST_MENU: [(&str, &str); 3] =
    [("EASY", "Easy word"), ("HARD", "Not-so-easy word"), ("MANY", "A short phrase")];
/// The missed words, which come from many lists.
pub const MISSED: (&str, &str) = (MISSED_WORDS, "The words you missed");

pub fn is_on_first_menu(stem: &str) -> bool {
    ON_FIRST_MENU.iter().any(|(known, _)| *known == stem)
}

/// Its name, unless that belongs to another file on the first menu: easy.txt is EASY.TXT.
pub fn name_in_history(list: &Wanted, library: &Library) -> String {
    let name = list.name();
    match list {
        Wanted::Path(_, path) if built_in::has(&name) && !library.is_file_of(path, &name) => {
            let whole = file_name(path).to_uppercase();
            if whole == name.stem { format!("./{whole}") } else { whole }
        }
        _ => name.stem,
    }
}

/// "Zoë: Week 12"
pub fn heading(player: Option<&Player>, title: &str) -> String {
    player.map_or_else(|| title.to_owned(), |player| format!("{player}: {title}"))
}

pub fn score_table<'a>(players: &'a mut Players, library: &Library) -> ScoreTable<'a> {
    let title = |name: &str| {
        let own = Wanted::named(Kind::List, name);
        match ON_FIRST_MENU.iter().chain([&MISSED]).find(|(known, _)| *known == name) {
            Some((_, title)) => (*title).to_owned(),
            None if library.catalog().has(&own.name()) => library.find(&own).title(),
            None => name.to_owned(),
        }
    };
    let (heading, has_players) =
        (heading(players.player(), "Scores"), !players.players().is_empty());
    let scorebook = &*players.scorebook();
    let scores = scorebook.scores();
    let mut lists: Vec<_> = scores.lists.iter().collect();
    lists.sort_by_key(|(name, _)| !is_on_first_menu(name));
    ScoreTable {
        title: heading,
        has_players,
        lists: lists.into_iter().map(|(name, score)| (title(name), score)).collect(),
        duels: scores.duels,
        wins_by_misses: &scores.wins_by_misses,
        why_unsaved: scorebook.why_unsaved(),
    }
}
