//! Which letters go together, for a word that the robot doesn't know. Each letter is given a chance
//! from the four before it, with Kneser-Ney smoothing, and the chances of whole words are added up
//! from both ends, as in the forward-backward algorithm.

use std::sync::LazyLock;

use super::puzzle::{BitSet, LETTERS, Letter, members};
use super::vocabulary;

/// Stands before the first letter of a word, and after the last.
const EDGE: usize = LETTERS;
const SYMBOLS: usize = LETTERS + 1;
/// An n-gram is a number with five bits for each of up to four symbols (letters or `EDGE`). Each is
/// stored plus one, so that the n-gram's length shows.
const BITS: u32 = 5;
const NGRAMS: usize = 1 << (4 * BITS);
/// What is taken from a count of 0, 1, 2, or 3 and over, to share among symbols not seen there.
const DISCOUNTS: [f32; 4] = [0.0, 0.8, 1.3, 1.8];
/// The beam search keeps this many prefixes, divided by the length of the word, at each letter.
const BEAM_BUDGET: usize = 1500;

struct Counts {
    /// For each n-gram, its index in `rows`, or 0 if no word has it.
    row_of: Vec<u16>,
    /// How often each symbol follows the n-gram.
    rows: Vec<[u16; SYMBOLS]>,
}

static COUNTS: LazyLock<Counts> = LazyLock::new(|| {
    let mut counts = Counts { row_of: vec![0; NGRAMS], rows: Vec::with_capacity(u16::MAX.into()) };
    counts.rows.push([0; SYMBOLS]);
    // Half the words give nearly as good a model, in half the time.
    for word in vocabulary::all().step_by(2) {
        let symbols = word.letters.iter().map(|&letter| letter.into()).chain([EDGE]);
        symbols.fold(longer(0, EDGE), |ngram, symbol| {
            counts.add(ngram, symbol);
            longer(ngram, symbol)
        });
    }
    counts
});

fn longer(ngram: usize, symbol: usize) -> usize {
    (ngram << BITS | (symbol + 1)) % NGRAMS
}

/// `ngram` without its first symbol. None if it is empty.
fn shorter(ngram: usize) -> Option<usize> {
    Some(ngram & ((1 << (ngram.checked_ilog2()? / BITS * BITS)) - 1))
}

impl Counts {
    /// As in Kneser-Ney, a shorter n-gram counts the distinct longer ones that `symbol` follows.
    fn add(&mut self, ngram: usize, symbol: usize) {
        if self.row_of[ngram] == 0 {
            self.row_of[ngram] = self.rows.len() as u16;
            self.rows.push([0; SYMBOLS]);
        }
        let count = &mut self.rows[usize::from(self.row_of[ngram])][symbol];
        *count += 1;
        if *count == 1
            && let Some(shorter) = shorter(ngram)
        {
            self.add(shorter, symbol);
        }
    }

    /// The longest suffix of `ngram` that some word has.
    fn known_suffix(&self, ngram: usize) -> usize {
        if self.row_of[ngram] > 0 { ngram } else { self.known_suffix(shorter(ngram).unwrap_or(0)) }
    }

    fn chances_after(&self, ngram: usize) -> [f32; SYMBOLS] {
        let mut chances =
            shorter(ngram).map_or([1.0 / SYMBOLS as f32; SYMBOLS], |it| self.chances_after(it));
        let counts = &self.rows[usize::from(self.row_of[ngram])];
        let discount = |count: u16| DISCOUNTS[usize::from(count.min(3))];
        let (total, spare) = counts
            .iter()
            .fold((0.0, 0.0), |(total, spare), &it| (total + f32::from(it), spare + discount(it)));
        for (chance, &count) in chances.iter_mut().zip(counts) {
            *chance = (f32::from(count) - discount(count) + spare * *chance) / total;
        }
        chances
    }
}

/// Adds one symbol to a prefix. `from` and `to` are indexes into the list of states.
struct Transition {
    from: u32,
    to: u32,
    symbol: u8,
    chance: f32,
}

/// A prefix's last few letters, the chance of reaching it, and the chance of finishing from it.
#[derive(Clone, Copy)]
struct PrefixState {
    ngram: usize,
    reached: f64,
    finishes: f64,
}

/// The chance that an unknown word fits `pattern` and, if so, the chance that it has each letter.
pub fn odds(pattern: &[Option<Letter>], untried: BitSet) -> (f64, [f32; LETTERS]) {
    let (counts, width) = (&*COUNTS, (BEAM_BUDGET / pattern.len()).max(1));
    let mut states = vec![PrefixState { ngram: longer(0, EDGE), reached: 1.0, finishes: 0.0 }];
    let (mut transitions, mut open, mut state_of) =
        (Vec::new(), vec![0], vec![0; counts.rows.len()]);
    let allowed = pattern.iter().map(|it| it.map_or(untried, |letter| 1 << letter));
    for allowed in allowed.chain([1 << EDGE]) {
        let (first, mut here) = (states.len(), Vec::new());
        for &from in &open {
            let (chances, PrefixState { ngram, reached, .. }) =
                (counts.chances_after(states[from].ngram), states[from]);
            for symbol in members(allowed) {
                let ngram = counts.known_suffix(longer(ngram, symbol));
                let to = &mut state_of[usize::from(counts.row_of[ngram])];
                if (*to as usize) < first {
                    *to = states.len() as u32;
                    states.push(PrefixState { ngram, reached: 0.0, finishes: 0.0 });
                }
                states[*to as usize].reached += reached * f64::from(chances[symbol]);
                here.push(Transition {
                    from: from as u32,
                    to: *to,
                    symbol: symbol as u8,
                    chance: chances[symbol],
                });
            }
        }
        transitions.push(here);
        open = (first..states.len()).collect();
        if open.len() > width {
            open.select_nth_unstable_by(width, |&a, &b| {
                states[b].reached.total_cmp(&states[a].reached).then(a.cmp(&b))
            });
            open.truncate(width);
        }
    }

    open.iter().for_each(|&end| states[end].finishes = 1.0);
    let whole: f64 = open.iter().map(|&end| states[end].reached).sum();
    let mut absent = [1.0; SYMBOLS];
    for here in transitions.iter().rev() {
        let mut shares = [0.0; SYMBOLS];
        for transition in here {
            let onward = f64::from(transition.chance) * states[transition.to as usize].finishes;
            let from = &mut states[transition.from as usize];
            from.finishes += onward;
            shares[usize::from(transition.symbol)] += from.reached * onward / whole;
        }
        absent.iter_mut().zip(shares).for_each(|(absent, share)| *absent *= 1.0 - share as f32);
    }
    (whole, std::array::from_fn(|letter| 1.0 - absent[letter]))
}
