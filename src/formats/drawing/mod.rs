//! Drawings: an empty scene, a picture for each step, and the frames of the two endings.

mod inks;
mod reader;

use std::time::Duration;

use super::notes::{Mistake, Notes};
use super::text::{self, Legacy};
use crate::basic::colors::Style;
use crate::basic::screen::Size;
use crate::rules::figure::Figure;
use crate::rules::round::Outcome;

/// The box that every picture must fit.
pub const BOX_SIZE: Size = Size { columns: 34, rows: 16 };

/// Rows of coloured characters.
pub type Picture = Vec<Vec<(char, Style)>>;

#[derive(Clone, Copy, Debug)]
struct Frame {
    picture: usize,
    lasts: Duration,
}

/// Everything else names its pictures by their place in `pictures`.
#[derive(Debug, Default)]
pub struct Drawing {
    pub title: Option<String>,
    pub losing_message: Option<String>,
    /// The room that all the pictures take, laid over one another.
    pub size: Size,
    pictures: Vec<Picture>,
    scene: usize,
    cover: Option<usize>,
    steps: Vec<usize>,
    win: Vec<Frame>,
    lose: Vec<Frame>,
}

impl Drawing {
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The picture beside the menus.
    pub fn cover(&self) -> &Picture {
        let last_of_win = self.win.last().map(|frame| frame.picture);
        &self.pictures[self.cover.or(last_of_win).unwrap_or(self.steps[self.steps() - 1])]
    }

    pub fn showing(&self, figure: Figure) -> &Picture {
        let step = figure.picture(self.steps()).checked_sub(1);
        &self.pictures[step.map_or(self.scene, |step| self.steps[step])]
    }

    /// The frame that shows `elapsed` after the round ended, and how soon the next is due.
    pub fn ending(
        &self,
        outcome: Outcome,
        elapsed: Duration,
    ) -> Option<(&Picture, Option<Duration>)> {
        let (last, moving) = self.frames(outcome).split_last()?;
        let mut ends = Duration::ZERO;
        for frame in moving {
            ends += frame.lasts;
            if elapsed < ends {
                return Some((&self.pictures[frame.picture], Some(ends - elapsed)));
            }
        }
        Some((&self.pictures[last.picture], None))
    }

    pub fn frame_count(&self, outcome: Outcome) -> usize {
        self.frames(outcome).len()
    }

    fn frames(&self, outcome: Outcome) -> &[Frame] {
        match outcome {
            Outcome::Won => &self.win,
            Outcome::Lost => &self.lose,
        }
    }
}

pub fn read(bytes: &[u8], notes: &mut Notes) -> Result<Drawing, Mistake> {
    reader::read(&text::read(bytes, Legacy::DosGraphics, notes)?, notes)
}

/// The cover alone, of a drawing laid out as the built-in ones are: colours, scene, cover, win.
pub fn read_cover(text: &str) -> Option<Drawing> {
    let (colors, pictures) = text.split_once("\n@scene")?;
    let (cover, _) = pictures.split_once("\n@cover")?.1.split_once("\n@win")?;
    reader::read(&format!("{colors}\n@step{cover}"), &mut Notes::default()).ok()
}

#[cfg(test)]
mod tests;
