//! Reads the lines of an ART file.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::inks::{Inks, Unknown};
use super::{BOX_SIZE, Drawing, Frame, Picture};
use crate::formats::directive::Directive;
use crate::formats::notes::{Finding, Mistake, Notes};
use crate::glyphs;
use crate::rules::figure::MOST_STEPS;
use crate::rules::round::Outcome;

const FRAME_MILLISECONDS: RangeInclusive<u64> = 20..=5000;
const USUAL_FRAME: Duration = Duration::from_millis(200);
const LONGEST_ENDING: Duration = Duration::from_secs(30);
const LONGEST_MESSAGE: usize = 38;
const TAB_STOP: usize = 8;
/// What DOS shows for the bytes 1 to 31.
pub(super) const LOW_GLYPHS: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

/// What the lines between two directives are.
#[derive(Clone, Copy, Default)]
enum Part {
    #[default]
    Preamble,
    Picture {
        row: usize,
    },
    Paint {
        row: usize,
    },
}

#[derive(Default)]
struct Reader<'a> {
    drawing: Drawing,
    inks: Inks,
    part: Part,
    /// The ending being read, and the first of its frames that `@repeat` would repeat.
    ending: Option<(Outcome, usize)>,
    line: &'a str,
    number: usize,
}

pub fn read(text: &str, notes: &mut Notes) -> Result<Drawing, Mistake> {
    let mut reader = Reader::default();
    // The scene, for a drawing that starts from nothing.
    reader.drawing.pictures.push(Picture::new());
    for line in text.lines() {
        (reader.line, reader.number) = (line.trim_end(), reader.number + 1);
        match (Directive::read(reader.line), reader.part) {
            (Some(directive), _) => reader.obey(&directive, notes)?,
            (None, Part::Preamble) => reader.preamble()?,
            (None, Part::Picture { row }) => reader.draw(row)?,
            (None, Part::Paint { row }) => reader.paint(row)?,
        }
    }
    if reader.drawing.steps.is_empty() {
        return Err(Mistake::at(reader.number + 1, 1, "expected @step and a picture"));
    }
    Ok(reader.drawing)
}

