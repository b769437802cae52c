//! A round and what stands around it, as a voice is given them.

use super::menus::ListTitle;
use crate::rules::alphabet::Alphabet;
use crate::rules::duel::Points;
use crate::rules::entry::{Entry, ListOptions};
use crate::rules::player::Player;
use crate::rules::practice::Turn;
use crate::rules::round::{Outcome, Round, Verdict};
use crate::rules::solver;
use crate::rules::tally::Tally;
use crate::store::media::Cue;

pub struct Board<'a> {
    pub round: Round,
    /// With the answer blanked.
    pub clue: Option<String>,
    pub options: ListOptions,
    /// The first hint is the clue, which is free. Each later one buys a letter.
    pub has_had_hint: bool,
    pub alphabet: &'a Alphabet,
    pub heading: Heading,
    pub progress: Progress,
}

#[derive(Clone)]
pub enum Heading {
    List(Option<Player>, ListTitle),
    YourTurn(Option<Player>),
    RobotsTurn,
    /// Player 1 or 2.
    Guesser(usize),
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

impl Progress {
    pub fn set_streak(&mut self, new: usize) {
        if let Self::List { streak } | Self::Practice { streak, .. } = self {
            *streak = new;
        }
    }
}

impl Board<'_> {
    /// Whether the next hint would buy a letter.
    pub fn offers_letter(&self) -> bool {
        self.has_had_hint && self.round.letter_for_sale().is_some()
    }

    /// The misses that the robot would have made at a word that the player has won. None if it
    /// doesn't know the word. This plays a whole round, so it takes a moment.
    pub fn robots_misses(&self) -> Option<usize> {
        let secret = self.round.secret();
        let entry = Entry { text: secret.text(), accents: secret.accents(), ..Entry::default() };
        let is_told = secret.is_solved()
            && !matches!(self.progress, Progress::Duel { .. })
            && solver::knows(&entry);
        Some(is_told.then(|| solver::play_out(&entry))??.figure().steps_taken())
    }

    /// None for a guess that changed nothing, such as a repeat.
    pub fn cue_for(&self, verdict: Verdict) -> Option<Cue> {
        match (self.round.outcome(), verdict) {
            (Some(Outcome::Won), _) => Some(Cue::Win),
            (Some(Outcome::Lost), _) => Some(Cue::Hanged),
            (None, Verdict::Hit { .. }) => Some(Cue::Hit),
            (None, Verdict::Miss) => Some(Cue::Miss),
            (None, _) => None,
        }
    }
}
