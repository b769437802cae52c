//! Hands out moments that only ever rise in one data folder, whatever is done to the clock.

use std::cell::Cell;

use chrono::NaiveDateTime;

use super::data_folder::DataFolder;
use super::files::Tail;
use crate::rules::id::Moment;

/// Gives the local date and time, to the second.
pub type Clock = fn() -> NaiveDateTime;

/// It holds the latest moment. Without it, only each player's own rounds keep their order.
const FILE_NAME: &str = ".latest";

pub struct Timekeeper {
    data: DataFolder,
    pub clock: Clock,
    latest: Moment,
}

impl Timekeeper {
    pub fn new(data: DataFolder, clock: Clock) -> Self {
        Self { data, clock, latest: Moment::default() }
    }

    /// The time by the clock, and a moment that is later than any before it.
    pub fn now(&mut self) -> (NaiveDateTime, Moment) {
        let date = (self.clock)();
        let moment = Cell::new(self.latest.next(date));
        let _ = self.data.folder().and_then(|folder| {
            self.data.files.append(&folder.join(FILE_NAME), 1, &|file| {
                let stored = String::from_utf8_lossy(file).lines().filter_map(Moment::read).max();
                moment.set(moment.get().max(stored.unwrap_or_default().next(date)));
                Some(Tail { from: 0, bytes: format!("{}\n", moment.get()).into() })
            })
        });
        self.latest = moment.get();
        (date, self.latest)
    }
}
