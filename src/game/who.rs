//! Who is playing?

use super::Game;
use super::voice::{Question, WhenAsked};
use crate::basic::host::Flow;
use crate::rules::player::Who;

/// Nothing is asked until someone has a name, or if the command line has answered.
pub fn at_start(game: &mut Game) -> Flow<()> {
    match game.options.player.clone() {
        Some(Who(player)) => game.players.switch_to(player),
        None if game.players.players().is_empty() => game.players.switch_to(None),
        None => _ = ask(game, WhenAsked::Start)?,
    }
    Ok(())
}

pub fn after_practice(game: &mut Game) -> Flow<()> {
    if game.options.player.is_none() && !game.players.players().is_empty() {
        let player = game.players.player().cloned();
        ask(game, WhenAsked::AfterPractice(player.as_ref()))?;
    }
    Ok(())
}

/// Says whether it was answered.
pub fn ask(game: &mut Game, when: WhenAsked) -> Flow<bool> {
    loop {
        let players = game.players.players();
        let player = match game.voice.ask_who(&players, when)? {
            None => return Ok(false),
            // Ann must become neither Anna nor a second player by a slip of the finger.
            Some(Who(Some(typed))) if !players.contains(&typed) => {
                match players.iter().filter(|it| it.starts_like(&typed)).collect::<Vec<_>>()[..] {
                    [only] if game.voice.yes_no(Question::AreYou(only))? => Some(only.clone()),
                    _ if game.voice.yes_no(Question::IsNew(&typed))? => Some(typed),
                    _ => continue,
                }
            }
            Some(Who(player)) => player,
        };
        game.players.switch_to(player);
        return Ok(true);
    }
}
