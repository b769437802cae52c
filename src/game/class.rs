//! The class: a register of names, and renaming, merging and removing players.

use super::Game;
use super::menus::{ClassTask, ListTitle, Menu, Purpose};
use super::pick::{Picked, Picker};
use super::voice::{ClassQuestion, WhenAsked};
use crate::basic::host::Flow;
use crate::import::register;
use crate::rules::player::{Player, Who};
use crate::store::class::ClassChange;
use crate::store::files::cause;
use crate::store::notice::Notice;

const TASKS: [ClassTask; 6] = [
    ClassTask::Register,
    ClassTask::Rename,
    ClassTask::Merge,
    ClassTask::Remove,
    ClassTask::NewYear,
    ClassTask::BringBack,
];

pub fn choose(game: &mut Game) -> Flow<()> {
    while let Some(task) = game.choose_from(Menu::ClassTasks, &TASKS)? {
        let change = match task {
            ClassTask::Register => register(game)?,
            ClassTask::Rename => rename(game)?,
            ClassTask::Merge => merge(game)?,
            ClassTask::Remove => {
                let player = pick(game, ClassQuestion::WhomToRemove)?;
                confirmed(game, player.map(ClassChange::Remove))?
            }
            ClassTask::NewYear => {
                confirmed(game, Some(ClassChange::NewYear { players: game.players.all().len() }))?
            }
            ClassTask::BringBack => bring_back(game)?,
        };
        if let Some(change) = change {
            game.has_new_names |= matches!(change, ClassChange::Add(_));
            game.voice.notify(match game.players.change(&change) {
                Ok(()) => Notice::ClassChanged(change),
                Err(error) => Notice::ClassNotChanged { cause: cause(&error) },
            });
            // A new child of the same name must not go on with the old one's practice.
            let players = game.players.all();
            game.bookmarks.retain(|(it, _), _| it.as_ref().is_some_and(|it| players.contains(it)));
        }
    }
    Ok(())
}

fn confirmed(game: &mut Game, change: Option<ClassChange>) -> Flow<Option<ClassChange>> {
    let Some(change) = change else { return Ok(None) };
    Ok(game.voice.confirm_change(&change)?.then_some(change))
}

/// After a mistake or a No, the names are there to be corrected.
fn register(game: &mut Game) -> Flow<Option<ClassChange>> {
    let mut typed = String::new();
    while let Some(text) = game.voice.ask_for_register(typed)? {
        let players = game.players.all();
        match register::names(&text) {
            Ok(names) if names.iter().all(|name| players.contains(name)) => {
                game.voice.notify(Notice::NoNewNames)
            }
            Ok(mut names) => {
                names.retain(|name| !players.contains(name));
                if let Some(change) = confirmed(game, Some(ClassChange::Add(names)))? {
                    return Ok(Some(change));
                }
            }
            Err(mistake) => game.voice.notify(Notice::BadRegister { cause: mistake.to_string() }),
        }
        typed = text;
    }
    Ok(None)
}

/// A new name that another player has makes it a merger.
fn rename(game: &mut Game) -> Flow<Option<ClassChange>> {
    let Some(from) = pick(game, ClassQuestion::WhomToRename)? else { return Ok(None) };
    let question = WhenAsked::ForClass(ClassQuestion::NewName(&from));
    let Some(Who(Some(to))) = game.voice.ask_who(&[], question)? else { return Ok(None) };
    let change = match game.players.all().into_iter().find(|it| *it == to && *it != from) {
        Some(into) => ClassChange::Merge { from, into },
        None => ClassChange::Rename { from, to },
    };
    confirmed(game, Some(change))
}

fn merge(game: &mut Game) -> Flow<Option<ClassChange>> {
    let Some(from) = pick(game, ClassQuestion::WhomToMerge)? else { return Ok(None) };
    let into = pick(game, ClassQuestion::MergeInto(&from))?;
    confirmed(game, into.map(|into| ClassChange::Merge { from, into }))
}

/// One of the players, by their name or its start. None if there is none, or the teacher went back.
fn pick(game: &mut Game, question: ClassQuestion) -> Flow<Option<Player>> {
    let mut players = game.players.all();
    players.retain(|it| !matches!(question, ClassQuestion::MergeInto(from) if from == it));
    if players.is_empty() {
        game.voice.notify(Notice::NoSuchPlayer);
        return Ok(None);
    }
    while let Some(Who(Some(typed))) =
        game.voice.ask_who(&players, WhenAsked::ForClass(question))?
    {
        match players.iter().find(|&it| *it == typed).or(typed.only_match(&players)) {
            Some(player) => return Ok(Some(player.clone())),
            None => game.voice.notify(Notice::NotOnePlayer(typed)),
        }
    }
    Ok(None)
}

fn bring_back(game: &mut Game) -> Flow<Option<ClassChange>> {
    let mut old = game.players.old_histories();
    if old.is_empty() {
        game.voice.notify(Notice::NoSuchPlayer);
        return Ok(None);
    }
    let picked = Picker::new(Purpose::OldPlayer, old.len()).ask(game, &[], |shown| {
        old[shown].iter().map(|(player, _)| ListTitle::Given(player.to_string())).collect()
    })?;
    let Some(Picked::Title(place)) = picked else { return Ok(None) };
    let (player, path) = old.swap_remove(place);
    confirmed(game, Some(ClassChange::BringBack { player, path }))
}
