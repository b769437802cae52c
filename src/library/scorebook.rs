//! What the game itself keeps in the data folder: the history, and the chosen picture.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::files::{Files, Pipes, cause};
use super::names::{Kind, Name};
use crate::formats::{history, text};
use crate::rules::scores::{Record, Scores};

const HISTORY: &str = "HISTORY.CSV";
const PICTURE: &str = "PICTURE.TXT";
const LARGEST_MIB: u64 = 1024;
/// A shorter one is read in less time than anyone notices.
const LONG_HISTORY_BYTES: u64 = 256 * 1024;
const NO_FOLDER: &str = "there is no data folder";

pub struct Scorebook {
    files: Arc<dyn Files>,
    folder: Option<PathBuf>,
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
    pub fn new(files: Arc<dyn Files>, folder: Option<PathBuf>) -> Self {
        let mut book = Self {
            files,
            folder,
            scores: Scores::default(),
            known_length: None,
            reading: None,
            unsaved: vec![],
            trouble: None,
        };
        let (files, (path, length)) = (book.files.clone(), book.history());
        if length > LONG_HISTORY_BYTES {
            book.reading = thread::Builder::new().spawn(move || read_scores(&*files, path)).ok();
            book.known_length = book.reading.as_ref().map(|_| length);
        }
        book
    }

    pub fn scores(&mut self) -> &Scores {
        if let Some(Ok(read)) = self.reading.take().map(JoinHandle::join) {
            self.start_from(read);
        }
        let (path, length) = self.history();
        if self.known_length.replace(length) != Some(length) {
            self.start_from(read_scores(&*self.files, path));
        }
        &self.scores
    }

    fn start_from(&mut self, read: io::Result<Scores>) {
        self.scores = read.inspect_err(|error| self.fail(error)).unwrap_or_default();
        self.unsaved.iter().for_each(|record| self.scores.add(record.clone()));
    }

    fn fail(&mut self, error: &io::Error) {
        self.trouble = Some(format!("{HISTORY}: {}", cause(error)));
    }

    /// The history file, if there is one, and its length.
    fn history(&self) -> (Option<PathBuf>, u64) {
        let path = self.path_of(HISTORY);
        let stamp = path.as_ref().and_then(|path| self.files.stamp(path));
        (stamp.and(path), stamp.map_or(0, |stamp| stamp.length))
    }

    pub fn record(&mut self, record: Record, date: &str) {
        // Whatever another game has added comes before this round.
        self.scores();
        let addition = |start: &[u8], end: &[u8]| history::addition(&record, date, start, end);
        match self.writable(HISTORY).and_then(|path| self.files.append(&path, &addition)) {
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
        self.trouble.clone().or_else(|| match self.path_of(HISTORY) {
            Some(path) if self.files.can_write(&path) => None,
            Some(_) => Some("the data folder can't be written to".to_owned()),
            None => Some(NO_FOLDER.to_owned()),
        })
    }

    pub fn chosen_picture(&self) -> Option<Name> {
        let bytes = self.files.read(&self.path_of(PICTURE)?, 1, Pipes::Refuse).ok()?;
        let text = text::salvage(&bytes);
        let stem = text.lines().map(str::trim).find(|line| !line.is_empty())?;
        Some(Name::new(Kind::Drawing, stem))
    }

    pub fn choose_picture(&self, name: &Name) -> io::Result<()> {
        self.files.replace(&self.writable(PICTURE)?, format!("{}\n", name.stem).as_bytes())
    }

    fn writable(&self, file_name: &str) -> io::Result<PathBuf> {
        self.path_of(file_name).ok_or_else(|| io::Error::other(NO_FOLDER))
    }

    /// A spreadsheet may have changed the case of the name.
    fn path_of(&self, file_name: &str) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        let names = self.files.names_in(folder).unwrap_or_default();
        let found = names.into_iter().filter(|name| name.eq_ignore_ascii_case(file_name)).min();
        Some(folder.join(found.unwrap_or_else(|| file_name.into())))
    }
}

/// Whether a file of this name is a history.
pub fn is_history(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case(HISTORY)
}

fn read_scores(files: &dyn Files, path: Option<PathBuf>) -> io::Result<Scores> {
    path.map_or(Ok(Scores::default()), |path| Ok(read_history(files, &path)?.0))
}

/// The scores in a history file, and the numbers of the lines passed over.
pub fn read_history(files: &dyn Files, path: &Path) -> io::Result<(Scores, Vec<usize>)> {
    let mut scores = Scores::default();
    let bytes = files.read(path, LARGEST_MIB, Pipes::Refuse)?;
    let passed_over = history::read(&bytes, |record| scores.add(record));
    Ok((scores, passed_over))
}
