//! More (F3): your own lists, missed words, pictures and scores.

use super::first_menu::MENU;
use super::layout::{PAGE, PANEL};
use super::practice::Lesson;
use super::scene::Layer;
use super::{Game, help, scores, title};
use crate::basic::colors::TEXT;
use crate::basic::host::Flow;
use crate::glyphs;
use crate::library::built_in;
use crate::library::files::cause;
use crate::library::names::{Kind, Name, Wanted};
use crate::subs::{Console, MOST_ITEMS, menu};

const ITEMS: [&str; 4] =
    ["Your own lists", "Practise the words you missed", "Choose the picture", "Scores"];

/// Returns what to practise, or none if the player went back.
pub fn choose(game: &mut Game) -> Flow<Option<Lesson>> {
    game.side_screen(Layer::Side, |game| {
        loop {
            title::show(game, ["There is more to me", "than meets the eye."]);
            let item = menu(game, MENU, &ITEMS)?;
            game.reload();
            let lesson = game.side_screen(Layer::Side, |game| match item {
                0 => own_list(game),
                1 => missed_words(game),
                2 => picture(game).map(|()| None),
                _ => scores::show(game).map(|()| None),
            })?;
            if let Some(lesson) = lesson.flatten() {
                return Ok(lesson);
            }
        }
    })
}

fn own_list(game: &mut Game) -> Flow<Option<Lesson>> {
    let mut names = game.library.names_of(Kind::List);
    names.retain(|name| built_in::bytes(name).is_none());
    if names.is_empty() {
        let folder = help::data_folder(game);
        let how = format!(
            "Run \"hangperson edit week1\", or write one word a line and save it \
            as a .WRD file in the data folder: {folder}"
        );
        let speech = ["You have no lists of your own yet.", "It takes a minute to make one."];
        explain(game, speech, &how)?;
        return Ok(None);
    }
    let speech = ["Which list shall we practise?", "Missed words come back at the end."];
    Ok(Some(Lesson::List(pick(game, speech, &names)?)))
}

fn missed_words(game: &mut Game) -> Flow<Option<Lesson>> {
    let missed: Vec<_> = game.scorebook.scores().missed().cloned().collect();
    if missed.is_empty() {
        let how =
            "Play some rounds from a list. Each word that you miss waits here until you solve it.";
        explain(game, ["No missed words to practise.", "Not a single one!"], how)?;
        return Ok(None);
    }
    Ok(Some(Lesson::Missed(missed)))
}

fn picture(game: &mut Game) -> Flow<()> {
    let names = game.library.names_of(Kind::Drawing);
    game.art = pick(game, ["Who shall stand here?", "Any .ART file of yours can, too."], &names)?;
    if let Err(error) = game.scorebook.choose_picture(&game.art.name()) {
        game.notices
            .post(None, format!("The picture is chosen for this run only: {}", cause(&error)));
    }
    Ok(())
}

/// A menu of files by their titles, in pages if need be. An unusable one says why, and asks again.
fn pick(game: &mut Game, speech: [&str; 2], names: &[Name]) -> Flow<Wanted> {
    let pages: Vec<_> = names.chunks(MOST_ITEMS - usize::from(names.len() > MOST_ITEMS)).collect();
    let mut page = 0;
    loop {
        let files: Vec<_> = pages[page].iter().cloned().map(Wanted::Named).collect();
        let item = |file| glyphs::shorten(&game.library.find(file).title(), PANEL.columns() - 3);
        let mut items: Vec<_> = files.iter().map(item).collect();
        if pages.len() > 1 {
            items.push(format!("Next page (this is {} of {})", page + 1, pages.len()));
        }
        title::show(game, speech);
        let top = if items.len() > 6 { MENU.0 - 2 } else { MENU.0 };
        match files.get(menu(game, (top, MENU.1), &items)?) {
            None => page = (page + 1) % pages.len(),
            Some(file) => {
                game.remark_on(file);
                if game.library.find(file).loaded.is_some() {
                    return Ok(file.clone());
                }
            }
        }
    }
}

/// Says how to fill an empty choice.
fn explain(game: &mut Game, speech: [&str; 2], how: &str) -> Flow<()> {
    title::show(game, speech);
    game.machine.screen.fill(PANEL.with_rows(MENU.0, PAGE.bottom), TEXT, how);
    game.wait_for_key().map(drop)
}
