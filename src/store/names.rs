//! The names of lists, drawings and tunes, and how file names map to them.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::formats::text;

/// The extensions of lists from other programs. PDF and some others can't be read, but are listed
/// so that the player is told that.
const TEXT_EXTENSIONS: [&str; 8] = ["txt", "csv", "tsv", "tab", "md", "markdown", "kvtml", "text"];
const DOCUMENT_EXTENSIONS: [&str; 12] =
    ["docx", "odt", "rtf", "xlsx", "ods", "xls", "docm", "xlsm", "doc", "pdf", "json", "dic"];

/// Characters that Windows, or a stick, refuses in a file's name.
pub const NOT_IN_NAMES: &str = r#"/\:*?"<>|"#;

/// The part before the extension, if `file_name` is that of a list from another program.
pub fn stem_of_foreign_list(file_name: &str) -> Option<&str> {
    let (stem, extension) = file_name.rsplit_once('.')?;
    let mut known = TEXT_EXTENSIONS.iter().chain(&DOCUMENT_EXTENSIONS);
    known.any(|it| extension.eq_ignore_ascii_case(it)).then_some(stem)
}

/// Whether it isn't plain text, so that a text editor would spoil it.
pub fn is_document(file_name: &str) -> bool {
    let extension = file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
    DOCUMENT_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    List,
    Drawing,
    Tune,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::List, Self::Drawing, Self::Tune];

    fn extension(self) -> &'static str {
        match self {
            Self::List => "WRD",
            Self::Drawing => "ART",
            Self::Tune => "PLY",
        }
    }
}

/// In the order in which the files of one name and folder are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Recording,
    Text,
    /// An ANS file from an art editor, or a BAS file from BASIC.
    Borrowed,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub kind: Kind,
    /// In capitals, as DOS would have it.
    pub stem: String,
}

impl Name {
    pub fn new(kind: Kind, stem: &str) -> Self {
        Self { kind, stem: text::composed(stem.into()).to_uppercase() }
    }

    /// What a file of this name holds, if it is one of the game's kinds.
    pub fn of_file(file_name: &str) -> Option<(Self, Form)> {
        let (stem, extension) = match file_name.rsplit_once('.')? {
            (name, txt) if txt.eq_ignore_ascii_case("txt") => name.rsplit_once('.')?,
            parts => parts,
        };
        let (kind, form) = match extension.to_ascii_uppercase().as_str() {
            "WAV" => (Kind::Tune, Form::Recording),
            "BAS" => (Kind::Tune, Form::Borrowed),
            "ANS" => (Kind::Drawing, Form::Borrowed),
            own => (Kind::ALL.into_iter().find(|kind| kind.extension() == own)?, Form::Text),
        };
        Some((Self::new(kind, stem), form))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.stem, self.kind.extension())
    }
}

/// Something to load: by name from the usual places, or from one path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    Named(Name),
    Path(Kind, PathBuf),
}

impl Wanted {
    pub fn named(kind: Kind, stem: &str) -> Self {
        Self::Named(Name::new(kind, stem))
    }

    pub fn name(&self) -> Name {
        match self {
            Self::Named(name) => name.clone(),
            Self::Path(kind, path) => match Name::of_file(&file_name(path)) {
                Some((name, _)) => Name { kind: *kind, ..name },
                None => Name::new(*kind, &path.file_stem().unwrap_or_default().to_string_lossy()),
            },
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether Windows would take a file of this name for a device, whatever its extension.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_uppercase();
    let is_port =
        |port| stem.strip_prefix(port).is_some_and(|it| it.parse().is_ok_and(char::is_numeric));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem)
        || is_port("COM")
        || is_port("LPT")
}
