//! What every screen has: the frame, the picture, the news and the key bar.

use std::time::Duration;

use super::help::Topic;
use super::layout::{FRAME, KEY_BAR, PICTURE_BESIDE_MENU, PICTURE_ON_BOARD};
use super::{ScreenVoice, confetti, duel};
use crate::basic::colors::{self, BACKGROUND, Style, TEXT, TITLE};
use crate::basic::host::{Display, Flow, Stop};
use crate::basic::screen::{DOUBLE, Screen, Section};
use crate::formats::drawing::{BOX_SIZE, Drawing, Symbol};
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
    /// What F1 explains here.
    pub help: Topic,
    /// The keys of the question being asked, with their labels.
    pub keys: Vec<(String, String)>,
    /// Those of F3 to F5 that work.
    pub extra_keys: &'static [(&'static str, &'static str)],
    /// A change to the files ends the wait for a key, as `keys::REDRAW`.
    pub follows_files: bool,
}

impl ScreenVoice<'_> {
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
        let (screen, corner) = (&mut self.machine.screen, PICTURE_ON_BOARD);
        match self.scene.pose {
            Pose::Absent => {}
            Pose::BesideMenu => {
                draw_picture(screen, PICTURE_BESIDE_MENU, &drawing, drawing.cover())
            }
            Pose::BesideRecap => draw_picture(screen, corner, &drawing, drawing.cover()),
            Pose::Playing(figure) => {
                draw_picture(screen, corner, &drawing, &drawing.showing(figure))
            }
            Pose::Cup { since } => {
                return self.draw_ending(&drawing, Figure::new(1), Outcome::Won, since);
            }
            Pose::Ending { figure, outcome, since } => {
                return self.draw_ending(&drawing, figure, outcome, since);
            }
        }
        None
    }

    fn draw_ending(
        &mut self,
        drawing: &Drawing,
        figure: Figure,
        outcome: Outcome,
        since: Duration,
    ) -> Option<Duration> {
        let (elapsed, screen) = (self.machine.timer() - since, &mut self.machine.screen);
        if let Some((frame, next_frame)) = drawing.ending(outcome, elapsed) {
            draw_picture(screen, PICTURE_ON_BOARD, drawing, frame);
            return next_frame;
        }
        draw_picture(screen, PICTURE_ON_BOARD, drawing, &drawing.at_rest(figure));
        match outcome {
            Outcome::Won => confetti::draw(screen, picture_box(PICTURE_ON_BOARD), elapsed),
            Outcome::Lost => None,
        }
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

fn picture_box((top, left): (usize, usize)) -> Section {
    Section { top, left, bottom: top + BOX_SIZE.rows - 1, right: left + BOX_SIZE.columns - 1 }
}

/// A small drawing is centred in the box as a whole, so that its pictures stay in register.
fn draw_picture(
    screen: &mut Screen,
    corner: (usize, usize),
    drawing: &Drawing,
    picture: &[Symbol],
) {
    screen.clear(picture_box(corner));
    let top = corner.0 + (BOX_SIZE.rows - drawing.size.rows) / 2;
    let left = corner.1 + (BOX_SIZE.columns - drawing.size.columns) / 2;
    for symbol in picture {
        screen
            .locate(top + usize::from(symbol.row), left + usize::from(symbol.column))
            .color(symbol.style);
        symbol.chars().for_each(|c| screen.put(c));
    }
}
