//! Plays the likeliest few letters out against every word that fits, to see which keeps the robot
//! alive most often. With `_ill` and two lives, the commonest letter isn't always the best.

use super::puzzle::{BitSet, LETTERS, Letter, members};
use super::vocabulary::Word;

/// With more words than this, the rarer ones are sampled, and each one kept stands for several.
const MOST_WORDS: usize = 700;
/// The score for each life that is left at the end, where a win scores 1.
const SPARE_LIFE: f32 = 0.005;

#[derive(Clone, Copy)]
struct Candidate<'a> {
    weight: f32,
    letters: BitSet,
    places: &'a [BitSet; LETTERS],
}

pub fn best_letter(words: &[Word], untried: BitSet, lives: usize) -> Letter {
    let mut words = words.to_vec();
    words.sort_by_key(|word| word.level);
    let stride = |level| 1 + words.iter().filter(|it| it.level <= level).count() / MOST_WORDS;
    let strides = [0, 1, 2, 3, 4].map(|level| stride(level).pow(2));
    let kept: Vec<_> = words
        .iter()
        .enumerate()
        .filter(|(at, word)| at % strides[word.level] == 0)
        .map(|it| *it.1)
        .collect();
    let places: Vec<_> = kept.iter().map(|word| word.places()).collect();
    let candidate = |(word, places): (&Word, _)| Candidate {
        weight: word.weight() * strides[word.level] as f32,
        letters: word.letter_set(),
        places,
    };
    let mut candidates: Vec<_> = kept.iter().zip(&places).map(candidate).collect();
    let widths = match candidates.len() {
        0..=40 => &[8, 4, 3, 3, 2][..],
        41..=300 => &[6, 3, 2][..],
        _ => &[5, 2][..],
    };
    best(&mut candidates, untried, lives, widths).0
}

/// The best letter and its score. `widths` says how many letters to try now, at the next guess, and
/// so on. When it runs out, only the likeliest letter is tried.
fn best(
    candidates: &mut [Candidate],
    untried: BitSet,
    lives: usize,
    widths: &[usize],
) -> (Letter, f32) {
    let mut weights = [0.0; LETTERS];
    for candidate in &*candidates {
        members(candidate.letters & untried).for_each(|letter| weights[letter] += candidate.weight);
    }
    let in_all = candidates.iter().fold(untried, |set, it| set & it.letters);
    let (&width, widths) = widths.split_first().filter(|_| in_all == 0).unwrap_or((&1, widths));
    let mut best = (0, f32::MIN);
    for _ in 0..width {
        let letter =
            (0..LETTERS).fold(0, |most, it| if weights[it] > weights[most] { it } else { most });
        if std::mem::take(&mut weights[letter]) == 0.0 {
            break;
        }
        candidates.sort_unstable_by_key(|it| it.places[letter]);
        let outcomes = candidates.chunk_by_mut(|a, b| a.places[letter] == b.places[letter]);
        let score_of = |group: &mut [Candidate]| {
            let lives = lives - usize::from(group[0].places[letter] == 0);
            score(group, untried & !(1 << letter), lives, widths)
        };
        let score = outcomes.map(score_of).sum();
        if score > best.1 {
            best = (letter, score);
        }
    }
    best
}

fn score(candidates: &mut [Candidate], untried: BitSet, lives: usize, widths: &[usize]) -> f32 {
    match candidates {
        _ if lives == 0 => 0.0,
        [only] => only.weight * (1.0 + SPARE_LIFE * lives as f32),
        _ => best(candidates, untried, lives, widths).1,
    }
}
