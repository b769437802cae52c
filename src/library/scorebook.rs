//! What the game itself keeps in the data folder: the history, and the chosen picture.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::files::{Files, Pipes, cause};
use super::names::{Kind, Name};
use crate::formats::{history, text};
use crate::rules::scores::{Record, Scores};

const HISTORY: &str = "HISTORY.CSV";
const PICTURE: &str = "PICTURE.TXT";
const LARGEST_MIB: u64 = 1024;
const NO_FOLDER: &str = "there is no data folder";

pub struct Scorebook {
    files: Rc<dyn Files>,
    folder: Option<PathBuf>,
    scores: Scores,
    /// How long the history was when `scores` matched it. Another length means another writer.
    known_length: Option<u64>,
    /// The rounds that could not be written, which count for this run.
    unsaved: Vec<Record>,
    trouble: Option<String>,
}

impl Scorebook {
    /// Reads nothing yet, so that the first screen doesn't wait.
    pub fn new(files: Rc<dyn Files>, folder: Option<PathBuf>) -> Self {
        Self {
            files,
            folder,
            scores: Scores::default(),
            known_length: None,
            unsaved: vec![],
            trouble: None,
        }
    }

    pub fn scores(&mut self) -> &Scores {
        let path = self.path_of(HISTORY);
        let length =
            path.as_ref().and_then(|path| self.files.stamp(path)).map_or(0, |it| it.length);
        if self.known_length.replace(length) != Some(length) {
            self.scores = Scores::default();
            match path.filter(|_| length > 0).map(|path| read_history(&*self.files, &path)) {
                Some(Ok((scores, _))) => self.scores = scores,
                Some(Err(error)) => self.trouble = Some(format!("{HISTORY}: {}", cause(&error))),
                None => {}
            }
            self.unsaved.iter().for_each(|record| self.scores.add(record.clone()));
        }
        &self.scores
    }

    pub fn record(&mut self, record: Record, date: &str) {
        let addition = |start: &[u8], end: &[u8]| history::addition(&record, date, start, end);
        match self.writable(HISTORY).and_then(|path| self.files.append(&path, &addition)) {
            Ok(added) => self.known_length = self.known_length.map(|length| length + added),
            Err(error) => {
                self.trouble = Some(format!("{HISTORY}: {}", cause(&error)));
                self.unsaved.push(record.clone());
            }
        }
        self.scores.add(record);
    }

    /// Why scores last only for this run, if they do.
    pub fn why_unsaved(&self) -> Option<String> {
        self.trouble.clone().or_else(|| match self.path_of(HISTORY) {
            Some(path) if self.files.can_write(&path) => None,
            Some(_) => Some("the data folder is read-only".to_owned()),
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

    pub fn history_path(&self) -> Option<PathBuf> {
        self.path_of(HISTORY).filter(|path| self.files.stamp(path).is_some())
    }
}

/// Whether a file of this name is a history, perhaps a copy.
pub fn is_history(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case(HISTORY)
}

/// The scores in a history file, and the numbers of the lines passed over.
pub fn read_history(files: &dyn Files, path: &Path) -> io::Result<(Scores, Vec<usize>)> {
    let mut scores = Scores::default();
    let bytes = files.read(path, LARGEST_MIB, Pipes::Refuse)?;
    let passed_over = history::read(&bytes, |record| scores.add(record));
    Ok((scores, passed_over))
}
