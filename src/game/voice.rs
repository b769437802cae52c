//! All that the game asks of the player and tells them, in its own words.

use std::path::PathBuf;

use super::notices::Notice;
use super::preview::Preview;
use crate::basic::host::Flow;
use crate::rules::alphabet::Alphabet;
use crate::rules::duel::{Mood, Points};
use crate::rules::entry::{Clues, Entry};
use crate::rules::player::{Player, Who};
use crate::rules::practice::{Recap, Turn};
use crate::rules::report::Report;
use crate::rules::round::{Guess, Outcome, Round, Verdict};
use crate::rules::scores::{Duels, ListScore};
use crate::rules::solver;
use crate::rules::spelling::Pair;
use crate::rules::tally::Tally;
use crate::rules::word_list::WordList;
use crate::store::names::{Kind, Wanted};

/// Help, the clue and the sound switch are each voice's own affair.
pub trait Voice {
    fn choose(&mut self, menu: &Menu) -> Flow<Chosen>;

    fn yes_no(&mut self, question: Question) -> Flow<bool>;

    /// A playable word, for someone else to guess.
    fn ask_for_word(&mut self, guesser: Guesser) -> Flow<String>;

    fn ask_for_guess(&mut self, board: &Board) -> Flow<Guess>;

    /// Called as a round starts, and then with each guess and its verdict.
    fn show_round(&mut self, board: &Board, latest: Option<(&Guess, Verdict)>);

    fn show_ending(&mut self, board: &Board, outcome: Outcome) -> Flow<()>;

    /// The robot's round as it starts, and after each guess. It takes the time that the player needs.
    fn show_robot(
        &mut self,
        board: &Board,
        latest: Option<(char, Verdict)>,
        remark: Remark,
    ) -> Flow<()>;

    /// After each has had a word. `board` is the player's, and has the new points.
    fn show_points(&mut self, board: &Board, remark: Remark) -> Flow<()>;

    /// Called when a practice is finished, and also when the player leaves in the middle of one.
    fn show_recap(&mut self, title: &str, recap: &Recap);

    /// Shows the word, covers it, and gives back what is then typed.
    fn ask_for_spelling(&mut self) -> Flow<String>;

    /// The two spellings side by side, or none if it was right.
    fn show_spelling(&mut self, board: &Board, slips: Option<&[Pair]>);

    /// A name as it was typed, or the whole of one that was picked. None if the player went back.
    fn ask_who(&mut self, players: &[Player], when: WhenAsked) -> Flow<Option<Who>>;

    /// Says whether the teacher's report is wanted next.
    fn show_scores(&mut self, table: &ScoreTable) -> Flow<bool>;

    fn show_report(&mut self, report: &Report) -> Flow<()>;

    /// Adds to `typed`. There is no need to wait for more once it `names_a_file`.
    fn ask_for_list(
        &mut self,
        typed: &mut String,
        names_a_file: &dyn Fn(&str) -> bool,
    ) -> Flow<ListAnswer>;

    /// Lets the player correct it. What is to be saved has at least one word.
    fn review(&mut self, preview: &mut Preview) -> Flow<Reviewed>;

    /// The next of the files that were dropped while the player was busy.
    fn take_dropped(&mut self) -> Option<PathBuf> {
        None
    }

    /// `name` starts as a suggestion. Says whether to go on, which needs a name.
    fn ask_for_name(&mut self, name: &mut String) -> Flow<bool>;

    /// Whether it has the letters of every entry.
    fn can_show(&self, _list: &WordList) -> bool {
        true
    }

    fn explain(&mut self, obstacle: Obstacle) -> Flow<()>;

    fn notify(&mut self, notice: Notice);
}

pub struct Menu<'a> {
    /// What the robot says, in lines of up to 35 characters.
    pub speech: [&'a str; 2],
    pub items: &'a [&'a str],
    pub way_out: WayOut,
}

#[derive(Clone, Copy)]
pub enum Chosen {
    /// By its place, from 0.
    Item(usize),
    WayOut,
    /// Only on the first menu.
    Duel,
    /// Only on the first menu, which may then have another last item.
    FilesChanged,
}

