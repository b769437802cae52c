//! The robot's head, for the title bar and the task bar.

use hangperson::frontend::Color;
use winit::window::Icon;

/// Each digit is a colour, in hexadecimal.
const HEAD: [&str; 16] = [
    "       ee       ",
    "       ee       ",
    "       77       ",
    "  aaaaaaaaaaaa  ",
    " aaaaaaaaaaaaaa ",
    " aa0000000000aa ",
    " aa00bb00bb00aa ",
    "7aa00bb00bb00aa7",
    "7aa00bb00bb00aa7",
    "7aa0000000000aa7",
    "7aa0b000000b0aa7",
    " aa00bbbbbb00aa ",
    " aa0000000000aa ",
    " aaaaaaaaaaaaaa ",
    "  aaaaaaaaaaaa  ",
    "      aaaa      ",
];
/// The system would blur a small one to enlarge it.
const SIDE: usize = 64;

pub fn robot() -> Option<Icon> {
    let pixel = |at: usize| {
        let [row, column] = [at / SIDE, at % SIDE].map(|it| it * HEAD.len() / SIDE);
        char::from(HEAD[row].as_bytes()[column]).to_digit(16).map_or([0; 4], |number| {
            let [red, green, blue] = Color::all()[number as usize].rgb();
            [red, green, blue, u8::MAX]
        })
    };
    Icon::from_rgba((0..SIDE * SIDE).flat_map(pixel).collect(), SIDE as u32, SIDE as u32).ok()
}
