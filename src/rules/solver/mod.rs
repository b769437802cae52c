//! The robot's guesses. `guess` is given only a `Puzzle`, not the round, so it can't peek.

mod best_play;
mod lookahead;
mod ngrams;
mod puzzle;
mod vocabulary;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::entry::Entry;
use super::figure::Figure;
use super::round::{Cost, Round};
use super::secret::{Secret, Tile};
pub use puzzle::Puzzle;
use puzzle::{LETTERS, Letter, letter_of};

/// English, from its commonest letter down.
const BY_FREQUENCY: &str = "eaisrtonlcdupmghbyfwkvxzjq";
/// What may follow an apostrophe.
const ENDINGS: [&str; 8] = ["s", "t", "d", "m", "ll", "re", "ve", "clock"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Child,
    Pupil,
    Best,
}

/// `seed` is a random number, which `Skill::Best` ignores.
pub fn guess(puzzle: &Puzzle, skill: Skill, seed: u64) -> char {
    let letter = match skill {
        // A child says common letters, until only one or two everyday words fit.
        Skill::Child => guess_by_thinking_of_a_word(puzzle, 0, 2, seed),
        Skill::Pupil => guess_by_thinking_of_a_word(puzzle, 2, 150, seed),
        Skill::Best => best_play::letter(puzzle),
    };
    char::from(b'a' + letter as u8)
}

/// Picks a fitting word no rarer than `level`, and tries one of its letters. If none or more than
/// `most` fit, tries one of the commonest letters instead.
fn guess_by_thinking_of_a_word(puzzle: &Puzzle, level: usize, most: usize, seed: u64) -> Letter {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let chosen_word = puzzle.words.iter().find_map(|pattern| {
        let mut words = vocabulary::fitting(pattern, puzzle.untried);
        words.retain(|word| word.level <= level);
        let word = words.choose_weighted(random, |word| word.weight()).ok();
        word.filter(|_| words.len() <= most).copied()
    });
    let possible = puzzle.untried & chosen_word.map_or(!0, |word| word.letter_set());
    let liked: Vec<_> =
        BY_FREQUENCY.chars().filter_map(letter_of).filter(|it| possible >> it & 1 == 1).collect();
    liked[..liked.len().min(8 - 2 * level)].choose(random).copied().unwrap_or(0)
}

/// How many known words fit the puzzle. For a phrase, the largest count among its words.
pub fn words_that_fit(puzzle: &Puzzle) -> usize {
    puzzle
        .words
        .iter()
        .map(|word| vocabulary::fitting(word, puzzle.untried).len())
        .max()
        .unwrap_or(0)
}

/// What anyone can see of `round`.
pub fn puzzle_of(round: &Round) -> Puzzle {
    Puzzle::new(&pattern_of(round.secret()), &round.guesses().collect::<String>())
}

fn pattern_of(secret: &Secret) -> String {
    let shown = |letter| secret.accents().guess_for(letter);
    let char_of = |tile: &Tile| match (tile.is_hidden(), tile.letter()) {
        (true, _) => '_',
        (false, Some(letter)) => shown(letter),
        (false, None) if tile.text.starts_with(['\'', '’']) => '\'',
        (false, None) => ' ',
    };
    secret.tiles().iter().map(char_of).collect()
}

/// Whether guessing A to Z would reveal every letter of `secret`.
pub fn can_play(secret: &Secret) -> bool {
    secret.letters().all(|letter| secret.accents().guess_for(letter).is_ascii_lowercase())
}

/// Whether every word of `entry` is in the robot's vocabulary.
pub fn knows(entry: &Entry) -> bool {
    let is_word = |word: &str| {
        let pattern: Vec<_> = word.chars().map(letter_of).collect();
        !pattern.contains(&None) && !vocabulary::fitting(&pattern, 0).is_empty()
    };
    let is_known = |word: &str| match word.trim_matches('\'').split_once('\'') {
        Some((start, "t")) => is_word(start) || start.strip_suffix('n').is_some_and(is_word),
        Some((start, ending)) => (is_word(start) || start == "o") && ENDINGS.contains(&ending),
        None => is_word(word.trim_matches('\'')),
    };
    let mut secret = Secret::of_entry(entry);
    secret.reveal_all();
    pattern_of(&secret).split_whitespace().filter(|word| *word != "'").all(is_known)
}

/// The robot's best play of `entry`, carried on to the end however many misses that takes.
pub fn play_out(entry: &Entry) -> Option<Round> {
    let mut round = Round::new(Secret::of_entry(entry), Figure::new(LETTERS), Cost::MissesOnly);
    while can_play(round.secret()) && !round.secret().is_solved() {
        round.guess(guess(&puzzle_of(&round), Skill::Best, 0));
    }
    round.secret().is_solved().then_some(round)
}

#[cfg(test)]
mod tests;
