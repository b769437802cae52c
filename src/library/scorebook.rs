//! The scores, kept in step with the history in the data folder.

use std::io;
use std::path::Path;
use std::thread::{self, JoinHandle};

use super::data_folder::DataFolder;
use super::files::{Appended, Files, Pipes, Stamp, cause};
use crate::formats::history;
use crate::rules::scores::{Record, Scores};

const HISTORY: &str = "HISTORY.CSV";
const LARGEST_MIB: u64 = 1024;
/// A shorter one is read in less time than anyone notices.
const LONG_HISTORY_BYTES: u64 = 256 * 1024;

/// Gives the date and time, as `2031-04-30 17:05:00`.
pub type Clock = fn() -> String;

pub struct Scorebook {
    folder: DataFolder,
    clock: Clock,
    scores: Scores,
    /// The history's stamp when `scores` matched it. Another stamp means another writer.
    known: Option<Stamp>,
    /// The first reading of a long history, under way.
    reading: Option<JoinHandle<io::Result<Scores>>>,
    /// The rounds that have yet to be written, with their dates. They count all the same.
    unsaved: Vec<(Record, String)>,
    /// Why the last reading or writing failed.
    trouble: Option<String>,
}

impl Scorebook {
    /// Waits for no reading, so neither does the first screen.
    pub fn new(folder: DataFolder, clock: Clock) -> Self {
        let (stamp, shared) = (stamp_of_history(&folder), folder.clone());
        let reading = (stamp.is_some_and(|stamp| stamp.length > LONG_HISTORY_BYTES))
            .then(|| thread::Builder::new().spawn(move || read_scores(&shared)).ok())
            .flatten();
        Self {
            folder,
            clock,
            scores: Scores::default(),
            known: reading.as_ref().and(stamp),
            reading,
            unsaved: vec![],
            trouble: None,
        }
    }

    /// As they were at the last `catch_up`, with the rounds since.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what others have written, and tries again to save what is waiting.
    pub fn catch_up(&mut self) {
        self.read();
        self.save();
    }

    pub fn record(&mut self, record: Record) {
        // Whatever another game has added comes before this round.
        self.read();
        self.scores.add(record.clone());
        self.unsaved.push((record, (self.clock)()));
        self.save();
    }

    fn read(&mut self) {
        if let Some(Ok(read)) = self.reading.take().map(JoinHandle::join) {
            self.start_from(read);
        }
        let stamp = stamp_of_history(&self.folder).unwrap_or_default();
        if self.known.replace(stamp) != Some(stamp) {
            self.start_from(read_scores(&self.folder));
        }
    }

    /// A history that can't be read just now leaves the scores as they are.
    fn start_from(&mut self, read: io::Result<Scores>) {
        self.trouble = read.as_ref().err().map(blame_history);
        let Ok(scores) = read else {
            self.known = None;
            return;
        };
        self.scores = scores;
        self.unsaved.iter().for_each(|(record, _)| self.scores.add(record.clone()));
    }

    pub fn save(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        let addition = |file: &[u8]| history::addition(file, &self.unsaved);
        let path = self.folder.path_of(HISTORY);
        let appended =
            path.and_then(|path| self.folder.files.append(&path, LARGEST_MIB, &addition));
        self.trouble = appended.as_ref().err().map(blame_history);
        if let Ok(Appended { before, after }) = appended {
            self.unsaved.clear();
            self.known = (self.known == Some(before)).then_some(after);
        }
    }

    /// How many rounds are waiting to be saved, and why.
    pub fn unsaved(&self) -> Option<(usize, String)> {
        Some((self.unsaved.len(), self.trouble.clone()?)).filter(|&(rounds, _)| rounds > 0)
    }

    /// Why scores may last only for this run.
    pub fn why_unsaved(&self) -> Option<String> {
        self.trouble.clone().or_else(|| match self.folder.path_of(HISTORY) {
            Ok(path) if self.folder.files.can_write(&path) => None,
            Ok(_) => Some("the data folder can't be written to".to_owned()),
            Err(error) => Some(cause(&error)),
        })
    }
}

fn blame_history(error: &io::Error) -> String {
    format!("{HISTORY}: {}", cause(error))
}

fn stamp_of_history(folder: &DataFolder) -> Option<Stamp> {
    folder.files.stamp(&folder.path_of(HISTORY).ok()?)
}

/// Whether a file of this name is a history.
pub fn is_history(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case(HISTORY)
}

fn read_scores(folder: &DataFolder) -> io::Result<Scores> {
    if stamp_of_history(folder).is_none() {
        return Ok(Scores::default());
    }
    Ok(read_history(&*folder.files, &folder.path_of(HISTORY)?)?.0)
}

/// The scores in a history file, and the numbers of the lines passed over.
pub fn read_history(files: &dyn Files, path: &Path) -> io::Result<(Scores, Vec<usize>)> {
    let mut scores = Scores::default();
    let bytes = files.read(path, LARGEST_MIB, Pipes::Refuse)?;
    let passed_over = history::read(&bytes, |record| scores.add(record));
    Ok((scores, passed_over))
}