impl Reader<'_> {
    fn obey(&mut self, directive: &Directive, notes: &mut Notes) -> Result<(), Mistake> {
        let argument = directive.argument;
        let text = (!argument.is_empty()).then(|| argument.to_owned());
        match directive.name.as_str() {
            "title" => self.drawing.title = text,
            "message" if glyphs::width(argument) > LONGEST_MESSAGE => {
                return Err(
                    self.expected_at(argument, &format!("at most {LONGEST_MESSAGE} characters"))
                );
            }
            "message" => self.drawing.losing_message = text,
            "color" | "colour" => self.inks.set_color(argument).map_err(|it| self.no_color(it))?,
            "ink" => self.inks.set_ink(argument).map_err(|it| self.no_color(it))?,
            "scene" => self.drawing.scene = self.start_in_place_of(Some(self.drawing.scene)),
            "cover" => self.drawing.cover = Some(self.start_in_place_of(self.drawing.cover)),
            "step" if self.drawing.steps() == MOST_STEPS => {
                return Err(self.expected(1, &format!("at most {MOST_STEPS} steps")));
            }
            "step" => {
                let picture = self.start_picture();
                self.drawing.steps.push(picture);
            }
            "win" => self.start_frame(Outcome::Won, argument)?,
            "lose" => self.start_frame(Outcome::Lost, argument)?,
            "repeat" => self.repeat(argument)?,
            "paint" if matches!(self.part, Part::Preamble) => {
                return Err(self.expected(1, "a picture before @paint"));
            }
            "paint" => self.part = Part::Paint { row: 0 },
            "rem" => {}
            _ => notes.add(self.number, Finding::UnknownDirective, self.line),
        }
        Ok(())
    }

    fn start_picture(&mut self) -> usize {
        self.part = Part::Picture { row: 0 };
        self.drawing.pictures.push(Picture::new());
        self.drawing.pictures.len() - 1
    }

    /// These two may be given any number of times, so each frees the one before it.
    fn start_in_place_of(&mut self, earlier: Option<usize>) -> usize {
        if let Some(earlier) = earlier {
            self.drawing.pictures[earlier] = Picture::new();
        }
        self.start_picture()
    }

    fn start_frame(&mut self, outcome: Outcome, argument: &str) -> Result<(), Mistake> {
        let lasts = match argument {
            "" => USUAL_FRAME,
            _ => Duration::from_millis(self.number_in(
                argument,
                FRAME_MILLISECONDS,
                "milliseconds",
            )?),
        };
        if self.ending.is_none_or(|(reading, _)| reading != outcome) {
            self.ending = Some((outcome, self.drawing.frame_count(outcome)));
        }
        let picture = self.start_picture();
        self.add_frames(outcome, &[Frame { picture, lasts }])
    }

    fn repeat(&mut self, argument: &str) -> Result<(), Mistake> {
        let times = self.number_in(argument, 1..=99, "times")?;
        let ending = self.ending.take();
        let (outcome, first) =
            ending.ok_or_else(|| self.expected(1, "@win or @lose before @repeat"))?;
        let again = self.drawing.frames(outcome)[first..].repeat(times as usize - 1);
        self.add_frames(outcome, &again)
    }

    fn add_frames(&mut self, outcome: Outcome, more: &[Frame]) -> Result<(), Mistake> {
        let frames = match outcome {
            Outcome::Won => &mut self.drawing.win,
            Outcome::Lost => &mut self.drawing.lose,
        };
        frames.extend(more);
        if frames.iter().map(|frame| frame.lasts).sum::<Duration>() > LONGEST_ENDING {
            return Err(self.expected(1, &format!("an ending of at most {LONGEST_ENDING:?}")));
        }
        Ok(())
    }

    fn preamble(&self) -> Result<(), Mistake> {
        match self.line.trim_start() {
            text if text.is_empty() || text.starts_with('#') => Ok(()),
            text => Err(self.expected_at(text, "@scene or @step before a picture")),
        }
    }

    fn draw(&mut self, row: usize) -> Result<(), Mistake> {
        self.part = Part::Picture { row: row + 1 };
        if self.line.is_empty() {
            return Ok(());
        }
        if row >= BOX_SIZE.rows {
            return Err(self.expected(1, &format!("at most {} rows in a picture", BOX_SIZE.rows)));
        }
        let (mut dots, mut width, mut accents) = (Vec::with_capacity(BOX_SIZE.columns), 0, 0);
        for (typed, column) in self.line.chars().zip(1..) {
            let (c, times) = match typed {
                '\t' => (' ', TAB_STOP - width % TAB_STOP),
                '\x1B' => return Err(self.expected(column, "@color, not an escape code")),
                '\x01'..='\x1F' => (LOW_GLYPHS.chars().nth(typed as usize - 1).unwrap_or(' '), 1),
                _ if glyphs::is_command(typed) => {
                    return Err(self.expected(column, "a character that can be drawn"));
                }
                _ => (typed, 1),
            };
            accents = if glyphs::cells(c) == 0 { accents + 1 } else { 0 };
            if accents > glyphs::MOST_ACCENTS {
                continue;
            }
            width += times * glyphs::cells(c);
            if width > BOX_SIZE.columns {
                return Err(self.expected(
                    column,
                    &format!("at most {} columns in a picture", BOX_SIZE.columns),
                ));
            }
            dots.extend(std::iter::repeat_n((c, self.inks.style_of(c)), times));
        }
        let size = &mut self.drawing.size;
        (size.columns, size.rows) = (size.columns.max(width), size.rows.max(row + 1));
        if let Some(picture) = self.drawing.pictures.last_mut() {
            picture.resize(row, Vec::new());
            picture.push(dots);
        }
        Ok(())
    }

    fn paint(&mut self, row: usize) -> Result<(), Mistake> {
        self.part = Part::Paint { row: row + 1 };
        let mut styles = [None; BOX_SIZE.columns];
        let mut at = 0;
        for (key, column) in self.line.chars().zip(1..) {
            if !key.is_whitespace() && key != '.' {
                let unknown = || self.expected(column, &format!("@ink {key} before it is used"));
                let style = self.inks.ink(key).ok_or_else(unknown)?;
                styles[at.min(BOX_SIZE.columns - 1)].get_or_insert(style);
            }
            at += if key == '\t' { TAB_STOP - at % TAB_STOP } else { 1 };
        }
        let dots = self.drawing.pictures.last_mut().and_then(|picture| picture.get_mut(row));
        let mut at = 0;
        for (c, style) in dots.into_iter().flatten() {
            *style = styles.get(at).copied().flatten().unwrap_or(*style);
            at += glyphs::cells(*c);
        }
        Ok(())
    }

    fn number_in(
        &self,
        text: &str,
        range: RangeInclusive<u64>,
        unit: &str,
    ) -> Result<u64, Mistake> {
        let what = || format!("{} to {} {unit}", range.start(), range.end());
        text.parse()
            .ok()
            .filter(|it| range.contains(it))
            .ok_or_else(|| self.expected_at(text, &what()))
    }

    fn no_color(&self, Unknown(name): Unknown) -> Mistake {
        self.expected_at(name, "a colour, such as 0 to 15, yellow or robot")
    }

    /// `word` is part of the line, or else missing from its end.
    fn expected_at(&self, word: &str, what: &str) -> Mistake {
        let before = &self.line[..self.line.rfind(word).unwrap_or(0)];
        self.expected(before.chars().count() + 1, what)
    }

    fn expected(&self, column: usize, what: &str) -> Mistake {
        Mistake::at(self.number, column, format!("expected {what}"))
    }
}
