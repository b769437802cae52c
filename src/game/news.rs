//! When the player is told about files.

use super::Game;
use crate::basic::host::Dropped;
use crate::store::built_in;
use crate::store::names::{Kind, Wanted};
use crate::store::notice::Notice;

/// Says once what is wrong with a file, if anything is.
fn about(game: &mut Game, file: &Wanted) {
    if game.library.take_news(file) {
        game.voice.notify(Notice::Amiss(file.clone()));
    }
}

pub fn about_folders_and_picture(game: &mut Game) {
    if let Some((folder, cause)) = game.library.catalog().trouble.clone() {
        game.voice.notify(Notice::UnreadableFolder { folder, cause });
    }
    about(game, &game.library.media().picture());
}

/// A picture or a tune is told of at once. A list waits its turn.
pub fn receive(game: &mut Game, files: impl IntoIterator<Item = Dropped>) {
    let news = files.into_iter().filter_map(|file| game.library.media().receive(file));
    news.for_each(|notice| game.voice.notify(notice));
}

pub fn about_changes(game: &mut Game) {
    game.library.look_for_changes().into_iter().for_each(|notice| game.voice.notify(notice));
}

/// Not every host can watch the files, so each round looks for changes itself.
pub fn before_round(game: &mut Game, list: Option<&Wanted>) {
    about_changes(game);
    let tunes = built_in::names().filter(|name| name.kind == Kind::Tune).map(Wanted::Named);
    tunes.chain(list.cloned()).for_each(|file| about(game, &file));
}
