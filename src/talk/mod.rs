//! The voice that speaks: the game in plain lines, written for a screen reader.

mod add_list;
mod dialogue;
mod duel;
mod preview;
mod questions;
mod round;
mod scores;
mod speech;
mod spelling;

use std::io;

use crate::basic::host::{Flow, Stop};
use crate::basic::line_host::LineHost;
use crate::game::notices::Notice;
use crate::game::preview::Preview;
use crate::game::voice::{
    Board, Chosen, Guesser, ListAnswer, Menu, Obstacle, Question, Remark, Reviewed, ScoreTable,
    Voice, WhenAsked,
};
use crate::game::{self, Options};
use crate::rules::duel::Mood;
use crate::rules::player::{Player, Who};
use crate::rules::practice::Recap;
use crate::rules::report::Report;
use crate::rules::round::{Guess, Outcome, Verdict};
use crate::rules::spelling::Pair;
use crate::store::Library;
use crate::store::names::{Kind, Wanted};
use crate::store::players::Players;
use crate::wording;
use dialogue::Dialogue;

/// Of a whole folder of new files, only so many are named.
const MOST_CHANGES: usize = 3;

struct TalkVoice<'a> {
    dialogue: Dialogue<'a>,
    library: &'a Library,
    /// The one that the player last heard of.
    picture: Option<Wanted>,
    /// Since the last round or menu.
    changes: usize,
    /// A letter to buy, in this round.
    has_offered: bool,
}

/// Plays until the player leaves or the input ends. Returns how, and any fault in the lines.
pub fn play(
    host: &mut dyn LineHost,
    library: &Library,
    players: &mut Players,
    options: Options,
) -> (Stop, io::Result<()>) {
    let mut dialogue = Dialogue::new(host, options.sound.unwrap_or(true));
    dialogue
        .say("Welcome to Hangperson. For help at any time, type a question mark and press Enter.");
    let mut voice = TalkVoice { dialogue, library, picture: None, changes: 0, has_offered: false };
    let stop = game::play(&mut voice, library, players, options);
    (stop, voice.dialogue.finish())
}

impl Voice for TalkVoice<'_> {
    fn choose(&mut self, menu: &Menu) -> Flow<Chosen> {
        self.changes = 0;
        // On the screen, a new picture speaks for itself.
        let picture = self.library.picture();
        if self.picture.replace(picture.clone()).is_some_and(|before| before != picture) {
            self.dialogue.say(&format!(
                "The picture is now: {}",
                speech::title(&self.library.find(&picture).title())
            ));
        }
        questions::choose(&mut self.dialogue, menu)
    }

    fn yes_no(&mut self, question: Question) -> Flow<bool> {
        questions::yes_no(&mut self.dialogue, question)
    }

    fn ask_for_word(&mut self, guesser: Guesser) -> Flow<String> {
        questions::ask_for_word(&mut self.dialogue, guesser)
    }

    fn ask_for_guess(&mut self, board: &Board) -> Flow<Guess> {
        self.changes = 0;
        round::ask_for_guess(&mut self.dialogue, board, &mut self.has_offered)
    }

    fn show_round(&mut self, board: &Board, latest: Option<(&Guess, Verdict)>) {
        let Some((guess, verdict)) = latest else {
            self.has_offered = false;
            return round::start(&mut self.dialogue, board);
        };
        self.dialogue.say(&round::answer(&board.round, guess, verdict));
        self.dialogue.play(|| self.library.tune(&board.tune_for(verdict)?));
    }

    fn show_ending(&mut self, board: &Board, outcome: Outcome) -> Flow<()> {
        self.dialogue.say_all(round::ending(board, outcome, self.library));
        Ok(())
    }

    fn show_robot(
        &mut self,
        board: &Board,
        latest: Option<(char, Verdict)>,
        remark: Remark,
    ) -> Flow<()> {
        self.dialogue.say_all(duel::robots_guess(&board.round, latest, remark));
        Ok(())
    }

    fn show_points(&mut self, board: &Board, remark: Remark) -> Flow<()> {
        self.dialogue.say_all(duel::points(board, remark));
        if remark.mood == Mood::LostMatch {
            self.dialogue.play(|| self.library.tune(&Wanted::named(Kind::Tune, "CHAMPION")));
        }
        Ok(())
    }

    fn show_recap(&mut self, title: &str, recap: &Recap) {
        self.dialogue.say_all(wording::play::recap(
            &speech::title(title),
            recap,
            speech::said_and_spelled,
        ));
        if recap.played() > 0 && recap.to_study.is_empty() {
            self.dialogue.say(wording::play::NOTHING_TO_STUDY);
        }
    }

    fn ask_for_spelling(&mut self) -> Flow<String> {
        spelling::ask(&mut self.dialogue)
    }

    fn show_spelling(&mut self, board: &Board, slips: Option<&[Pair]>) {
        self.dialogue.say_all(spelling::check(board, slips));
    }

    fn ask_who(&mut self, players: &[Player], when: WhenAsked) -> Flow<Option<Who>> {
        questions::who(&mut self.dialogue, players, when)
    }

    fn show_report(&mut self, report: &Report) -> Flow<()> {
        self.dialogue.say_all(scores::report(report));
        Ok(())
    }

    fn show_scores(&mut self, table: &ScoreTable) -> Flow<bool> {
        self.dialogue.say_all(scores::lines(table));
        self.dialogue.say_all(table.why_unsaved.as_deref().map(wording::play::unsaved));
        Ok(table.has_players
            && questions::confirm(&mut self.dialogue, "Hear the teacher's report? Y or N.")?)
    }

    fn ask_for_list(
        &mut self,
        typed: &mut String,
        names_a_file: &dyn Fn(&str) -> bool,
    ) -> Flow<ListAnswer> {
        add_list::ask(&mut self.dialogue, typed, names_a_file)
    }

    fn review(&mut self, preview: &mut Preview) -> Flow<Reviewed> {
        preview::review(&mut self.dialogue, preview)
    }

    fn ask_for_name(&mut self, name: &mut String) -> Flow<bool> {
        add_list::ask_for_name(&mut self.dialogue, name)
    }

    fn explain(&mut self, obstacle: Obstacle) -> Flow<()> {
        let ([news, _], how) = wording::play::obstacle(obstacle, self.library);
        self.dialogue.say_all([news, &how]);
        Ok(())
    }

    fn notify(&mut self, notice: Notice) {
        let text = || wording::files::notice(&notice, self.library);
        match notice {
            Notice::Changed(_) => {
                self.changes += 1;
                if self.changes <= MOST_CHANGES {
                    self.dialogue.say(&text());
                } else if self.changes == MOST_CHANGES + 1 {
                    self.dialogue.say("Other files have changed too.");
                }
            }
            // What the screen keeps in sight would be a nag to the ear.
            Notice::UnreadableFolder { .. } => self.dialogue.say_once(&text()),
            _ => self.dialogue.say(&text()),
        }
    }
}

#[cfg(test)]
mod tests;
