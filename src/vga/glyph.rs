//! The dots of one character.

pub const WIDTH: usize = 9;
pub const HEIGHT: usize = 16;
/// The first row under the line that letters stand on.
pub const BASELINE: usize = 12;

/// A number for each row of dots, with the leftmost in the lowest bit.
pub type Glyph = [u16; HEIGHT];

pub fn top(glyph: &Glyph) -> usize {
    glyph.iter().position(|&row| row != 0).unwrap_or(HEIGHT)
}

pub fn bottom(glyph: &Glyph) -> usize {
    glyph.iter().rposition(|&row| row != 0).map_or(0, |row| row + 1)
}

/// Takes out the rows that will be missed least, until the glyph starts at row `lowered_top`.
pub fn squeeze(glyph: &mut Glyph, lowered_top: usize) {
    while top(glyph) < lowered_top {
        let inner_rows = top(glyph) + 1..BASELINE - 1;
        let Some(row) = inner_rows.min_by_key(|&row| (glyph[row] ^ glyph[row + 1]).count_ones())
        else {
            return;
        };
        glyph.copy_within(..row, 1);
        glyph[0] = 0;
    }
}
