//! Puts accents on a letter, which is squeezed if they need its room.

use unicode_normalization::char::canonical_combining_class;

use super::glyph::{BASELINE, Glyph, HEIGHT, bottom, squeeze, top};

/// Unicode's classes of marks.
const HORN: u8 = 216;
const BELOW: [u8; 3] = [202, 220, 240];
const ABOVE: u8 = 230;

/// The usual accents, two rows high like the VGA font's own. Unifont's would take more.
const LOW_ACCENTS: [(&str, [&str; 2]); 6] = [
    ("\u{300}", [".##", "...##"]),
    ("\u{301}", ["....##", "..##"]),
    ("\u{302}", ["..###", "##...##"]),
    ("\u{303}\u{342}", [".###.##", "##.###"]),
    ("\u{306}", ["##...##", "..###"]),
    ("\u{309}", ["..####", "....##"]),
];
/// A capital stays taller than a small letter, even if its accents must then touch it.
const LOWEST_CAPITAL: usize = 4;

pub fn low(mark: char) -> Option<Glyph> {
    let (_, rows) = LOW_ACCENTS.iter().find(|(marks, _)| marks.contains(mark))?;
    let bits = |row: &&str| row.match_indices('#').map(|(x, _)| 1 << x).sum();
    Some(std::array::from_fn(|y| rows.get(y).map_or(0, bits)))
}

pub fn is_above(mark: char) -> bool {
    canonical_combining_class(mark) == ABOVE
}

/// `marks` are in Unicode's order, from the letter outwards, each with its own glyph.
pub fn add(mut letter: Glyph, marks: &[(char, Glyph)]) -> Glyph {
    let rows_of = |mark: &Glyph| mark[top(mark).min(bottom(mark))..bottom(mark)].to_vec();
    let above: Vec<_> =
        marks.iter().rev().filter(|it| is_above(it.0)).flat_map(|it| rows_of(&it.1)).collect();
    if !above.is_empty() {
        squeeze(&mut letter, (above.len() + 1).min(LOWEST_CAPITAL));
    }
    let (top, bottom) = (top(&letter), bottom(&letter));
    overlay(&mut letter, top.saturating_sub(above.len() + 1), &above);
    for (mark, glyph) in marks {
        let rows = rows_of(glyph);
        match canonical_combining_class(*mark) {
            ABOVE => {}
            // Beside the tail of a y, as there is no room under it.
            class if BELOW.contains(&class) && bottom > BASELINE + 1 => {
                let moved: Vec<_> = rows.iter().map(|row| row << 4 & 0x1FF).collect();
                overlay(&mut letter, HEIGHT - rows.len(), &moved);
            }
            HORN => overlay(&mut letter, top.saturating_sub(2), &[0x180, 0x180, 0xC0]),
            class if BELOW.contains(&class) => {
                overlay(&mut letter, (bottom + 1).min(HEIGHT - rows.len()), &rows)
            }
            _ => overlay(&mut letter, 0, glyph),
        }
    }
    letter
}

fn overlay(glyph: &mut Glyph, top: usize, rows: &[u16]) {
    glyph[top..].iter_mut().zip(rows).for_each(|(row, more)| *row |= more);
}
