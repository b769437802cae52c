//! `ON KEY` and `ON TIMER`: what goes on while any subroutine waits for a key.

use std::time::Duration;

use super::scene::Layer;
use super::{Game, help};
use crate::basic::host::{Flow, Key, Stop};
use crate::basic::machine::{Machine, Wake};
use crate::subs::Console;

impl Console for Game {
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn label_keys(&mut self, labels: &[(&str, &str)]) {
        self.scene.keys = labels.iter().map(|&(key, label)| (key.into(), label.into())).collect();
    }

    fn inkey(&mut self, until: Option<Duration>) -> Flow<Option<Key>> {
        while until.is_none_or(|until| self.machine.timer() < until) {
            let mut next_frame = None;
            if self.machine.is_idle() {
                if self.scene.layer == Layer::Help {
                    help::draw(self);
                }
                next_frame = self.dress().map(|wait| self.machine.timer() + wait);
            }
            match self.machine.wait(until.into_iter().chain(next_frame).min())? {
                Wake::Key(Key::Help) if self.scene.layer != Layer::Help => help::show(self)?,
                Wake::Key(Key::Sound) => self.machine.switch_sound(!self.machine.sound_is_on()),
                Wake::Key(key) => return Ok(Some(key)),
                Wake::FilesChanged => self.reload(),
                Wake::Nothing => {}
            }
        }
        Ok(None)
    }
}

impl Game {
    /// Shows a screen that Esc closes, and then puts back the one that it covered.
    pub fn side_screen<T>(
        &mut self,
        layer: Layer,
        show: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<Option<T>> {
        let covered = (self.machine.screen.clone(), self.scene.clone());
        self.scene.layer = layer;
        let answer = show(self);
        (self.machine.screen, self.scene) = covered;
        match answer {
            Err(Stop::Escape) => Ok(None),
            answer => answer.map(Some),
        }
    }
}
