//! The robot at its cleverest.

use super::puzzle::{LETTERS, Letter, Puzzle, members};
use super::{lookahead, ngrams, vocabulary};

/// The robot plans for the usual six misses. After that many, it only tries not to miss.
const LIVES: usize = 6;
/// The total weight of all the words that the robot doesn't know, on the scale of `Word::weight`.
const UNKNOWN_WEIGHT: f64 = 30_000.0;
/// While at least this many known words fit, unknown words are assumed to have similar letters.
const FEW_WORDS: usize = 30;
/// Looking ahead ignores unknown words, so it needs them to weigh under this share of the known.
const MOST_UNKNOWN_RATIO: f32 = 0.3;

pub fn letter(puzzle: &Puzzle) -> Letter {
    let (mut absent, lives) = ([1.0; LETTERS], LIVES.saturating_sub(puzzle.misses));
    for pattern in &puzzle.words {
        let words = vocabulary::fitting(pattern, puzzle.untried);
        let known: f32 = words.iter().map(|word| word.weight()).sum();
        let use_ngrams = words.is_empty() || (words.len() < FEW_WORDS && puzzle.misses > 0);
        let (chance, odds) =
            if use_ngrams { ngrams::odds(pattern, puzzle.untried) } else { (0.0, [0.0; LETTERS]) };
        let unknown = if words.is_empty() { 1.0 } else { (chance * UNKNOWN_WEIGHT) as f32 };
        if puzzle.words.len() == 1 && lives > 0 && unknown < known * MOST_UNKNOWN_RATIO {
            return lookahead::best_letter(&words, puzzle.untried, lives);
        }
        let mut weights = odds.map(|odds| odds * unknown);
        for word in &words {
            members(word.letter_set()).for_each(|letter| weights[letter] += word.weight());
        }
        absent
            .iter_mut()
            .zip(weights)
            .for_each(|(absent, weight)| *absent *= 1.0 - weight / (known + unknown));
    }
    members(puzzle.untried).min_by(|&a, &b| absent[a].total_cmp(&absent[b])).unwrap_or(0)
}
