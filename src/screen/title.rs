//! The screen behind the menus: block letters, the picture, and what it has to say.

use super::ScreenVoice;
use super::layout::PAGE;
use super::scene::Pose;
use crate::basic::colors::{BOX, TEXT, TITLE, TITLE_SHADE};
use crate::basic::screen::{SINGLE, Section};

const LETTERS: [&str; 4] = [
    "▄▄  ▄▄  ▄▄▄▄  ▄▄   ▄▄  ▄▄▄▄▄ ▄▄▄▄▄  ▄▄▄▄▄▄ ▄▄▄▄▄   ▄▄▄▄▄  ▄▄▄▄  ▄▄   ▄▄",
    "██  ██ ██  ██ ███▄ ██ ██     ██  ██ ██     ██  ██ ██     ██  ██ ███▄ ██",
    "██▀▀██ ██▀▀██ ██ ▀███ ██ ▀██ ██▀▀▀  ██▀▀▀  ██▀██   ▀▀▀█▄ ██  ██ ██ ▀███",
    "██  ██ ██  ██ ██   ██ ▀█▄▄██ ██     ██▄▄▄▄ ██  ██ ▄▄▄▄█▀ ▀█▄▄█▀ ██   ██",
];

const BUBBLE: Section = Section { top: 7, left: 38, bottom: 10, right: 76 };

/// Each line of `speech` has room for 35 characters.
pub fn show(voice: &mut ScreenVoice, speech: [&str; 2]) {
    voice.new_screen("", Pose::BesideMenu);
    let screen = &mut voice.machine.screen;
    for ((row, letters), color) in
        (PAGE.top..).zip(LETTERS).zip([TITLE, TITLE, TITLE_SHADE, TITLE_SHADE])
    {
        screen.color(color).print_centred(PAGE.with_rows(row, row), letters);
    }
    screen.draw_box(BUBBLE, &SINGLE);
    screen.locate(BUBBLE.top + 2, BUBBLE.left - 2).color(BOX).print("──┤");
    for (row, line) in (BUBBLE.top + 1..).zip(speech) {
        screen.locate(row, BUBBLE.left + 2).color(TEXT).print(line);
    }
}
