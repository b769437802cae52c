//! What a report, or the opening of results, has had to leave out or couldn't settle.

use std::path::Path;

use super::count;
use crate::formats::history::PassedOver;
use crate::store::caveat::Caveat;
use crate::store::names::{file_name, has_extension};

const MOST_NAMED: usize = 5;

/// With whole paths, for a command.
#[cfg(not(target_family = "wasm"))]
pub fn in_full(caveat: &Caveat) -> String {
    sentence(caveat, |path| path.display().to_string())
}

pub fn in_short(caveat: &Caveat) -> String {
    sentence(caveat, short_path)
}

/// Its name, and that of the ZIP that it was in.
pub fn short_path(path: &Path) -> String {
    match path.ancestors().skip(1).find(|folder| has_extension(folder, "zip")) {
        Some(zip) => format!("{} in {}", file_name(path), file_name(zip)),
        None => file_name(path),
    }
}

fn sentence(caveat: &Caveat, shown: fn(&Path) -> String) -> String {
    match caveat {
        Caveat::Unreadable { file, cause } => format!("{}: {cause}. It is left out", shown(file)),
        Caveat::Damaged { file, lines } => format!("{}: {}", shown(file), passed_over(*lines)),
        Caveat::NoResults(files) => {
            let mut names = Vec::from_iter(files.iter().take(MOST_NAMED).map(|file| shown(file)));
            names.extend(
                (files.len() > MOST_NAMED)
                    .then(|| format!("and {} more", files.len() - MOST_NAMED)),
            );
            format!("There are no results in {}", names.join(", "))
        }
        Caveat::MayBeOneChild { file, player, others } => {
            let others = Vec::from_iter(others.iter().map(|other| other.name())).join(" or ");
            // The two files may well have one name.
            format!(
                "{player} may be the same child as {others}, but is counted apart: see {}",
                file.display()
            )
        }
        Caveat::Copy { file, of } => format!("{} has only rounds that count for {of}", shown(file)),
        Caveat::Unclaimed(file) => {
            format!("{} is left out, as I don't know whose it is", shown(file))
        }
        Caveat::PutAway { file, player } => {
            format!("{} is from {player}, who is put away and so not in the report", shown(file))
        }
    }
}

pub fn passed_over(PassedOver { lines, first }: PassedOver) -> String {
    format!("{} passed over as damaged or unknown, first line {first}", count(lines, "line"))
}
