//! One player's scores, kept in step with their history.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::data_folder::DataFolder;
use super::files::{Appended, Stamp, cause};
use super::histories;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::scores::Scores;

/// A shorter one is read in less time than anyone notices.
const LONG_HISTORY_BYTES: u64 = 256 * 1024;

/// Gives the date and time, as `2031-04-30 17:05:00`.
pub type Clock = fn() -> String;

#[derive(Clone, PartialEq)]
pub enum SaveError {
    /// A CD or a locked stick is meant to be so.
    WriteProtected,
    Fault(String),
}

impl SaveError {
    pub fn cause(self) -> String {
        match self {
            Self::WriteProtected => "the data folder can't be written to".to_owned(),
            Self::Fault(cause) => cause,
        }
    }
}

#[derive(Clone)]
struct History {
    folder: DataFolder,
    name: String,
}

pub struct Scorebook {
    history: History,
    is_named: bool,
    clock: Clock,
    scores: Scores,
    /// The history's stamp when `scores` matched it. Another stamp means another writer.
    known: Option<Stamp>,
    /// The first reading of a long history, under way.
    reading: Option<JoinHandle<io::Result<Scores>>>,
    /// The rounds that have yet to be written. They count all the same.
    unsaved: Vec<Record>,
    /// Why the last reading or writing failed.
    trouble: Option<SaveError>,
}

impl Scorebook {
    /// Waits for no reading, so neither does the first screen.
    pub fn new(data: &DataFolder, player: Option<&Player>, clock: Clock) -> Self {
        let (folder, name) = histories::place_for(data, player);
        let history = History { folder, name };
        let (stamp, shared) = (history.stamp(), history.clone());
        let reading = (stamp.is_some_and(|stamp| stamp.length > LONG_HISTORY_BYTES))
            .then(|| thread::Builder::new().spawn(move || shared.scores()).ok())
            .flatten();
        Self {
            history,
            is_named: player.is_some(),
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
        let id = if self.is_named { new_id() } else { String::new() };
        let record = Record { date: (self.clock)(), id, ..record };
        self.scores.add(record.clone());
        self.unsaved.push(record);
        self.save();
    }

    fn read(&mut self) {
        if let Some(Ok(read)) = self.reading.take().map(JoinHandle::join) {
            self.start_from(read);
        }
        let stamp = self.history.stamp().unwrap_or_default();
        if self.known.replace(stamp) != Some(stamp) {
            self.start_from(self.history.scores());
        }
    }

    /// A history that can't be read just now leaves the scores as they are.
    fn start_from(&mut self, read: io::Result<Scores>) {
        self.trouble = read.as_ref().err().map(|error| self.history.blame(error));
        let Ok(scores) = read else {
            self.known = None;
            return;
        };
        self.scores = scores;
        self.unsaved.iter().for_each(|record| self.scores.add(record.clone()));
    }

    pub fn save(&mut self) {
        if !self.unsaved.is_empty() {
            self.append();
        }
    }

    /// Makes the history if there is none, so that later games know the player.
    pub fn start_history(&mut self) {
        if self.history.stamp().is_none() {
            self.append();
        }
    }

    fn append(&mut self) {
        let (files, path) = (&*self.history.folder.files, self.history.path());
        let appended = path.and_then(|path| histories::append(files, &path, &self.unsaved));
        self.trouble = appended.as_ref().err().map(|error| self.history.blame(error));
        if let Ok(Appended { before, after }) = appended {
            self.unsaved.clear();
            self.known = (self.known == Some(before)).then_some(after);
        }
    }

    /// The rounds that are waiting to be saved, and why.
    pub fn unsaved(&self) -> Option<(&[Record], SaveError)> {
        Some((&self.unsaved[..], self.trouble.clone()?)).filter(|(rounds, _)| !rounds.is_empty())
    }

    /// Why scores may last only for this run.
    pub fn why_unsaved(&self) -> Option<String> {
        self.trouble.clone().map(SaveError::cause).or_else(|| match self.history.path() {
            Ok(path) if self.history.folder.files.can_write(&path) => None,
            Ok(_) => Some(SaveError::WriteProtected.cause()),
            Err(error) => Some(cause(&error)),
        })
    }
}

impl History {
    fn path(&self) -> io::Result<PathBuf> {
        self.folder.path_of(&self.name)
    }

    fn stamp(&self) -> Option<Stamp> {
        self.folder.files.stamp(&self.path().ok()?)
    }

    fn scores(&self) -> io::Result<Scores> {
        let mut scores = Scores::default();
        if self.stamp().is_some() {
            histories::read(&*self.folder.files, &self.path()?, |record| scores.add(record))?;
        }
        Ok(scores)
    }

    fn blame(&self, error: &io::Error) -> SaveError {
        match error.kind() {
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied
                if self.folder.is_portable() =>
            {
                SaveError::WriteProtected
            }
            _ => SaveError::Fault(format!("{}: {}", self.name, cause(error))),
        }
    }
}

/// Ten consonants, which spell nothing to a child or a spreadsheet.
fn new_id() -> String {
    let random = RandomState::new().hash_one(());
    (0..10)
        .map(|place| char::from(b"bcdfghklmnpqrstz"[(random >> (4 * place) & 15) as usize]))
        .collect()
}
