//! Who is playing? A dropped list waits for the answer, so that no round goes to the wrong child.

use super::Game;
use super::voice::{NameCheck, WhenAsked};
use crate::basic::host::Flow;
use crate::rules::player::Who;

/// Nothing is asked until someone has a name, or if the command line has answered.
pub fn at_start(game: &mut Game) -> Flow<()> {
    let who = match game.options.player.clone() {
        None if !game.players.all().is_empty() => ask(game, WhenAsked::Start)?,
        given => given,
    };
    game.players.switch_to(who.unwrap_or(Who(None)));
    Ok(())
}

/// Otherwise the first child's marks after a new register would go under no name.
pub fn before_practice(game: &mut Game) -> Flow<()> {
    if std::mem::take(&mut game.has_new_names) && game.players.player().is_none() {
        at_start(game)?;
    }
    Ok(())
}

pub fn after_practice(game: &mut Game) -> Flow<()> {
    game.players.follow_renaming();
    let player = game.players.player().cloned();
    if game.options.player.is_none()
        && !game.players.all().is_empty()
        && let Some(who) = ask(game, WhenAsked::AfterPractice(player.as_ref()))?
    {
        game.players.switch_to(who);
    }
    Ok(())
}

/// None if the player went back.
pub fn ask(game: &mut Game, when: WhenAsked) -> Flow<Option<Who>> {
    loop {
        let answer = game.voice.ask_who(&game.players.all(), when)?;
        // The question may have stood for hours, while a name was changed elsewhere.
        let players = game.players.all();
        let typed = match answer {
            Some(Who(Some(typed))) if !players.contains(&typed) => typed,
            answer => return Ok(answer),
        };
        // Someone who types Ann may be Anna, or may be new. A wrong guess would mix up their scores.
        if let Some(only) = typed.only_match(&players)
            && game.voice.confirm_name(NameCheck::AreYou(only))?
        {
            return Ok(Some(Who(Some(only.clone()))));
        } else if game.voice.confirm_name(NameCheck::IsNew(&typed))? {
            return Ok(Some(Who(Some(typed))));
        }
    }
}
