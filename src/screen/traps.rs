//! `ON KEY` and `ON TIMER`: what goes on while any subroutine waits for a key.

use std::time::Duration;

use super::{ScreenVoice, help, keys};
use crate::basic::host::{Flow, Key, Stop};
use crate::basic::machine::{Machine, Wake};
use crate::game::dropped;
use crate::game::notices::{self, Notice};
use crate::store::names::file_name;
use crate::subs::Console;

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

    fn inkey(&mut self, until: Option<Duration>) -> Flow<Option<Key>> {
        while until.is_none_or(|until| self.machine.timer() < until) {
            match self.wait(until)? {
                Some(key) if keys::HELP.contains(&key) => help::show(self)?,
                Some(key) => return Ok(Some(key)),
                None => {}
            }
        }
        Ok(None)
    }
}

impl ScreenVoice<'_> {
    /// Paints and waits once. Gives back a key, unless something else came or it is dealt with.
    pub fn wait(&mut self, until: Option<Duration>) -> Flow<Option<Key>> {
        let moves_in = self.machine.is_idle().then(|| self.update_scene()).flatten();
        let next_frame = moves_in.map(|time| self.machine.timer() + time);
        let library = self.library;
        let wake = match self.machine.wait(until.into_iter().chain(next_frame).min()) {
            Err(Stop::Dropped(file)) if dropped::take_scenery(self, library, &file) => {
                Wake::Nothing
            }
            Err(Stop::Dropped(file)) if self.is_busy => {
                self.notices.post(Notice::OpensLater { file_name: file_name(&file) });
                self.dropped.push_back(file);
                Wake::Nothing
            }
            wake => wake?,
        };
        match wake {
            Wake::Key(key) | Wake::UnseenKey(key) if keys::SOUND.contains(&key) => {
                self.machine.switch_sound(!self.machine.sound_is_on());
            }
            Wake::Key(key) => return Ok(Some(key)),
            Wake::FilesChanged => {
                if notices::about_changes(self, library) && self.scene.follows_files {
                    return Ok(Some(keys::REDRAW));
                }
            }
            Wake::UnseenKey(_) | Wake::Nothing => {}
        }
        Ok(None)
    }
}