impl Chosen {
    pub fn item(self) -> Option<usize> {
        if let Self::Item(place) = self { Some(place) } else { None }
    }
}

/// The answer to being asked for a list.
pub enum ListAnswer {
    Typed,
    /// To open, remove or bring back a list instead.
    Manage,
    Back,
}

/// How the player left the preview.
pub enum Reviewed {
    /// All the groups that are in.
    Save,
    /// This one by itself, and then come back.
    SaveGroup(usize),
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WayOut {
    More,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question<'a> {
    /// The voice obeys the answer itself.
    Sound,
    GoAgain,
    /// "Go again?" in a practice, with words left and with none.
    NextWord,
    SeeRecap,
    /// After only the start of a name was typed.
    AreYou(&'a Player),
    IsNew(&'a Player),
}

/// When the game asks who is playing.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenAsked<'a> {
    Start,
    UnderMore,
    /// Whoever played it may go on.
    AfterPractice(Option<&'a Player>),
}

/// A choice that leads to nothing yet.
#[derive(Clone, Copy)]
pub enum Obstacle {
    OwnLists,
    MissedWords,
    /// The window's fonts don't have those of a list.
    Letters,
}

pub struct ScoreTable<'a> {
    /// With the player's name, if there is one.
    pub title: String,
    pub has_players: bool,
    /// Each list under the name that its menu gives it.
    pub lists: Vec<(String, &'a ListScore)>,
    pub duels: Duels,
    pub wins_by_misses: &'a [usize],
    pub why_unsaved: Option<String>,
}

/// A round, and what stands around it.
pub struct Board<'a> {
    pub round: Round,
    /// With the answer blanked.
    pub clue: Option<String>,
    pub clues: Clues,
    pub alphabet: &'a Alphabet,
    /// With the player's name, if there is one.
    pub title: &'a str,
    pub progress: Progress,
}

#[derive(Clone, Copy)]
pub enum Progress {
    List {
        streak: usize,
    },
    Practice {
        turn: Turn,
        streak: usize,
    },
    TwoPlayers(Tally),
    /// The robot's misses are known once it has had its word.
    Duel {
        points: Points,
        robots_misses: Option<usize>,
    },
}

#[derive(Clone, Copy)]
pub enum Guesser {
    Friend(Tally),
    Robot(Points, Request),
}

/// Why the robot asks for a word.
#[derive(Clone, Copy)]
pub enum Request {
    Turn(Remark),
    NotEnglish,
    HadThatOne,
}

/// Something for the robot to say.
#[derive(Clone, Copy)]
pub struct Remark {
    pub mood: Mood,
    /// Goes up by one with each remark in that mood.
    pub number: usize,
    pub words_that_fit: usize,
}

impl Progress {
    pub fn set_streak(&mut self, new: usize) {
        if let Self::List { streak } | Self::Practice { streak, .. } = self {
            *streak = new;
        }
    }
}

impl Board<'_> {
    /// After a win of a word that the robot knows. It takes a moment to work out.
    pub fn robots_misses(&self) -> Option<usize> {
        let secret = self.round.secret();
        let entry = Entry { text: secret.text(), accents: secret.accents(), ..Entry::default() };
        let is_told = secret.is_solved()
            && !matches!(self.progress, Progress::Duel { .. })
            && solver::knows(&entry);
        Some(is_told.then(|| solver::play_out(&entry))??.figure().steps_taken())
    }

    /// The tune for a guess. The last one of a round has the ending's instead.
    pub fn tune_for(&self, verdict: Verdict) -> Option<Wanted> {
        let stem = match (self.round.outcome(), verdict) {
            (Some(Outcome::Won), _) => "WIN",
            (Some(Outcome::Lost), _) => "HANGED",
            (None, Verdict::Hit { .. }) => "HIT",
            (None, Verdict::Miss) => "MISS",
            (None, _) => return None,
        };
        Some(Wanted::named(Kind::Tune, stem))
    }
}
