//! Shows the VGA colours as closely as the terminal can.

use std::env;

use crate::basic::colors::{ANSI_ORDER, BACKGROUND, Color, Style};

/// The entries of the fixed 256-colour table that are nearest to the VGA colours.
const NEAREST_OF_256: [u8; 16] =
    [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    NoColor,
    Ansi16,
    Fixed256,
    TrueColor,
}

impl Depth {
    pub fn of_this_terminal() -> Self {
        Self::given(|name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned())
    }

    fn given(variable: impl Fn(&str) -> String) -> Self {
        let (term, is_set) = (variable("TERM"), |name| !variable(name).is_empty());
        // GNU screen 4 passes on its terminal's COLORTERM, but drops such colours. tmux converts them.
        let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
        let claims_true_color = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct");
        if is_set("NO_COLOR") {
            Self::NoColor
        } else if (claims_true_color && !is_gnu_screen) || cfg!(windows) {
            Self::TrueColor
        } else if term.contains("256color") {
            Self::Fixed256
        } else {
            Self::Ansi16
        }
    }

    /// `base` is 30 for ink and 40 for paper. The codes are written here because crossterm has no
    /// 16-colour form, and under NO_COLOR would clear reverse video.
    fn code(self, color: Color, base: u8) -> String {
        let (number, [red, green, blue]) = (color.number(), color.rgb());
        match self {
            Self::TrueColor => format!("{};2;{red};{green};{blue}", base + 8),
            Self::Fixed256 => format!("{};5;{}", base + 8, NEAREST_OF_256[number]),
            Self::Ansi16 => {
                (base + ANSI_ORDER[number % 8] + if number < 8 { 0 } else { 60 }).to_string()
            }
            Self::NoColor if base == 40 && color != BACKGROUND => "7".to_owned(),
            Self::NoColor => "27".to_owned(),
        }
    }
}

/// The terminal's code for each colour, as ink and as paper.
pub struct Palette {
    inks: [String; 16],
    papers: [String; 16],
}

impl Palette {
    pub fn new(depth: Depth) -> Self {
        let codes = |base| Color::all().map(|color| depth.code(color, base));
        Self { inks: codes(30), papers: codes(40) }
    }

    /// Adds the escape sequence that changes the terminal's style `from` one `to` another.
    pub fn change(&self, from: Option<Style>, to: Style, text: &mut String) {
        let codes =
            |style: Style| [&*self.inks[style.ink.number()], &*self.papers[style.paper.number()]];
        let ([old_ink, old_paper], [ink, paper]) = (from.map(codes).unwrap_or_default(), codes(to));
        match (ink == old_ink, paper == old_paper) {
            (true, true) => {}
            (false, true) => text.extend(["\x1b[", ink, "m"]),
            (true, false) => text.extend(["\x1b[", paper, "m"]),
            (false, false) => text.extend(["\x1b[", ink, ";", paper, "m"]),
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
        let change = |depth, from| {
            let mut text = String::new();
            Palette::new(depth).change(from, style, &mut text);
            text
        };
        assert_eq!(change(Depth::TrueColor, None), "\x1b[38;2;170;85;0;48;2;0;0;170m");
        assert_eq!(change(Depth::Fixed256, None), "\x1b[38;5;130;48;5;19m");
        assert_eq!(change(Depth::Ansi16, None), "\x1b[33;44m");
        assert_eq!(change(Depth::NoColor, Some(BACKGROUND.into())), "\x1b[7m");
        assert_eq!(change(Depth::TrueColor, Some(style)), "");
    }

    #[cfg(unix)]
    #[test]
    fn gnu_screen_gets_no_true_colour_whatever_it_inherits() {
        let depth = |term: &str, also| {
            Depth::given(|name| match name {
                "TERM" => term.to_owned(),
                "COLORTERM" => "truecolor".to_owned(),
                _ => if name == also { "1" } else { "" }.to_owned(),
            })
        };
        assert_eq!(depth("screen.xterm-256color", "STY"), Depth::Fixed256);
        assert_eq!(depth("xterm-256color", "STY"), Depth::Fixed256);
        assert_eq!(depth("screen", ""), Depth::Ansi16);
        assert_eq!(depth("screen-256color", "TMUX"), Depth::TrueColor);
    }

    #[test]
    fn the_fixed_colours_are_the_nearest() {
        let rgb_of = |entry: i32| match entry {
            232.. => [8 + 10 * (entry - 232); 3],
            _ => [36, 6, 1]
                .map(|place| [0, 95, 135, 175, 215, 255][((entry - 16) / place % 6) as usize]),
        };
        for (number, entry) in NEAREST_OF_256.into_iter().enumerate() {
            let wanted = Color::all()[number].rgb();
            let distance = |&entry: &i32| {
                (0..3).map(|i| (rgb_of(entry)[i] - i32::from(wanted[i])).pow(2)).sum::<i32>()
            };
            assert_eq!((16..256).min_by_key(distance), Some(entry.into()));
        }
    }
}
