//! Which letters go together, for a word that the robot doesn't know. Each letter is given a chance
//! from the four before it, with Kneser-Ney smoothing, and the chances of whole words are added up
//! from both ends, as in the forward-backward algorithm.

use std::sync::LazyLock;

use super::puzzle::{LETTERS, Letter, Set, members};
use super::vocabulary;

/// Stands before the first letter of a word, and after the last.
const EDGE: usize = LETTERS;
const SIGNS: usize = LETTERS + 1;
/// A run is a number with five bits for each of up to four signs. No sign is 0, so that its length shows.
const BITS: u32 = 5;
const RUNS: usize = 1 << (4 * BITS);
/// What is taken from a count of 0, 1, 2 or more, for the signs that were never seen there.
const DISCOUNTS: [f32; 4] = [0.0, 0.8, 1.3, 1.8];
/// How many beginnings of a word are followed up, shared among its letters.
const EFFORT: usize = 1500;

struct Counts {
    /// For each run, its row, or 0 if no word has it.
    row_of: Vec<u16>,
    /// How often each sign follows.
    rows: Vec<[u16; SIGNS]>,
}

static COUNTS: LazyLock<Counts> = LazyLock::new(|| {
    let mut counts = Counts { row_of: vec![0; RUNS], rows: Vec::with_capacity(u16::MAX.into()) };
    counts.rows.push([0; SIGNS]);
    // Half the words teach it nearly as much, in half the time.
    for word in vocabulary::all().step_by(2) {
        let signs = word.letters.iter().map(|&letter| letter.into()).chain([EDGE]);
        signs.fold(longer(0, EDGE), |run, sign| {
            counts.add(run, sign);
            longer(run, sign)
        });
    }
    counts
});

fn longer(run: usize, sign: usize) -> usize {
    (run << BITS | (sign + 1)) % RUNS
}

/// Without its first sign.
fn shorter(run: usize) -> Option<usize> {
    Some(run & ((1 << (run.checked_ilog2()? / BITS * BITS)) - 1))
}

impl Counts {
    /// A shorter run counts only the different longer ones that the sign follows.
    fn add(&mut self, run: usize, sign: usize) {
        if self.row_of[run] == 0 {
            self.row_of[run] = self.rows.len() as u16;
            self.rows.push([0; SIGNS]);
        }
        let count = &mut self.rows[usize::from(self.row_of[run])][sign];
        *count += 1;
        if *count == 1
            && let Some(shorter) = shorter(run)
        {
            self.add(shorter, sign);
        }
    }

    /// As much of the end of `run` as some word has.
    fn known_end(&self, run: usize) -> usize {
        if self.row_of[run] > 0 { run } else { self.known_end(shorter(run).unwrap_or(0)) }
    }

    fn chances_after(&self, run: usize) -> [f32; SIGNS] {
        let mut chances =
            shorter(run).map_or([1.0 / SIGNS as f32; SIGNS], |it| self.chances_after(it));
        let counts = &self.rows[usize::from(self.row_of[run])];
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

/// From one place in the word to the next. The ends are places in the list of states.
struct Step {
    from: u32,
    to: u32,
    sign: u8,
    chance: f32,
}

/// The last few letters of a beginning, the chance of getting so far, and of going on to the end.
#[derive(Clone, Copy)]
struct State {
    run: usize,
    reached: f64,
    finishes: f64,
}

/// The chance that a new word fits `pattern`, and if it does, that of each letter's being in it.
pub fn odds(pattern: &[Option<Letter>], untried: Set) -> (f64, [f32; LETTERS]) {
    let (counts, width) = (&*COUNTS, (EFFORT / pattern.len()).max(1));
    let mut states = vec![State { run: longer(0, EDGE), reached: 1.0, finishes: 0.0 }];
    let (mut steps, mut open, mut state_of) = (Vec::new(), vec![0], vec![0; counts.rows.len()]);
    let allowed = pattern.iter().map(|it| it.map_or(untried, |letter| 1 << letter));
    for allowed in allowed.chain([1 << EDGE]) {
        let (first, mut here) = (states.len(), Vec::new());
        for &from in &open {
            let (chances, State { run, reached, .. }) =
                (counts.chances_after(states[from].run), states[from]);
            for sign in members(allowed) {
                let run = counts.known_end(longer(run, sign));
                let to = &mut state_of[usize::from(counts.row_of[run])];
                if (*to as usize) < first {
                    *to = states.len() as u32;
                    states.push(State { run, reached: 0.0, finishes: 0.0 });
                }
                states[*to as usize].reached += reached * f64::from(chances[sign]);
                here.push(Step {
                    from: from as u32,
                    to: *to,
                    sign: sign as u8,
                    chance: chances[sign],
                });
            }
        }
        steps.push(here);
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
    let mut absent = [1.0; SIGNS];
    for here in steps.iter().rev() {
        let mut shares = [0.0; SIGNS];
        for step in here {
            let onward = f64::from(step.chance) * states[step.to as usize].finishes;
            let from = &mut states[step.from as usize];
            from.finishes += onward;
            shares[usize::from(step.sign)] += from.reached * onward / whole;
        }
        absent.iter_mut().zip(shares).for_each(|(absent, share)| *absent *= 1.0 - share as f32);
    }
    (whole, std::array::from_fn(|letter| 1.0 - absent[letter]))
}
