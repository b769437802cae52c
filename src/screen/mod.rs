//! The voice that draws: the game on the 80×25 screen, with a module for each thing that it shows.

mod add_list;
mod board;
mod confetti;
mod duel;
mod ending;
mod field;
mod help;
mod keys;
mod layout;
mod notices;
mod preview;
mod preview_page;
mod questions;
mod recap;
mod report;
mod round;
mod scene;
mod scores;
mod spelling;
mod title;
mod traps;
mod who;

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::basic::host::{Flow, Host, Stop};
use crate::basic::machine::Machine;
use crate::game::notices::Notice;
use crate::game::preview::Preview;
use crate::game::voice::{
    Board, Chosen, Guesser, ListAnswer, Menu, Obstacle, Question, Remark, Reviewed, ScoreTable,
    Voice, WhenAsked,
};
use crate::game::{self, Options};
use crate::rules::letters::is_letter;
use crate::rules::player::{Player, Who};
use crate::rules::practice::Recap;
use crate::rules::report::Report;
use crate::rules::round::{Guess, Outcome, Verdict};
use crate::rules::spelling::Pair;
use crate::rules::word_list::WordList;
use crate::store::Library;
use crate::store::names::{Kind, Wanted};
use crate::store::players::Players;
use crate::subs::Letters;
use crate::wording;
use notices::Notices;
use round::Shop;
use scene::Scene;

struct ScreenVoice<'a> {
    machine: Machine,
    library: &'a Library,
    scene: Scene,
    notices: Notices,
    has_painted: bool,
    /// In a round, or with a list that is not yet saved. A dropped file then waits its turn.
    is_busy: bool,
    shop: Shop,
    dropped: VecDeque<PathBuf>,
    /// Of a word for two players.
    letters: Letters,
    /// To print once the screen is gone.
    last_words: Vec<String>,
}

/// Plays until the player leaves. Returns how, and the lines to leave in the terminal.
pub fn play(
    host: Box<dyn Host>,
    library: &Library,
    players: &mut Players,
    options: Options,
) -> (Stop, Vec<String>) {
    let mut voice = ScreenVoice::new(host, library);
    if let Some(on) = options.sound {
        voice.machine.switch_sound(on);
    }
    (game::play(&mut voice, library, players, options), voice.last_words)
}

/// Shows an error that has no console to go to, until a key is pressed.
#[allow(dead_code, reason = "the library has no window")]
pub fn complain(host: Box<dyn Host>, library: &Library, error: &str) {
    let _ = questions::complain(&mut ScreenVoice::new(host, library), error);
}

impl Voice for ScreenVoice<'_> {
    fn choose(&mut self, menu: &Menu) -> Flow<Chosen> {
        questions::choose(self, menu)
    }

    fn yes_no(&mut self, question: Question) -> Flow<bool> {
        questions::yes_or_no(self, question)
    }

    fn ask_for_word(&mut self, guesser: Guesser) -> Flow<String> {
        questions::ask_for_word(self, guesser)
    }

    fn ask_for_guess(&mut self, board: &Board) -> Flow<Guess> {
        round::ask_for_guess(self, board)
    }

    fn show_round(&mut self, board: &Board, latest: Option<(&Guess, Verdict)>) {
        match latest {
            None => round::start(self, board),
            Some((guess, verdict)) => round::answer(self, board, guess, verdict),
        }
    }

    fn show_ending(&mut self, board: &Board, outcome: Outcome) -> Flow<()> {
        ending::show(self, board, outcome)
    }

    fn show_robot(
        &mut self,
        board: &Board,
        latest: Option<(char, Verdict)>,
        remark: Remark,
    ) -> Flow<()> {
        duel::show_robot(self, board, latest, remark)
    }

    fn show_points(&mut self, board: &Board, remark: Remark) -> Flow<()> {
        duel::show_points(self, board, remark)
    }

    fn show_recap(&mut self, title: &str, recap: &Recap) {
        recap::draw(self, title, recap);
        self.last_words.extend(wording::play::recap(title, recap, |word| format!("  {word}")));
    }

    fn ask_for_spelling(&mut self) -> Flow<String> {
        spelling::ask(self)
    }

    fn show_spelling(&mut self, board: &Board, slips: Option<&[Pair]>) {
        spelling::check(self, board, slips);
    }

    fn ask_who(&mut self, players: &[Player], when: WhenAsked) -> Flow<Option<Who>> {
        match when {
            WhenAsked::UnderMore => self.side_screen(|voice| who::ask(voice, players, None)),
            WhenAsked::Start => who::ask(self, players, None).map(Some),
            WhenAsked::AfterPractice(player) => who::ask(self, players, player).map(Some),
        }
    }

    fn show_scores(&mut self, table: &ScoreTable) -> Flow<bool> {
        Ok(self.side_screen(|voice| scores::show(voice, table))?.unwrap_or(false))
    }

    fn show_report(&mut self, report: &Report) -> Flow<()> {
        self.side_screen(|voice| report::show(voice, report)).map(drop)
    }

    fn ask_for_list(
        &mut self,
        typed: &mut String,
        names_a_file: &dyn Fn(&str) -> bool,
    ) -> Flow<ListAnswer> {
        Ok(self
            .side_screen(|voice| add_list::ask(voice, typed, names_a_file))?
            .unwrap_or(ListAnswer::Back))
    }

    fn review(&mut self, preview: &mut Preview) -> Flow<Reviewed> {
        self.is_busy = true;
        preview::review(self, preview)
    }

    fn take_dropped(&mut self) -> Option<PathBuf> {
        self.is_busy = false;
        self.dropped.pop_front()
    }

    fn ask_for_name(&mut self, name: &mut String) -> Flow<bool> {
        Ok(self.side_screen(|voice| add_list::ask_for_name(voice, name))?.is_some())
    }

    fn can_show(&self, list: &WordList) -> bool {
        let text = (0..list.len()).flat_map(|place| list.text(place).chars());
        self.machine.can_show(text.filter(|&c| is_letter(c)))
    }

    fn explain(&mut self, obstacle: Obstacle) -> Flow<()> {
        self.side_screen(|voice| questions::explain(voice, obstacle)).map(drop)
    }

    fn notify(&mut self, notice: Notice) {
        // A saved tune plays, so that its author hears it.
        if let Notice::Changed(file) = &notice
            && file.name().kind == Kind::Tune
            && let found = self.library.find(file)
            && found.path().is_some()
            && found.refused.is_empty()
        {
            self.play(file);
        }
        self.notices.post(notice);
    }
}

impl<'a> ScreenVoice<'a> {
    fn new(host: Box<dyn Host>, library: &'a Library) -> Self {
        Self {
            machine: Machine::new(host),
            library,
            scene: Scene::default(),
            notices: Notices::default(),
            has_painted: false,
            is_busy: false,
            shop: Shop::default(),
            dropped: VecDeque::new(),
            letters: Letters::default(),
            last_words: Vec::new(),
        }
    }

    fn play(&mut self, tune: &Wanted) {
        if self.machine.sound_is_on()
            && let Some(tune) = self.library.tune(tune)
        {
            self.machine.play(tune);
        }
    }
}

#[cfg(test)]
mod tests;
