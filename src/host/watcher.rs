//! Tells the game when something in its folders has changed. The library finds out what.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::input::Waker;

/// One save is several events, and a file may be half written between them.
const QUIET: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Failure is silent, because each round also looks at the files itself.
pub fn start(folders: Vec<PathBuf>, wake: Waker) {
    let _ = thread::Builder::new().spawn(move || watch(&folders, &wake));
}

fn watch(folders: &[PathBuf], wake: &Waker) -> notify::Result<()> {
    let (sender, events) = mpsc::channel();
    // By default opening a file is an event too, so each reload would cause the next.
    let mut watcher =
        RecommendedWatcher::new(sender, Config::default().with_event_kinds(EventKindMask::CORE))?;
    let mut watched: Vec<&Path> = Vec::new();
    loop {
        // A folder may have come or gone, and a new one of the same name needs a new watch.
        for folder in watched {
            let _ = watcher.unwatch(folder);
        }
        watched = nearest_existing(folders);
        for folder in &watched {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        if watched != nearest_existing(folders) {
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

/// A missing folder can't be watched, but the place where it will appear can.
fn nearest_existing(folders: &[PathBuf]) -> Vec<&Path> {
    folders.iter().filter_map(|folder| folder.ancestors().find(|path| path.is_dir())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::PATIENCE;

    #[test]
    fn a_burst_of_saves_is_told_of_only_after_a_quiet_spell() {
        let folder = tempfile::tempdir().unwrap();
        let (sender, wakes) = mpsc::channel();
        start(vec![folder.path().into()], Box::new(move || _ = sender.send(Instant::now())));
        wakes.recv_timeout(PATIENCE).expect("the watch is set");
        let first_save = Instant::now();
        (0..20).for_each(|n| std::fs::write(folder.path().join("a.wrd"), [n]).unwrap());
        // A slow machine can only make this longer.
        assert!(wakes.recv_timeout(PATIENCE).unwrap() - first_save >= QUIET);
    }
}
