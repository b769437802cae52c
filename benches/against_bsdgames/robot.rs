//! How well and how quickly the robot plays. The words are from Debian's `scowl`.

use std::collections::BTreeSet;
use std::time::Instant;
use std::{env, fs};

use crate::measure::*;
use crate::sandbox::{GAME, Sandbox};

/// Of 4 to 14 letters.
fn words_in(text: &str) -> impl Iterator<Item = String> {
    let is_word =
        |it: &&str| (4..=14).contains(&it.len()) && it.bytes().all(|b| b.is_ascii_lowercase());
    text.lines().filter(is_word).map(String::from)
}

fn scowl(levels: &[u8]) -> BTreeSet<String> {
    let paths = levels.iter().flat_map(|level| {
        ["english", "american", "british"]
            .map(|kind| format!("/usr/share/dict/scowl/{kind}-words.{level}"))
    });
    words_in(&paths.filter_map(|path| fs::read_to_string(path).ok()).collect::<String>()).collect()
}

pub fn print_all() {
    let sandbox = Sandbox::new();
    // The share that it wins, its guesses, and the time for them all.
    let play = |words: &[String]| {
        sandbox.save("words.wrd", words.join("\n"));
        let started = Instant::now();
        let output = sandbox.process(&GAME, &["robot", "words.wrd"]).output().unwrap();
        let (time, text) =
            (milliseconds(started.elapsed()), String::from_utf8(output.stdout).unwrap());
        let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
        let wins = rows.iter().filter(|row| row[1].parse::<usize>().unwrap() < 6).count();
        (
            100.0 * wins as f64 / rows.len() as f64,
            rows.iter().map(|row| row[2].len()).sum::<usize>(),
            time,
        )
    };
    let known = scowl(&[10, 20, 35, 40, 50]);
    let unknown: Vec<_> = scowl(&[70]).difference(&known).step_by(16).cloned().collect();
    if unknown.is_empty() {
        return println!("\nThe robot's figures need scowl.");
    }
    let common: Vec<_> = match env::var_os("COMMON_WORDS") {
        Some(path) => {
            words_in(&fs::read_to_string(path).unwrap()).filter(|it| known.contains(it)).collect()
        }
        None => scowl(&[10, 20]).into_iter().step_by(4).collect(),
    };
    print_heading("");
    for (kind, words) in [("common", common), ("unknown", unknown)] {
        let (wins, guesses, time) = play(&words);
        print_row(&format!("Wins on {} {kind} words, %", words.len()), wins, None);
        print_row("The mean time for a guess, ms", time / guesses as f64, None);
    }
    // No word is so long, so the one guess that this takes unpacks the words, counts their runs and uses those.
    sandbox.save("words.wrd", "e".repeat(34));
    let first_guess =
        sandbox.run(&["robot", "words.wrd"]).stdout.rsplit('\t').next().unwrap()[..1].to_owned();
    let times = (0..21).map(|_| play(&[first_guess.repeat(34)]).2).collect();
    print_row("The slowest first guess, with start-up, ms", median(times), None);
}
