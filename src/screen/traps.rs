//! `ON KEY` and `ON TIMER`, which BASIC calls traps: what goes on while any subroutine waits for a
//! key. That is help, the sound key, animation, and news of files.

use std::time::Duration;

use super::{ScreenVoice, help, keys};
use crate::basic::host::{Flow, Key};
use crate::basic::machine::Machine;
use crate::subs::{Console, Input};

impl Console for ScreenVoice<'_> {
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn label_keys(&mut self, labels: &[(&str, &str)]) {
        self.scene.keys = labels.iter().map(|&(key, label)| (key.into(), label.into())).collect();
    }

    fn is_trapped(key: &Key) -> bool {
        keys::HELP.contains(key) || keys::SOUND.contains(key)
    }

    fn overhear(&mut self, key: &Key) {
        self.scene.finishing.takes(key);
    }

    fn input(&mut self, until: Option<Duration>) -> Flow<Option<Input>> {
        while until.is_none_or(|until| self.machine.timer() < until) {
            let input = match self.wait(until)? {
                Some(Input::Key(key)) if keys::HELP.contains(&key) => help::show(self)?,
                input => input,
            };
            if input.is_some() {
                return Ok(input);
            }
        }
        Ok(None)
    }
}
