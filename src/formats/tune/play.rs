//! QBasic's PLAY language.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{LONGEST, TOO_LONG};
use crate::basic::sound::Tone;

const LENGTHS: RangeInclusive<i32> = 1..=64;
const HIGHEST_OCTAVE: i32 = 6;
/// The twelfth root of two. Working it out would load the C maths library at every start.
const SEMITONE: f64 = 1.059_463_094_359_295_3;

/// A character of a script, in capitals.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub c: char,
    pub column: usize,
}

pub struct Fault {
    pub column: usize,
    pub cause: String,
}

impl Fault {
    pub fn expected(column: usize, what: &str) -> Self {
        Self { column, cause: format!("expected {what}") }
    }

    pub fn needs_basic(column: usize, what: &str) -> Self {
        Self { column, cause: format!("{what} needs a running BASIC") }
    }
}

/// The state that carries from one statement to the next, and the tones so far.
pub struct Performer {
    pub tones: Vec<Tone>,
    seconds: f64,
    octave: i32,
    length: i32,
    tempo: i32,
    /// The share of a note's time for which it sounds.
    articulation: f64,
}

impl Default for Performer {
    fn default() -> Self {
        Self {
            tones: Vec::new(),
            seconds: 0.0,
            octave: 4,
            length: 4,
            tempo: 120,
            articulation: 0.875,
        }
    }
}

impl Performer {
    pub fn play(&mut self, music: &[Symbol]) -> Result<(), Fault> {
        let music: Vec<_> = music.iter().filter(|it| !it.c.is_whitespace()).copied().collect();
        let mut music = Music { rest: &music, end: music.last().map_or(1, |it| it.column + 1) };
        while let Some(Symbol { c, column }) = music.next() {
            match c {
                'A'..='G' => self.note(c, &mut music)?,
                'N' => {
                    let number = music.number("a note number", 0..=84)?;
                    self.sound((number > 0).then_some(number), self.length, &mut music);
                }
                'P' => self.sound(None, music.number("a length", LENGTHS)?, &mut music),
                'O' => self.octave = music.number("an octave", 0..=HIGHEST_OCTAVE)?,
                '>' => self.octave = HIGHEST_OCTAVE.min(self.octave + 1),
                '<' => self.octave = 0.max(self.octave - 1),
                'L' => self.length = music.number("a length", LENGTHS)?,
                'T' => self.tempo = music.number("a tempo", 32..=255)?,
                'M' => self.mode(&mut music)?,
                ';' => {}
                'X' => return Err(Fault::needs_basic(column, "X")),
                '=' => return Err(Fault::needs_basic(column, "a variable")),
                _ => {
                    return Err(Fault::expected(
                        column,
                        &format!("A-G, N, P, O, L, T, M, < or >, not {c}"),
                    ));
                }
            }
            // The millisecond forgives the rounding in a tune of exactly ten minutes.
            if self.seconds > LONGEST.as_secs_f64() + 0.001 {
                return Err(Fault { column, cause: TOO_LONG.into() });
            }
        }
        Ok(())
    }

    fn note(&mut self, name: char, music: &mut Music) -> Result<(), Fault> {
        let natural = "C D EF G A B".find(name).unwrap_or(0) as i32;
        let semitone = match music.next_if(|c| "#+-".contains(c)) {
            Some('-') => natural - 1,
            Some(_) => natural + 1,
            None => natural,
        };
        let has_length = music.rest.first().is_some_and(|it| it.c.is_ascii_digit());
        let length = if has_length { music.number("a length", LENGTHS)? } else { self.length };
        self.sound(Some(12 * self.octave + semitone + 1), length, music);
        Ok(())
    }

    fn mode(&mut self, music: &mut Music) -> Result<(), Fault> {
        match music.next_if(|c| "NLSFB".contains(c)) {
            Some('N') => self.articulation = 0.875,
            Some('L') => self.articulation = 1.0,
            Some('S') => self.articulation = 0.75,
            Some(_) => {}
            None => return Err(Fault::expected(music.column(), "MN, ML, MS, MF or MB")),
        }
        Ok(())
    }

    /// Adds a note by its number, or a rest, with the dots that follow it.
    fn sound(&mut self, number: Option<i32>, length: i32, music: &mut Music) {
        let mut added = 240.0 / f64::from(self.tempo * length);
        let mut seconds = added;
        while music.next_if(|c| c == '.').is_some() {
            added /= 2.0;
            seconds += added;
        }
        let sounding = number.map_or(0.0, |_| seconds * self.articulation);
        self.seconds += seconds;
        self.tones.push(Tone {
            hertz: number.map_or(0.0, |number| 440.0 * SEMITONE.powi(number - 34)),
            sounding: Duration::from_secs_f64(sounding),
            silent: Duration::from_secs_f64(seconds - sounding),
        });
    }
}

/// What is left of a string of commands.
struct Music<'a> {
    rest: &'a [Symbol],
    end: usize,
}

impl Music<'_> {
    fn column(&self) -> usize {
        self.rest.first().map_or(self.end, |symbol| symbol.column)
    }

    fn next(&mut self) -> Option<Symbol> {
        self.rest.split_off_first().copied()
    }

    fn next_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        self.rest.first().filter(|symbol| is_wanted(symbol.c))?;
        self.next().map(|symbol| symbol.c)
    }

    fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, Fault> {
        let column = self.column();
        if self.next_if(|c| c == '=').is_some() {
            return Err(Fault::needs_basic(column, "a variable"));
        }
        let digits: String = std::iter::from_fn(|| self.next_if(|c| c.is_ascii_digit())).collect();
        digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            Fault::expected(column, &format!("{what} from {} to {}", range.start(), range.end()))
        })
    }
}
