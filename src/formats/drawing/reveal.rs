//! Shows one picture piece by piece, in the order in which someone might draw it.

use super::picture::{self, Picture, Symbol};
use crate::rules::figure::Figure;

/// A picture so many times as wide as it is high is taken for writing, and appears from the left.
const BANNER: usize = 4;
/// What it costs to lift the pen, against 1 for a step along a line.
const JUMP: u32 = 100;
const EYES: &str = "oO0@•●◉°^xX*";

#[derive(Debug)]
pub struct Reveal {
    symbols: Vec<Symbol>,
    /// After how many symbols it may pause, without parting those that belong together.
    pauses: Vec<usize>,
}

impl Reveal {
    pub fn of(picture: Picture) -> Self {
        let size = picture::size_without_margins(&picture);
        let turns = if size.columns >= BANNER * size.rows {
            picture.iter().map(|symbol| symbol.column.into()).collect()
        } else {
            eyes_last(&picture, from_the_ground(&picture))
        };
        let mut symbols: Vec<(u32, Symbol)> = turns.into_iter().zip(picture).collect();
        symbols.sort_by_key(|&(turn, _)| turn);
        let is_pause = |&at: &usize| symbols.get(at).is_none_or(|next| next.0 != symbols[at - 1].0);
        let pauses = (1..=symbols.len()).filter(is_pause).collect();
        Self { symbols: symbols.into_iter().map(|(_, symbol)| symbol).collect(), pauses }
    }

    /// About an equal share for each miss, and always something new if there is enough to go round.
    pub fn shown(&self, figure: Figure) -> &[Symbol] {
        let (all, misses) = (self.symbols.len(), figure.steps_taken() + figure.steps_left());
        if all <= misses {
            return &self.symbols[..if all == 0 { 0 } else { figure.picture(all) }];
        }
        let each_symbol: Vec<_> = (1..=all).collect();
        let pauses = if self.pauses.len() < misses { &each_symbol } else { &self.pauses };
        let (mut next, mut shown) = (0, 0);
        for miss in 1..=figure.steps_taken() {
            let (left, share) = (misses - miss, shown + (all - shown) / (misses - miss + 1));
            let nearest = (next..pauses.len() - left).min_by_key(|&at| pauses[at].abs_diff(share));
            next = nearest.expect("a pause is kept for each miss") + 1;
            shown = pauses[next - 1];
        }
        &self.symbols[..shown]
    }
}

/// How far each symbol is from the bottom row, along the lines of the picture. So a gallows goes up
/// before its figure comes down, and left and right keep pace.
fn from_the_ground(picture: &[Symbol]) -> Vec<u32> {
    let ground = picture.last().map(|symbol| symbol.row);
    let mut distances: Vec<_> = picture
        .iter()
        .map(|symbol| if Some(symbol.row) == ground { 0 } else { u32::MAX })
        .collect();
    let mut to_visit: Vec<_> = (0..picture.len()).collect();
    while let Some(nearest) = (0..to_visit.len()).min_by_key(|&at| distances[to_visit[at]]) {
        let from = to_visit.swap_remove(nearest);
        for &to in &to_visit {
            distances[to] =
                distances[to].min(distances[from] + stroke(&picture[from], &picture[to]));
        }
    }
    distances
}

/// A row is twice as high as a column is wide.
fn stroke(from: &Symbol, to: &Symbol) -> u32 {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    match (u32::from(rows), u32::from(columns)) {
        (0, 1) => 1,
        (1, 0 | 1) => 2,
        (rows, columns) => JUMP * (4 * rows.pow(2) + columns.pow(2)),
    }
}

/// Two of a kind, side by side, bring a face to life.
fn eyes_last(picture: &[Symbol], mut turns: Vec<u32>) -> Vec<u32> {
    let pair_of = |eye: char| {
        let found: Vec<_> = (0..picture.len()).filter(|&at| picture[at].glyph == eye).collect();
        <[usize; 2]>::try_from(found).ok().filter(|&[a, b]| picture[a].row == picture[b].row)
    };
    EYES.chars().find_map(pair_of).into_iter().flatten().for_each(|eye| turns[eye] = u32::MAX);
    turns
}
