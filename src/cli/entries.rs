//! `words` and `robot`: a line for each entry of a list.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::output::Failure;
use super::require::{require, warn_of_notes};
use crate::glyphs::printable;
use crate::rules::entry::Entry;
use crate::rules::solver;
use crate::store::Library;
use crate::store::names::Kind;

pub fn words(list: &Path, library: &Library) -> Result<(), Failure> {
    print_each(list, library, |entry| entry.clue.as_ref().map(|clue| printable(clue)))
}

pub fn robot(list: &Path, library: &Library) -> Result<(), Failure> {
    print_each(list, library, |entry| {
        Some(solver::play_out(entry).map_or("-\t-".to_owned(), |round| {
            format!("{}\t{}", round.figure().steps_taken(), round.guesses().collect::<String>())
        }))
    })
}

/// Prints each entry, and after a tab whatever `about` gives for it.
fn print_each(
    list: &Path,
    library: &Library,
    about: impl Fn(&Entry) -> Option<String>,
) -> Result<(), Failure> {
    let (wanted, found) = require(list, Kind::List, library)?;
    warn_of_notes(&found, library);
    let mut stdout = BufWriter::new(io::stdout().lock());
    for entry in library.list(&wanted).unwrap_or_default().entries() {
        match about(&entry) {
            Some(more) => writeln!(stdout, "{}\t{more}", entry.text)?,
            None => writeln!(stdout, "{}", entry.text)?,
        }
    }
    Ok(stdout.flush()?)
}
