//! What every screen has: the frame, the picture, the news and the key bar.

use std::time::Duration;

use super::ScreenVoice;
use super::finishing::Finishing;
use super::layout::{FRAME, KEY_BAR};
use super::picture::{self, Pose};
use crate::basic::colors::{self, BACKGROUND, Style, TEXT, TITLE};
use crate::basic::host::{Display, Flow, Stop};
use crate::basic::screen::DOUBLE;
use crate::glyphs;

/// Esc leaves the game from a main screen, and only closes the others.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layer {
    #[default]
    Main,
    Side,
    Help,
}

#[derive(Clone, Copy, Default)]
pub enum HelpTopic {
    #[default]
    Game,
    Preview,
}

#[derive(Clone, Default)]
pub struct Scene {
    pub pose: Pose,
    pub layer: Layer,
    /// What F1 explains here.
    pub help: HelpTopic,
    /// The keys of the question being asked, with their labels.
    pub keys: Vec<(String, String)>,
    /// Which of F3 to F5 work here, with their labels.
    pub extra_keys: &'static [(&'static str, &'static str)],
    /// Follows the keys of the round on the board, if there is one.
    pub finishing: Finishing,
}

impl ScreenVoice<'_> {
    /// Clears the screen down to the frame.
    pub(super) fn new_screen(&mut self, heading: &str, pose: Pose) {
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
    pub(super) fn side_screen<T>(
        &mut self,
        show: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<Option<T>> {
        let covered = std::mem::replace(&mut self.scene.layer, Layer::Side);
        let answer = show(self);
        self.scene.layer = covered;
        match answer {
            Err(Stop::Escape) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// Brings the changing parts up to date. Returns how soon the picture moves, if it does.
    pub(super) fn update_scene(&mut self) -> Option<Duration> {
        self.notices.draw(&mut self.machine.screen, self.media);
        self.draw_key_bar();
        let (now, screen) = (self.machine.timer(), &mut self.machine.screen);
        picture::draw(screen, self.media, self.scene.pose, now)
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
