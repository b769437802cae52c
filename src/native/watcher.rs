//! Tells the game when something in its folders has changed. The library finds out what.

use std::collections::BTreeSet;
use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Waker;
use crate::store::names::{Name, stem_of_foreign_list};

/// One save is several events, and a file may be half written between them.
const QUIET: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

const MOST_LINKS_IN_A_CHAIN: usize = 8;

#[derive(Default)]
pub struct Watched {
    pub folders: Vec<PathBuf>,
    /// The files in use that lie elsewhere.
    pub files: Vec<PathBuf>,
}

/// Failure is silent, because each round also looks at the files itself.
pub fn start(wanted: Watched, wake: Waker) {
    let _ = thread::Builder::new().spawn(move || watch(&wanted, &wake));
}

fn watch(wanted: &Watched, wake: &Waker) -> notify::Result<()> {
    let (sender, events) = mpsc::channel();
    // By default opening a file is an event too, so each reload would cause the next.
    let mut watcher =
        RecommendedWatcher::new(sender, Config::default().with_event_kinds(EventKindMask::CORE))?;
    let mut watched = BTreeSet::<PathBuf>::new();
    loop {
        // A folder may have come or gone, and a new one of the same name needs a new watch.
        for folder in watched {
            let _ = watcher.unwatch(&folder);
        }
        watched = wanted.places();
        for folder in &watched {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        if watched != wanted.places() {
            continue;
        }
        // Waking after the watches are set leaves no moment in which a change goes unseen.
        wake();
        // Any event will do, as some systems spell its path in another way than we do.
        let _ = events.recv();
        let first = Instant::now();
        while first.elapsed() < LONGEST_WAIT && events.recv_timeout(QUIET).is_ok() {}
    }
}

impl Watched {
    /// A file is watched through its folder, and a link through its target's folder too. A missing
    /// folder can't be watched, but the place where it will appear can.
    fn places(&self) -> BTreeSet<PathBuf> {
        let links = self.folders.iter().flat_map(|folder| links_in(folder));
        let files: Vec<_> = links.chain(self.files.clone()).flat_map(with_targets).collect();
        let folders = self
            .folders
            .iter()
            .map(PathBuf::as_path)
            .chain(files.iter().filter_map(|file| file.parent()));
        folders
            .filter_map(|folder| folder.ancestors().find(|it| it.is_dir())?.canonicalize().ok())
            .collect()
    }
}

fn links_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        entry.file_type().is_ok_and(|kind| kind.is_symlink())
            && (Name::of_file(&name).is_some() || stem_of_foreign_list(&name).is_some())
    };
    folder.read_dir().into_iter().flatten().flatten().filter(is_ours).map(|entry| entry.path())
}

fn with_targets(file: PathBuf) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(file), target).take(1 + MOST_LINKS_IN_A_CHAIN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::PATIENCE;

    #[test]
    fn a_burst_of_saves_is_told_of_only_after_a_quiet_spell() {
        let folder = tempfile::tempdir().unwrap();
        let (sender, wakes) = mpsc::channel();
        let wanted = Watched { folders: vec![folder.path().into()], files: vec![] };
        start(wanted, Box::new(move || _ = sender.send(Instant::now())));
        wakes.recv_timeout(PATIENCE).expect("the watch is set");
        let first_save = Instant::now();
        (0..20).for_each(|n| std::fs::write(folder.path().join("a.wrd"), [n]).unwrap());
        // A slow machine can only make this longer.
        assert!(wakes.recv_timeout(PATIENCE).unwrap() - first_save >= QUIET);
    }
}
