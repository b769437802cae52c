//! The time that the teacher's report takes.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::measure::*;
use crate::sandbox::Sandbox;

const PLAYERS: usize = 30;
const ROUNDS_A_WEEK: usize = 50;
const WORDS_A_WEEK: usize = 20;

pub fn print_all() {
    let sandbox = Sandbox::new();
    for (folder, weeks) in [("year", 52), ("decade", 520)] {
        for player in 0..PLAYERS {
            sandbox.save(&format!("{folder}/PLAYERS/{player}.csv"), history(player, weeks));
        }
    }
    let time = |folder| {
        let started = Instant::now();
        sandbox.run(&["report", folder]).assert(0, &["Missed by"]);
        milliseconds(started.elapsed())
    };
    let (years, decades): (Vec<_>, Vec<_>) = (0..5).map(|_| (time("year"), time("decade"))).unzip();
    print_heading("against");
    print_row("The report on a year of 30 players, ms", median(years.clone()), None);
    print_row("Ten years : one, ms", median(decades), Some(median(years)));
}

/// Each week has new words under one name, and one round in five is misspelled.
fn history(player: usize, weeks: usize) -> String {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(player as u64);
    let round = |number: usize| {
        let week = number / ROUNDS_A_WEEK;
        let word = format!("word{}", week * WORDS_A_WEEK + random.random_range(0..WORDS_A_WEEK));
        let spelling =
            if random.random_ratio(1, 5) { format!("wrong,{word}e") } else { "right,".into() };
        let ids = format!(
            "{}{},{},{}",
            code(number, 12),
            code(player, 8),
            code(player, 10),
            code(week, 8)
        );
        format!(
            "3,2031-04-30 17:05:00,SPELLINGS,{word},won,2,loose,\"A clue, of the usual length\",,{spelling},{ids},\r\n"
        )
    };
    (0..weeks * ROUNDS_A_WEEK).map(round).collect()
}

/// A number as the history's ids spell it.
fn code(number: usize, length: usize) -> String {
    let consonant = |place: usize| {
        char::from(b"bcdfghklmnpqrstz"[(number as u64 >> (4 * place) & 15) as usize])
    };
    (0..length).rev().map(consonant).collect()
}
