//! `ON KEY` and `ON TIMER`, which BASIC calls traps: what goes on while any subroutine waits for a
//! key. That is help, the sound key, animation, and news of files.

use std::time::Duration;

use super::layout::FRAME;
use super::letter_keys::LetterKeys;
use super::{ScreenVoice, help, keys};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::machine::Machine;
use crate::subs::{Console, Input, Legend};

impl Console for ScreenVoice<'_> {
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn label_keys(&mut self, legends: &[Legend]) {
        self.scene.keys = legends.to_vec();
    }

    fn offer_letters(&mut self) {
        self.scene.letter_keys = Some(LetterKeys::at(FRAME.bottom));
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
