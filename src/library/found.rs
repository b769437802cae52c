//! Loading one list, drawing or tune from the first source that serves, and telling how it went.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::built_in;
use super::files::{Files, Pipes, cause};
use super::names::{Form, Kind, Name, Wanted, file_name};
use super::shelf::{Shelf, Standing};
use crate::basic::sound::Tune;
use crate::formats::drawing::{self, Drawing};
use crate::formats::notes::{Mistake, Notes};
use crate::formats::{tune, word_list};
use crate::glyphs::count;
use crate::rules::word_list::WordList;

const LARGEST_TEXT_MIB: u64 = 32;
/// Room for ten minutes of studio-quality stereo.
const LARGEST_RECORDING_MIB: u64 = 256;

pub enum Content {
    List(Rc<WordList>),
    Drawing(Rc<Drawing>),
    Tune(Tune),
}

pub struct Loaded {
    /// None for a built-in file.
    pub path: Option<PathBuf>,
    pub content: Content,
    pub notes: Notes,
}

pub struct Found {
    pub name: Name,
    pub loaded: Option<Rc<Loaded>>,
    /// The files that came first, but were unusable.
    pub refused: Vec<(PathBuf, Mistake)>,
    /// Remarks on files that someone may have meant to be used.
    pub unused: Vec<String>,
    /// Whether `loaded` is an earlier reading, kept because nothing serves now.
    pub is_stale: bool,
}

impl Found {
    pub fn load(wanted: &Wanted, files: &dyn Files, shelf: &Shelf) -> Self {
        let name = wanted.name();
        let mut found = Self {
            name: name.clone(),
            loaded: None,
            refused: vec![],
            unused: vec![],
            is_stale: false,
        };
        if let Wanted::Path(_, path) = wanted {
            found.try_file(path, files, Pipes::Read);
            return found;
        }
        for file in shelf.called(&name) {
            let shown = file_name(&file.path);
            match file.standing {
                Standing::Usable if found.loaded.is_none() => {
                    found.try_file(&file.path, files, Pipes::Refuse)
                }
                Standing::Usable => {}
                Standing::Older => found.unused.push(format!("{shown} is older, and not used")),
                Standing::Misnamed => {
                    found
                        .unused
                        .push(format!("{shown} is not used: save it as {name}, in plain text"));
                }
            }
        }
        if let (None, Some(bytes)) = (&found.loaded, built_in::bytes(&name)) {
            found.accept(None, &name.to_string(), Ok(bytes));
        }
        found
    }

    fn try_file(&mut self, path: &Path, files: &dyn Files, pipes: Pipes) {
        let bytes = read(files, path, pipes).map_err(|error| Mistake::new(cause(&error)));
        self.accept(Some(path), &file_name(path), bytes.as_deref().map_err(Mistake::clone));
    }

    fn accept(&mut self, path: Option<&Path>, file_name: &str, bytes: Result<&[u8], Mistake>) {
        let mut notes = Notes::default();
        match bytes.and_then(|bytes| parse(self.name.kind, file_name, bytes, &mut notes)) {
            Ok(content) => {
                self.loaded =
                    Some(Rc::new(Loaded { path: path.map(Path::to_owned), content, notes }));
            }
            Err(mistake) => {
                self.refused.push((path.unwrap_or(file_name.as_ref()).to_owned(), mistake))
            }
        }
    }

    pub fn content(&self) -> Option<&Content> {
        self.loaded.as_deref().map(|loaded| &loaded.content)
    }

    /// Its `@title`, or else its name.
    pub fn title(&self) -> String {
        let title = match self.content() {
            Some(Content::List(list)) => list.title.clone(),
            Some(Content::Drawing(drawing)) => drawing.title.clone(),
            _ => None,
        };
        title.unwrap_or_else(|| self.name.stem.clone())
    }

    /// Whether anything happened that the player didn't ask for.
    pub fn is_remarkable(&self) -> bool {
        let has_notes = self.loaded.as_ref().is_none_or(|loaded| loaded.notes.count() > 0);
        has_notes || self.is_stale || !self.refused.is_empty() || !self.unused.is_empty()
    }

    /// The news in a line, for the screen.
    pub fn notice(&self) -> String {
        let refusals =
            self.refused.iter().map(|(path, mistake)| format!("{}: {mistake}", file_name(path)));
        let mut sentences: Vec<_> = refusals.collect();
        if sentences.is_empty() && (self.loaded.is_none() || self.is_stale) {
            sentences.push(format!("{} is gone", self.name));
        }
        sentences.extend(self.loaded.as_deref().map(|loaded| match &loaded.path {
            _ if self.is_stale => "Using the last good copy".to_owned(),
            None if !self.refused.is_empty() => "Using the built-in one".to_owned(),
            None => format!("{}: built in, {}", self.name, loaded.summary()),
            Some(path) if !self.refused.is_empty() => format!("Using {}", path.display()),
            Some(path) => {
                format!("{}: {}{}", file_name(path), loaded.summary(), loaded.chief_note())
            }
        }));
        sentences.extend(self.unused.iter().cloned());
        sentences.join(". ")
    }
}

impl Loaded {
    /// "14 words"
    pub fn summary(&self) -> String {
        match &self.content {
            Content::List(list) => count(list.len(), "word"),
            Content::Drawing(drawing) => count(drawing.steps(), "step"),
            Content::Tune(tune) => format!("{:.1} seconds", tune.length().as_secs_f32()),
        }
    }

    fn chief_note(&self) -> String {
        match (self.notes.by_importance().first(), self.notes.count()) {
            (None, _) => String::new(),
            (Some(note), 1) => format!(", {}", note.brief()),
            (Some(note), all) => format!(", {} (+{}: hangperson check)", note.brief(), all - 1),
        }
    }
}

pub fn read(files: &dyn Files, path: &Path, pipes: Pipes) -> std::io::Result<Vec<u8>> {
    let most_mib =
        if is_recording(&file_name(path)) { LARGEST_RECORDING_MIB } else { LARGEST_TEXT_MIB };
    files.read(path, most_mib, pipes)
}

pub fn is_recording(file_name: &str) -> bool {
    matches!(Name::of_file(file_name), Some((_, Form::Recording)))
}

fn parse(kind: Kind, file_name: &str, bytes: &[u8], notes: &mut Notes) -> Result<Content, Mistake> {
    Ok(match kind {
        Kind::List => Content::List(word_list::read(file_name, bytes, notes)?.into()),
        Kind::Drawing => Content::Drawing(drawing::read(bytes, notes)?.into()),
        Kind::Tune if is_recording(file_name) => Content::Tune(tune::read_recording(bytes)?),
        Kind::Tune => Content::Tune(tune::read_script(bytes, notes)?),
    })
}
