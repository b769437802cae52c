//! The scores, kept in step with the history in the data folder.

use std::io;
use std::path::Path;
use std::thread::{self, JoinHandle};

use super::data_folder::DataFolder;
use super::files::{Files, Pipes, cause};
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
    /// How long the history was when `scores` matched it. Another length means another writer.
    known_length: Option<u64>,
    /// The first reading of a long history, under way.
    reading: Option<JoinHandle<io::Result<Scores>>>,
    /// The rounds that could not be written, which count for this run.
    unsaved: Vec<Record>,
    trouble: Option<String>,
}

impl Scorebook {
    /// Waits for no reading, so neither does the first screen.
    pub fn new(folder: DataFolder, clock: Clock) -> Self {
        let (length, shared) = (length_of_history(&folder), folder.clone());
        let reading = (length > Some(LONG_HISTORY_BYTES))
            .then(|| thread::Builder::new().spawn(move || read_scores(&shared)).ok())
            .flatten();
        Self {
            folder,
            clock,
            scores: Scores::default(),
            known_length: reading.as_ref().and(length),
            reading,
            unsaved: vec![],
            trouble: None,
        }
    }

    /// As they were at the last `catch_up`, with the rounds since.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what another game or a spreadsheet has written.
    pub fn catch_up(&mut self) {
        if let Some(Ok(read)) = self.reading.take().map(JoinHandle::join) {
            self.start_from(read);
        }
        let length = length_of_history(&self.folder).unwrap_or(0);
        if self.known_length.replace(length) != Some(length) {
            self.start_from(read_scores(&self.folder));
        }
    }

    fn start_from(&mut self, read: io::Result<Scores>) {
        self.scores = read.inspect_err(|error| self.fail(error)).unwrap_or_default();
        self.unsaved.iter().for_each(|record| self.scores.add(record.clone()));
    }

    fn fail(&mut self, error: &io::Error) {
        self.trouble = Some(format!("{HISTORY}: {}", cause(error)));
    }

    pub fn record(&mut self, record: Record) {
        // Whatever another game has added comes before this round.
        self.catch_up();
        let date = (self.clock)();
        let addition = |start: &[u8], end: &[u8]| history::addition(&record, &date, start, end);
        match self
            .folder
            .path_of(HISTORY)
            .and_then(|path| self.folder.files.append(&path, &addition))
        {
            Ok(added) => self.known_length = self.known_length.map(|length| length + added),
            Err(error) => {
                self.fail(&error);
                self.unsaved.push(record.clone());
            }
        }
        self.scores.add(record);
    }

    /// Why scores last only for this run, if they do.
    pub fn why_unsaved(&self) -> Option<String> {
        self.trouble.clone().or_else(|| match self.folder.path_of(HISTORY) {
            Ok(path) if self.folder.files.can_write(&path) => None,
            Ok(_) => Some("the data folder can't be written to".to_owned()),
            Err(error) => Some(cause(&error)),
        })
    }
}

fn length_of_history(folder: &DataFolder) -> Option<u64> {
    Some(folder.files.stamp(&folder.path_of(HISTORY).ok()?)?.length)
}

/// Whether a file of this name is a history.
pub fn is_history(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case(HISTORY)
}

fn read_scores(folder: &DataFolder) -> io::Result<Scores> {
    if length_of_history(folder).is_none() {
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
