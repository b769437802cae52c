//! How the robot guesses at each level of a duel.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;

use super::best_play;
use super::puzzle::{BitSet, LETTERS, Letter, Pattern, Puzzle, char_of, letter_of, members};
use super::vocabulary::{self, Word};

/// English, from its commonest letter down.
const BY_FREQUENCY: &str = "eaisrtonlcdupmghbyfwkvxzjq";
/// The letters of a child's first books come first.
const BY_A_CHILDS_LIKING: &str = "satpinmdgoeckrubhlfwyvjzxq";
const VOWELS: &str = "aeiou";
/// A pupil thinks of one word once no more than so many fit.
const MOST_FOR_A_PUPIL: usize = 150;
/// People try to beat the robot with words that have these.
const TRAPS: &str = "jqxzyfkvw";
/// At full power it picks among the letters that are at least this good, next to the best.
const NEARLY_BEST: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
    Child,
    Pupil,
    Best,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Child, Self::Pupil, Self::Best];

    /// `seed` is a random number.
    pub fn guess(self, puzzle: &Puzzle, seed: u64) -> char {
        let random = &mut Random::seed_from_u64(seed);
        let letter = match self {
            Self::Child => as_a_child(puzzle, random),
            Self::Pupil => as_a_pupil(puzzle, random),
            Self::Best => warily(puzzle, random),
        };
        char_of(letter)
    }

    /// How many words it sees that could be the secret. If that is one, its next guess is right.
    /// None if it has no word in mind, or if it is torn over more than one word of a phrase.
    pub fn words_in_mind(self, puzzle: &Puzzle) -> Option<usize> {
        if puzzle.has_apostrophe || (self == Self::Child && !puzzle.words.iter().all(is_half_shown))
        {
            return None;
        }
        let count = |pattern: &Pattern| vocabulary::fitting(pattern, puzzle.untried).len();
        match puzzle.words.iter().map(count).collect::<Vec<_>>()[..] {
            [count] if count > 0 => Some(count),
            ref counts => counts.iter().all(|&count| count == 1).then_some(1),
        }
    }
}

fn set_of(letters: &str) -> BitSet {
    letters.chars().filter_map(letter_of).map(|letter| 1 << letter).sum()
}

fn is_half_shown(pattern: &Pattern) -> bool {
    2 * pattern.iter().flatten().count() >= pattern.len()
}

/// Tries vowels until one shows, then favourite letters until half of a word shows, and then thinks
/// of an everyday word.
fn as_a_child(puzzle: &Puzzle, random: &mut Random) -> Letter {
    let mut half_shown = puzzle.words.iter().filter(|pattern| is_half_shown(pattern));
    let word = half_shown.find_map(|pattern| think_of(&known(pattern, puzzle, 1), random));
    let has_nothing = puzzle.words.iter().flatten().all(Option::is_none);
    if has_nothing && puzzle.untried & set_of(VOWELS) != 0 {
        return favourite(VOWELS, 3, puzzle, None, random);
    }
    favourite(BY_A_CHILDS_LIKING, 7, puzzle, word, random)
}

fn as_a_pupil(puzzle: &Puzzle, random: &mut Random) -> Letter {
    let words = puzzle.words.iter().map(|pattern| known(pattern, puzzle, 2));
    let word = words.filter(|it| it.len() <= MOST_FOR_A_PUPIL).find_map(|it| think_of(&it, random));
    favourite(BY_FREQUENCY, 4, puzzle, word, random)
}

/// The words that fit and are no rarer than `level`. Rarer ones come to mind once those run out.
fn known(pattern: &Pattern, puzzle: &Puzzle, level: usize) -> Vec<Word> {
    let mut words = vocabulary::fitting(pattern, puzzle.untried);
    if words.iter().any(|word| word.level <= level) {
        words.retain(|word| word.level <= level);
    }
    words
}

fn think_of(words: &[Word], random: &mut Random) -> Option<Word> {
    words.choose_weighted(random, |word| word.weight()).ok().copied()
}

/// One of the first `few` untried letters of `order`, taken from `word` if one is in mind.
fn favourite(
    order: &str,
    few: usize,
    puzzle: &Puzzle,
    word: Option<Word>,
    random: &mut Random,
) -> Letter {
    let possible = puzzle.untried & word.map_or(!0, Word::letter_set);
    let liked = order.chars().filter_map(letter_of).filter(|it| possible >> it & 1 == 1);
    Vec::from_iter(liked.take(few)).choose(random).copied().unwrap_or(0)
}

/// Best play always tries the same letters on the same word, and expects an ordinary word. A
/// duellist would learn what beats it. This expects a trap, and takes no two rounds alike.
fn warily(puzzle: &Puzzle, random: &mut Random) -> Letter {
    let traps = set_of(TRAPS);
    let mut absent = [1.0; LETTERS];
    for pattern in &puzzle.words {
        let (mut weights, mut total) = ([0.0; LETTERS], 0.0);
        for word in vocabulary::fitting(pattern, puzzle.untried) {
            let traps = word.letters.iter().filter(|&letter| traps >> letter & 1 == 1).count();
            let weight = word.weight() * (1 + traps * traps) as f32;
            members(word.letter_set()).for_each(|letter| weights[letter] += weight);
            total += weight;
        }
        if total == 0.0 {
            return best_play::letter(puzzle);
        }
        absent.iter_mut().zip(weights).for_each(|(absent, weight)| *absent *= 1.0 - weight / total);
    }
    let chance = |letter: Letter| 1.0 - absent[letter];
    let best = members(puzzle.untried).map(chance).fold(0.0, f32::max);
    let enough = if best == 1.0 { best } else { best * NEARLY_BEST };
    let good = Vec::from_iter(members(puzzle.untried).filter(|&letter| chance(letter) >= enough));
    good.choose(random).copied().unwrap_or(0)
}
