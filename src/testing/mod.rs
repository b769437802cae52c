//! What the tests share.

pub mod browser;
pub mod conversation;
pub mod memory;

use std::io::Write;
use std::sync::Once;
use std::time::Duration;
use std::{io, process, thread};

use chrono::NaiveDateTime;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::Options;
use crate::rules::entry::Entry;
use crate::rules::record::{Record, Subject};
use crate::rules::round::Outcome;

/// Only a failing test waits this long for anything.
pub const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_RUN: Duration = Duration::from_secs(600);

/// A thread in an endless loop can't be stopped, so this ends the whole run instead.
pub fn start_watchdog() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        thread::spawn(|| {
            thread::sleep(LONGEST_RUN);
            let _ = writeln!(io::stderr(), "A test is still running after {LONGEST_RUN:?}.");
            process::exit(101)
        });
    });
}

/// Sound off, and a fixed seed.
pub fn options() -> Options {
    Options { sound: Some(false), seed: Some(1), ..Options::default() }
}

/// From `2031-04-30 17:05:00`.
pub fn time(text: &str) -> NaiveDateTime {
    text.replace(' ', "T").parse().unwrap()
}

pub fn round(list: &str, word: &str, outcome: Outcome) -> Record {
    let entry = Entry { text: word.into(), ..Entry::default() };
    Record::new(
        Subject::List(list.into()),
        entry,
        outcome,
        if outcome == Outcome::Lost { 6 } else { 0 },
    )
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    start_watchdog();
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1981),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Files made of `pieces`, which reach deep into a reader, with any other bytes between them.
pub fn files_of(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        30 => prop::sample::select(pieces).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => any::<char>().prop_map(|c| c.to_string().into_bytes()),
    ];
    prop_oneof![
        4 => prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat()),
        1 => prop::collection::vec(any::<u8>(), 0..200),
    ]
}
