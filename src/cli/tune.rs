//! `tune`: playing a tune, or writing it as a WAV file.

use std::path::Path;
use std::{fs, io};

use super::output::Failure;
use super::require::{require, warn_of_notes};
use crate::host::{disk, speaker};
use crate::library::Library;
use crate::library::files::cause;
use crate::library::names::Kind;

pub fn play_or_write(
    argument: &Path,
    wav: Option<&Path>,
    library: &Library,
) -> Result<(), Failure> {
    let (wanted, found) = require(argument, Kind::Tune, library)?;
    warn_of_notes(&found, library);
    let tune = library.tune(&wanted).expect("it has just been loaded");
    let Some(path) = wav else {
        let advise = |cause| Failure::Because(format!("{cause}; --wav writes the tune to a file"));
        return speaker::play_through(&tune).map_err(advise);
    };
    let bytes = speaker::to_wav(&tune).map_err(io::Error::other)?;
    // An empty file or a pipe has nothing to lose.
    let is_empty = fs::metadata(path).is_ok_and(|metadata| metadata.len() == 0);
    let written = if is_empty { fs::write(path, bytes) } else { disk::create(path, &bytes) };
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Because(format!("can't write {}: {}", path.display(), cause(&error))),
    })
}
