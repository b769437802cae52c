//! More: your own lists, missed words, pictures, scores, adding a list, and who is playing.

use super::add_list::{self, Added};
use super::notices::{self, Notice};
use super::practice::Lesson;
use super::voice::{Menu, Obstacle, Voice, WayOut, WhenAsked};
use super::{Game, lists, pick, who};
use crate::basic::host::Flow;
use crate::rules::entry::Entry;
use crate::rules::scores::{Missed, Scores};
use crate::store::Library;
use crate::store::files::cause;
use crate::store::names::{Kind, Name, Wanted, file_name};

const MENU: Menu = Menu {
    speech: ["There is more to me", "than meets the eye."],
    items: &[
        "Your own lists",
        "Practise the words you missed",
        "Choose the picture",
        "Scores",
        "Add a list",
        "Who is playing?",
    ],
    way_out: WayOut::Back,
};

/// Returns what to practise, or none if the player went back.
pub fn choose(game: &mut Game) -> Flow<Option<Lesson>> {
    while let Some(item) = game.voice.choose(&MENU)?.item() {
        let (voice, library, scorebook) =
            (&mut *game.voice, game.library, game.players.scorebook());
        notices::about_changes(voice, library);
        scorebook.catch_up();
        let mut lesson = None;
        match item {
            0 => lesson = own_list(voice, library)?,
            1 => lesson = missed_words(voice, library, scorebook.scores())?,
            2 => picture(voice, library)?,
            3 => scores(game)?,
            4 => match add_list::run(voice, library, Vec::new())? {
                Some(Added::ToPlay(added)) => lesson = Some(added),
                Some(Added::ForLater) => break,
                None => {}
            },
            _ => {
                if who::ask(game, WhenAsked::UnderMore)? {
                    break;
                }
            }
        }
        if lesson.is_some() {
            return Ok(lesson);
        }
    }
    Ok(None)
}

fn own_list(voice: &mut dyn Voice, library: &Library) -> Flow<Option<Lesson>> {
    let lists = library.own_lists();
    if lists.is_empty() {
        return voice.explain(Obstacle::OwnLists).map(|()| None);
    }
    let speech = ["Which list shall we practise?", "Missed words come back at the end."];
    Ok(pick::usable(voice, library, speech, &lists)?.map(Lesson::List))
}

fn missed_words(voice: &mut dyn Voice, library: &Library, scores: &Scores) -> Flow<Option<Lesson>> {
    if scores.missed().len() == 0 {
        return voice.explain(Obstacle::MissedWords).map(|()| None);
    }
    // The history doesn't hold a list's alphabet, or that it shows its clues or is to spell.
    let under_its_rules = |Missed { list, entry }: &Missed| {
        let list = Name::new(Kind::List, list);
        let list =
            library.catalog().has(&list).then(|| library.list(&Wanted::Named(list))).flatten();
        match list.filter(|list| list.find(&entry.text).is_some()) {
            Some(list) => Entry {
                accents: list.accents,
                clues: list.clues,
                is_to_spell: list.is_to_spell,
                ..entry.clone()
            },
            None => entry.clone(),
        }
    };
    Ok(Some(Lesson::Missed(scores.missed().map(under_its_rules).collect())))
}

fn scores(game: &mut Game) -> Flow<()> {
    if !game.voice.show_scores(&lists::score_table(game.players, game.library))? {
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

fn picture(voice: &mut dyn Voice, library: &Library) -> Flow<()> {
    let speech = ["Who shall stand here?", "Any .ART or .ANS file can, too."];
    let pictures: Vec<_> = library.names_of(Kind::Drawing).into_iter().map(Wanted::Named).collect();
    if let Some(picture) = pick::usable(voice, library, speech, &pictures)?
        && let Err(error) = library.choose_picture(&picture.name())
    {
        voice.notify(Notice::PictureNotKept { cause: cause(&error) });
    }
    notices::about_scenery(voice, library);
    Ok(())
}
