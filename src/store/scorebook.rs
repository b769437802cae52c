//! One player's scores, kept in step with their history.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use super::data_folder::DataFolder;
use super::files::{Appended, Stamp, cause};
use super::histories;
use crate::formats::history;
use crate::rules::player::Player;
use crate::rules::record::Record;
use crate::rules::scores::Scores;

/// A shorter history is read in less time than anyone notices.
const LONG_HISTORY_BYTES: u64 = 256 * 1024;

#[derive(Clone, PartialEq)]
pub enum SaveError {
    /// As on a CD or a locked stick, where it is no fault.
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
    scores: Scores,
    /// The history's stamp when `scores` matched it. Another stamp means another writer.
    known: Option<Stamp>,
    /// The first reading of a long history, under way, and the stamp from before it began.
    reading: Option<(Stamp, Receiver<io::Result<Scores>>)>,
    /// The rounds that have yet to be written. They count all the same.
    unsaved: Vec<Record>,
    /// Why the last reading or writing failed.
    error: Option<SaveError>,
}

impl Scorebook {
    /// Doesn't wait for the history to be read, so that the first screen isn't held up.
    pub fn new(data: &DataFolder, player: Option<&Player>) -> Self {
        let (folder, name) = histories::place_for(data, player);
        let history = History { folder, name };
        let stamp = history.stamp().filter(|stamp| stamp.length > LONG_HISTORY_BYTES);
        let reading = stamp.map(|stamp| {
            let (history, (sender, scores)) = (history.clone(), mpsc::channel());
            data.files.read_ahead(Box::new(move || _ = sender.send(history.scores())));
            (stamp, scores)
        });
        Self {
            history,
            scores: Scores::default(),
            known: None,
            reading,
            unsaved: vec![],
            error: None,
        }
    }

    /// As they were at the last `catch_up`, with the rounds since.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what others have written, and tries again to save what is waiting.
    pub(super) fn catch_up(&mut self) {
        self.read();
        self.save();
    }

    pub(super) fn record(&mut self, record: Record) {
        // Whatever another game has added comes before this round.
        self.read();
        self.scores.add(record.clone());
        self.unsaved.push(record);
        self.save();
    }

    fn read(&mut self) {
        if let Some((stamp, scores)) = self.reading.take()
            && let Ok(read) = scores.recv()
        {
            self.known = Some(stamp);
            self.start_from(read);
        }
        let stamp = self.history.stamp().unwrap_or_default();
        if self.known.replace(stamp) != Some(stamp) {
            self.start_from(self.history.scores());
        }
    }

    /// A history that can't be read just now leaves the scores as they are.
    fn start_from(&mut self, read: io::Result<Scores>) {
        self.error = read.as_ref().err().map(|error| self.history.classify(error));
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
        self.error = appended.as_ref().err().map(|error| self.history.classify(error));
        if let Ok(Appended { before, after }) = appended {
            self.unsaved.clear();
            self.known = (self.known == Some(before)).then_some(after);
        }
    }

    pub(super) fn stamp(&self) -> Option<Stamp> {
        self.history.stamp()
    }

    /// Why the last reading or writing failed, unless the disk is only read-only.
    pub(super) fn fault(&self) -> Option<String> {
        self.error.clone().filter(|it| *it != SaveError::WriteProtected).map(SaveError::cause)
    }

    /// The rounds that are waiting to be saved, and why.
    pub fn unsaved(&self) -> Option<(&[Record], SaveError)> {
        Some((&self.unsaved[..], self.error.clone()?)).filter(|(rounds, _)| !rounds.is_empty())
    }

    /// The history as a file to hand on, with the rounds that are waiting to be saved.
    pub fn file(&self) -> io::Result<Vec<u8>> {
        let (saved, _) = history::rounds(&self.history.bytes()?);
        Ok(history::write(&[saved, self.unsaved.clone()].concat()))
    }

    /// Why scores may last only for this run.
    pub fn why_unsaved(&self) -> Option<String> {
        self.error.clone().map(SaveError::cause).or_else(|| match self.history.path() {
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
            history::read(&self.bytes()?, |record| scores.add(record));
        }
        Ok(scores)
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        histories::bytes_so_far(&*self.folder.files, &self.path()?)
    }

    fn classify(&self, error: &io::Error) -> SaveError {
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
