//! A picture is its visible characters, each with its place.

use super::BOX_SIZE;
use crate::basic::colors::{BACKGROUND, Style};
use crate::basic::screen::Size;
use crate::formats::notes::Mistake;
use crate::glyphs;

/// Row by row, from left to right.
pub type Picture = Vec<Symbol>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symbol {
    /// Counted from 0.
    pub row: u16,
    pub column: u16,
    pub glyph: char,
    /// In cells: 1, or 2 for a character such as 日.
    pub width: u8,
    pub accents: [Option<char>; glyphs::MOST_ACCENTS],
    pub style: Style,
    /// The line of the file, for an error.
    pub line: u32,
}

impl Symbol {
    pub fn place(&self) -> (u16, u16) {
        (self.row, self.column)
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        [self.glyph].into_iter().chain(self.accents.into_iter().flatten())
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        self.glyph.is_whitespace() && self.style.paper == BACKGROUND
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.glyph, self.style) == (other.glyph, other.style)
    }

    /// The column after it.
    fn right(&self) -> usize {
        usize::from(self.column) + usize::from(self.width)
    }
}

pub fn symbol_at(picture: &[Symbol], place: (u16, u16)) -> Option<&Symbol> {
    picture.binary_search_by_key(&place, Symbol::place).ok().map(|at| &picture[at])
}

/// The room that the pictures take when laid over one another, with any margin above or to the left.
pub fn size(pictures: &[Picture]) -> Size {
    pictures.iter().flatten().fold(Size::default(), |size, symbol| Size {
        columns: size.columns.max(symbol.right()),
        rows: size.rows.max(usize::from(symbol.row) + 1),
    })
}

pub fn fits(size: Size) -> bool {
    size.columns <= BOX_SIZE.columns && size.rows <= BOX_SIZE.rows
}

/// Moves all the pictures by the same amount, so that they still line up.
pub fn cut_margins(pictures: &mut [Picture]) {
    let symbols = || pictures.iter().flatten();
    let top = symbols().map(|symbol| symbol.row).min().unwrap_or(0);
    let left = symbols().map(|symbol| symbol.column).min().unwrap_or(0);
    for symbol in pictures.iter_mut().flatten() {
        (symbol.row, symbol.column) = (symbol.row - top, symbol.column - left);
    }
}

pub fn size_without_margins(picture: &[Symbol]) -> Size {
    let (Some(first), Some(last)) = (picture.first(), picture.last()) else {
        return Size::default();
    };
    let (left, right) = picture.iter().fold((u16::MAX, 0), |(left, right), symbol| {
        (left.min(symbol.column), symbol.right().max(right))
    });
    Size { columns: right - usize::from(left), rows: usize::from(last.row - first.row) + 1 }
}

/// For pictures that don't fit the box. It points at the first character outside.
pub fn too_large(pictures: &[Picture]) -> Mistake {
    let Size { columns, rows } = size(pictures);
    let is_outside =
        |it: &&Symbol| !fits(Size { columns: it.right(), rows: usize::from(it.row) + 1 });
    let first = pictures.iter().flatten().find(is_outside).expect("they don't fit");
    let cause = format!(
        "the picture is {columns} wide and {rows} high; the limit is {} columns by {} rows",
        BOX_SIZE.columns, BOX_SIZE.rows
    );
    Mistake::at(first.line as usize, usize::from(first.column) + 1, cause)
}
