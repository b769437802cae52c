//! Shows the VGA colours as closely as the terminal can.

use std::env;

use crate::basic::colors::{BACKGROUND, Color, Style};

/// The entries of the fixed 256-colour table that are nearest to the VGA colours.
const NEAREST_OF_256: [u8; 16] =
    [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];
/// DOS and ANSI count red and blue the other way round.
const ANSI_ORDER: [u8; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    NoColor,
    Ansi16,
    Fixed256,
    TrueColor,
}

impl Depth {
    pub fn of_this_terminal() -> Self {
        let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() {
            Self::NoColor
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct")
            || cfg!(windows)
        {
            Self::TrueColor
        } else if term.contains("256color") {
            Self::Fixed256
        } else {
            Self::Ansi16
        }
    }

    /// The escape sequence that changes the terminal's style `from` one `to` another. It is written
    /// here because crossterm has no 16-colour form, and under NO_COLOR would clear reverse video.
    pub fn change(self, from: Option<Style>, to: Style) -> String {
        let codes = |style: Style| match self {
            Self::NoColor => {
                [if style.paper == BACKGROUND { "27" } else { "7" }.to_owned(), String::new()]
            }
            _ => [self.code(style.ink, 30), self.code(style.paper, 40)],
        };
        let before = from.map(codes).unwrap_or_default();
        let changed: Vec<_> = codes(to)
            .into_iter()
            .zip(before)
            .filter(|(new, old)| new != old)
            .map(|it| it.0)
            .collect();
        if changed.is_empty() { String::new() } else { format!("\x1b[{}m", changed.join(";")) }
    }

    /// `base` is 30 for ink and 40 for paper.
    fn code(self, color: Color, base: u8) -> String {
        let (number, [red, green, blue]) = (usize::from(color.number()), color.rgb());
        match self {
            Self::TrueColor => format!("{};2;{red};{green};{blue}", base + 8),
            Self::Fixed256 => format!("{};5;{}", base + 8, NEAREST_OF_256[number]),
            _ => (base + ANSI_ORDER[number % 8] + if number < 8 { 0 } else { 60 }).to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_depth_has_its_own_way_to_say_brown_on_blue() {
        let style =
            Style { ink: Color::named("brown").unwrap(), paper: Color::named("1").unwrap() };
        assert_eq!(Depth::TrueColor.change(None, style), "\x1b[38;2;170;85;0;48;2;0;0;170m");
        assert_eq!(Depth::Fixed256.change(None, style), "\x1b[38;5;130;48;5;19m");
        assert_eq!(Depth::Ansi16.change(None, style), "\x1b[33;44m");
        assert_eq!(Depth::NoColor.change(None, style), "\x1b[7m");
        assert_eq!(Depth::TrueColor.change(Some(style), style), "");
    }

    #[test]
    fn the_fixed_colours_are_the_nearest() {
        let rgb_of = |entry: i32| match entry {
            232.. => [8 + 10 * (entry - 232); 3],
            _ => [36, 6, 1]
                .map(|place| [0, 95, 135, 175, 215, 255][((entry - 16) / place % 6) as usize]),
        };
        for (number, entry) in NEAREST_OF_256.into_iter().enumerate() {
            let wanted = Color::named(&number.to_string()).unwrap().rgb();
            let distance = |&entry: &i32| {
                (0..3).map(|i| (rgb_of(entry)[i] - i32::from(wanted[i])).pow(2)).sum::<i32>()
            };
            assert_eq!((16..256).min_by_key(distance), Some(entry.into()));
        }
    }
}
