//! The shape of each character. The IBM VGA font comes first, then one of its letters with accents
//! added, and last GNU Unifont, made as bold. licences/FONTS.txt has the credits.

use std::collections::BTreeSet;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};
use unicode_normalization::UnicodeNormalization;

use super::accents;
use super::glyph::{BASELINE, Glyph, HEIGHT, WIDTH, squeeze, top};

/// The top row of a small letter.
const X_HEIGHT: usize = 5;
const UNIFONT_BASELINE: usize = 14;

const VGA: FontRenderer = FontRenderer::new::<fonts::u8g2_font_pxplusibmvga9_t_all>();
const UNIFONT: [FontRenderer; 5] = [
    FontRenderer::new::<fonts::u8g2_font_unifont_t_extended>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_vietnamese2>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_greek>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_cyrillic>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_symbols>(),
];

/// Characters that the fonts lack, and in the same order the ones that are drawn in their place.
const STAND_INS: [&str; 2] = ["╭╮╰╯━┃┏┓┗┛┣┫┳┻╋╱╲╳ʾʿ", "┌┐└┘─│┌┐└┘├┤┬┴┼/\\X’‘"];

pub fn has_glyphs(letters: impl Iterator<Item = char>) -> bool {
    let letters: BTreeSet<_> = letters.filter(|c| !c.is_ascii()).collect();
    letters.into_iter().all(|letter| glyph(&[letter]).is_some())
}

/// For a character with its accents. None if the fonts lack it.
pub fn glyph(chars: &[char]) -> Option<Glyph> {
    let composed: Vec<_> = chars.iter().copied().nfc().collect();
    // The font's own ơ would pass for a σ.
    if let [only] = composed[..]
        && only != 'ơ'
        && let Some(glyph) = draw(&VGA, only, BASELINE)
    {
        return Some(glyph);
    }
    let parts: Vec<_> = chars.iter().copied().nfd().collect();
    let (&base, marks) = parts.split_first()?;
    let is_dot_covered = marks.iter().any(|&mark| accents::is_above(mark));
    let letter = match base {
        'i' | 'і' if is_dot_covered => bare('ı'),
        'j' | 'ј' if is_dot_covered => bare('ȷ'),
        _ => bare(base),
    };
    // A mark that has no shape here is better left off than the letter lost.
    let marks = marks
        .iter()
        .filter_map(|&mark| Some((mark, accents::low(mark).or_else(|| unifont_mark(mark))?)));
    Some(accents::add(letter?, &marks.collect::<Vec<_>>()))
}

fn bare(c: char) -> Option<Glyph> {
    let stand_in =
        STAND_INS[0].chars().zip(STAND_INS[1].chars()).find(|it| it.0 == c).map(|it| it.1);
    let plainer = || String::from_iter(c.nfkc()).parse().ok();
    draw(&VGA, stand_in.unwrap_or(c), BASELINE)
        .or_else(|| unifont(c))
        .or_else(|| draw(&VGA, plainer()?, BASELINE))
}

fn unifont(c: char) -> Option<Glyph> {
    let with_baseline = |row| UNIFONT.iter().find_map(|font| draw(font, c, row));
    if ('▀'..='▟').contains(&c) {
        // A block reaches into the ninth column, as on a VGA card.
        return Some(with_baseline(UNIFONT_BASELINE)?.map(|row| row | (row & 0x80) << 1));
    }
    let mut glyph = with_baseline(BASELINE)?.map(bold);
    // Unifont's small letters are a row taller than the VGA font's.
    if c.is_lowercase() && top(&glyph) == X_HEIGHT - 1 {
        squeeze(&mut glyph, X_HEIGHT);
    }
    Some(glyph)
}

fn unifont_mark(mark: char) -> Option<Glyph> {
    UNIFONT.iter().find_map(|font| draw(font, mark, UNIFONT_BASELINE)).map(|it| it.map(bold))
}

/// Widens each stroke to the left, except where that would close a gap.
fn bold(row: u16) -> u16 {
    row | (row >> 1 & !(row << 1))
}

fn draw(font: &FontRenderer, c: char, baseline: usize) -> Option<Glyph> {
    let (mut sketch, at) = (Sketch([0; HEIGHT]), Point::new(0, baseline as i32));
    let ink = FontColor::Transparent(BinaryColor::On);
    let drawn = font.render(c, at, VerticalPosition::Baseline, ink, &mut sketch).ok()?;
    // A few of Unifont's are twice as wide, and give up every other column.
    let halve = |row: u16| (0..8).map(|x| u16::from(row >> (2 * x) & 3 != 0) << x).sum();
    Some(if drawn.advance.x > WIDTH as i32 { sketch.0.map(halve) } else { sketch.0 })
}

struct Sketch(Glyph);

impl OriginDimensions for Sketch {
    fn size(&self) -> Size {
        Size::new(u16::BITS, HEIGHT as u32)
    }
}

impl DrawTarget for Sketch {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels {
            if let Some(row) = self.0.get_mut(y as usize) {
                *row |= 1u16.checked_shl(x as u32).unwrap_or(0);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_latin_greek_and_cyrillic_letter_has_a_glyph() {
        let blocks = ['A'..='\u{2BF}', '\u{370}'..='\u{52F}', '\u{1E00}'..='\u{1FFF}'];
        for letter in blocks.into_iter().flatten().filter(|c| c.is_alphabetic()) {
            let rows = glyph(&[letter]).unwrap_or_else(|| panic!("no {letter}"));
            assert!(
                rows.iter().any(|&row| row != 0) && rows.iter().all(|&row| row >> WIDTH == 0),
                "{letter}"
            );
        }
        assert_eq!([glyph(&['क']), glyph(&['ა']), glyph(&['日'])], [None; 3]);
    }

    #[test]
    fn no_two_vietnamese_letters_look_alike() {
        let (vowels, mut seen) = ("aăâeêioôơuưyAĂÂEÊIOÔƠUƯY", HashMap::new());
        for vowel in vowels.chars() {
            for tone in ["", "\u{300}", "\u{301}", "\u{303}", "\u{309}", "\u{323}"] {
                let letter: Vec<_> = format!("{vowel}{tone}").nfc().collect();
                assert_eq!(seen.insert(glyph(&letter), letter.clone()), None, "{letter:?}");
            }
        }
    }

    #[test]
    fn a_stress_mark_sits_over_an_unchanged_letter() {
        let (plain, stressed) = (glyph(&['я']).unwrap(), glyph(&['я', '\u{301}']).unwrap());
        assert_eq!(plain[X_HEIGHT..], stressed[X_HEIGHT..]);
        assert_ne!(plain[..X_HEIGHT], stressed[..X_HEIGHT]);
    }

    #[test]
    fn all_that_dos_could_draw_has_a_glyph() {
        let upper_half = oem_cp::code_table::DECODING_TABLE_CP437;
        let lacking = upper_half.into_iter().chain("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂╭╳▖▁".chars());
        assert_eq!(lacking.filter(|&c| glyph(&[c]).is_none()).collect::<String>(), "");
    }
}
