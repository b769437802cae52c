//! What every screen has: the frame, the picture, the news and the key bar.

use std::time::Duration;

use super::layout::{FRAME, KEY_BAR, PICTURE_BESIDE_MENU, PICTURE_ON_BOARD};
use super::{Stage, duel};
use crate::basic::colors::{self, BACKGROUND, Style, TEXT, TITLE};
use crate::basic::host::{Display, Flow, Stop};
use crate::basic::screen::{DOUBLE, Screen, Section};
use crate::formats::drawing::{BOX_SIZE, Drawing, Picture};
use crate::glyphs;
use crate::rules::figure::Figure;
use crate::rules::round::Outcome;

#[derive(Clone, Copy, Default)]
pub enum Pose {
    #[default]
    Absent,
    BesideMenu,
    BesideRecap,
    Playing(Figure),
    Ending {
        figure: Figure,
        outcome: Outcome,
        since: Duration,
    },
    /// For the winner of a duel.
    Cup {
        since: Duration,
    },
}

/// Esc leaves the game from a main screen, and only closes the others.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layer {
    #[default]
    Main,
    Side,
    Help,
}

#[derive(Clone, Default)]
pub struct Scene {
    pub pose: Pose,
    pub layer: Layer,
    /// The keys of the question being asked, with their labels.
    pub keys: Vec<(String, String)>,
    /// Those of F3 to F5 that work.
    pub extra_keys: &'static [(&'static str, &'static str)],
    /// A change to the files ends the wait for a key, as `keys::REDRAW`.
    pub follows_files: bool,
}

impl Stage<'_> {
    /// Clears the screen down to the frame.
    pub fn new_screen(&mut self, heading: &str, pose: Pose) {
        self.scene = Scene { pose, layer: self.scene.layer, ..Scene::default() };
        let screen = &mut self.machine.screen;
        screen.cls();
        screen.draw_box(FRAME, &DOUBLE);
        if !heading.is_empty() {
            let heading = format!(" {} ", glyphs::shorten(heading, 60));
            screen.color(TITLE).print_centred(FRAME, &heading);
        }
    }

    /// Shows a screen that Esc only closes.
    pub fn side_screen<T>(&mut self, show: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Option<T>> {
        let covered = std::mem::replace(&mut self.scene.layer, Layer::Side);
        let answer = show(self);
        self.scene.layer = covered;
        match answer {
            Err(Stop::Escape) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// Brings the changing parts up to date. Returns how soon the picture moves, if it does.
    pub fn update_scene(&mut self) -> Option<Duration> {
        self.notices.draw(&mut self.machine.screen, self.library);
        self.draw_key_bar();
        // The first screen doesn't wait for the other pictures. They are read right after it.
        if !std::mem::replace(&mut self.has_painted, true)
            && matches!(self.scene.pose, Pose::BesideMenu)
        {
            let drawing = self.library.cover();
            draw_picture(&mut self.machine.screen, PICTURE_BESIDE_MENU, &drawing, drawing.cover());
            return Some(Duration::ZERO);
        }
        let drawing = if let Pose::Cup { .. } = self.scene.pose {
            duel::cup()
        } else {
            self.library.drawing()
        };
        let (corner, (picture, next_frame)) = match self.scene.pose {
            Pose::Absent => return None,
            Pose::BesideMenu => (PICTURE_BESIDE_MENU, (drawing.cover(), None)),
            Pose::BesideRecap => (PICTURE_ON_BOARD, (drawing.cover(), None)),
            Pose::Playing(figure) => (PICTURE_ON_BOARD, (drawing.showing(figure), None)),
            Pose::Cup { since } => {
                let frame = drawing.ending(Outcome::Won, self.machine.timer() - since);
                (PICTURE_ON_BOARD, frame.unwrap_or((drawing.cover(), None)))
            }
            Pose::Ending { figure, outcome, since } => {
                let frame = drawing.ending(outcome, self.machine.timer() - since);
                (PICTURE_ON_BOARD, frame.unwrap_or((drawing.showing(figure), None)))
            }
        };
        draw_picture(&mut self.machine.screen, corner, &drawing, picture);
        next_frame
    }

    fn draw_key_bar(&mut self) {
        let Scene { keys, extra_keys, layer, .. } = &self.scene;
        let sound = match (self.machine.sound_switch(), self.machine.sound_trouble()) {
            (Some(false), _) => "Sound: off",
            (_, Some(_)) => "No sound  ",
            (Some(true), None) => "Sound: on ",
            (None, None) => "Sound",
        };
        let labels = (keys.iter().map(|(key, label)| (key.as_str(), label.as_str())))
            .chain((*layer != Layer::Help).then_some(("F1", "Help")))
            .chain([("F2", sound)])
            .chain(extra_keys.iter().copied())
            .chain([("Esc", if *layer == Layer::Main { "Quit" } else { "Back" })]);
        let full_screen = match self.machine.display() {
            Display::Terminal => None,
            Display::Window => Some(("F11", "Full screen")),
            Display::FullScreen => Some(("F11", "Window")),
        };
        let (screen, mut used) = (&mut self.machine.screen, 0);
        screen.clear(KEY_BAR);
        screen.locate(KEY_BAR.top, KEY_BAR.left);
        for (key, label) in labels.chain(full_screen) {
            used += glyphs::width(key) + label.len() + 3;
            if used - 1 > KEY_BAR.columns() {
                break;
            }
            screen.color(TEXT).print(" ").print(key).print(" ");
            screen.color(Style { ink: BACKGROUND, paper: colors::KEY_BAR }).print(label);
            screen.color(TEXT).print(" ");
        }
    }
}

/// A small drawing is centred in the box as a whole, so that its pictures stay in register.
fn draw_picture(
    screen: &mut Screen,
    (top, left): (usize, usize),
    drawing: &Drawing,
    picture: &Picture,
) {
    screen.clear(Section {
        top,
        left,
        bottom: top + BOX_SIZE.rows - 1,
        right: left + BOX_SIZE.columns - 1,
    });
    let top = top + (BOX_SIZE.rows - drawing.size.rows) / 2;
    let left = left + (BOX_SIZE.columns - drawing.size.columns) / 2;
    for (row, dots) in (top..).zip(picture) {
        screen.locate(row, left);
        dots.iter().for_each(|&(c, style)| screen.color(style).put(c));
    }
}
