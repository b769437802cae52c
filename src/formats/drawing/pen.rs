//! ANSI's colour codes, as the nearest of the sixteen colours.

use vte::Params;

use crate::basic::colors::{ANSI_ORDER, Color, Style};

const BRIGHT: usize = 8;

#[derive(Clone, Copy)]
enum Hue {
    /// One of the eight, which bold brightens.
    Basic(Color),
    Exact(Color),
}

/// What blinking does in the art editor that made the picture. Nothing blinks here.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blink {
    #[default]
    Ignored,
    BrightensPaper,
}

#[derive(Clone, Copy, Default)]
pub struct Pen {
    ink: Option<Hue>,
    paper: Option<Hue>,
    is_bold: bool,
    is_blinking: bool,
    is_reversed: bool,
    is_hidden: bool,
}

impl Pen {
    /// Obeys `ESC [ params m`.
    pub fn set(&mut self, params: &Params) {
        let mut params = params.iter();
        while let Some(&[code, ref details @ ..]) = params.next() {
            let mut extended = || match *details {
                [] => extended(params.by_ref().map(|param| param[0])),
                // With colons, a colour space may stand before the three values.
                [2, _, red, green, blue] => extended([2, red, green, blue].into_iter()),
                _ => extended(details.iter().copied()),
            };
            match code {
                0 => *self = Self::default(),
                1 | 22 => self.is_bold = code == 1,
                5 | 25 => self.is_blinking = code == 5,
                7 | 27 => self.is_reversed = code == 7,
                8 | 28 => self.is_hidden = code == 8,
                30..=37 => self.ink = Some(Hue::Basic(indexed(code - 30))),
                40..=47 => self.paper = Some(Hue::Basic(indexed(code - 40))),
                90..=97 => self.ink = Some(Hue::Exact(indexed(code - 90 + 8))),
                100..=107 => self.paper = Some(Hue::Exact(indexed(code - 100 + 8))),
                38 => self.ink = extended().or(self.ink),
                48 => self.paper = extended().or(self.paper),
                // The colour of underlining, whose numbers are no codes.
                58 => _ = extended(),
                39 => self.ink = None,
                49 => self.paper = None,
                _ => {}
            }
        }
    }

    /// The colours of a character that would otherwise have `plain`, and whether it can be seen.
    pub fn style(&self, plain: Style, blink: Blink) -> (Style, bool) {
        let color = |hue: Option<Hue>, plain, is_bright| match hue.unwrap_or(Hue::Basic(plain)) {
            Hue::Basic(color) if is_bright => Color::all()[color.number() | BRIGHT],
            Hue::Basic(color) | Hue::Exact(color) => color,
        };
        let ink = color(self.ink, plain.ink, self.is_bold);
        let paper = color(self.paper, plain.paper, self.is_blinking && blink != Blink::Ignored);
        let style =
            if self.is_reversed { Style { ink: paper, paper: ink } } else { Style { ink, paper } };
        // Without codes it stays, as `@paint` may yet colour it.
        (style, !self.is_hidden && (ink != paper || self.ink.is_none()))
    }
}

/// `5;index`, or `2;red;green;blue`
fn extended(mut numbers: impl Iterator<Item = u16>) -> Option<Hue> {
    Some(Hue::Exact(match numbers.next()? {
        5 => indexed(numbers.next()?),
        2 => nearest([numbers.next()?, numbers.next()?, numbers.next()?]),
        _ => return None,
    }))
}

/// xterm's 256: the sixteen, a cube of six shades a side, and a ramp of greys.
fn indexed(index: u16) -> Color {
    let shade = |step: u16| if step == 0 { 0 } else { 55 + 40 * step };
    match index.min(255) {
        ..16 => Color::all()
            [usize::from(ANSI_ORDER[usize::from(index % 8)]) | usize::from(index) & BRIGHT],
        index @ ..232 => nearest([36, 6, 1].map(|weight| shade((index - 16) / weight % 6))),
        index => nearest([8 + 10 * (index - 232); 3]),
    }
}

fn nearest(rgb: [u16; 3]) -> Color {
    let distance = |color: &Color| -> u64 {
        color.rgb().into_iter().zip(rgb).map(|(a, b)| u64::from(b.abs_diff(a.into())).pow(2)).sum()
    };
    Color::all().into_iter().min_by_key(distance).expect("there are sixteen")
}
