//! A picture is its visible characters, each with its place.

use super::BOX_SIZE;
use crate::basic::colors::{BACKGROUND, Style};
use crate::basic::screen::Size;
use crate::formats::notes::Mistake;
use crate::glyphs;

/// Row by row, from left to right.
pub type Picture = Vec<Dot>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    /// Counted from 0.
    pub row: u16,
    pub column: u16,
    pub glyph: char,
    pub accents: [Option<char>; glyphs::MOST_ACCENTS],
    pub style: Style,
    /// Of the file.
    pub line: u32,
}

impl Dot {
    pub fn place(&self) -> (u16, u16) {
        (self.row, self.column)
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        [self.glyph].into_iter().chain(self.accents.into_iter().flatten())
    }

    pub fn is_blank(&self) -> bool {
        self.glyph.is_whitespace() && self.style.paper == BACKGROUND
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.glyph, self.style) == (other.glyph, other.style)
    }

    /// The column after it.
    fn right(&self) -> usize {
        usize::from(self.column) + glyphs::cells(self.glyph)
    }
}

pub fn dot_at(picture: &[Dot], place: (u16, u16)) -> Option<&Dot> {
    picture.binary_search_by_key(&place, Dot::place).ok().map(|at| &picture[at])
}

/// The room that the pictures take when laid over one another, with any margin above or to the left.
pub fn size(pictures: &[Picture]) -> Size {
    pictures.iter().flatten().fold(Size::default(), |size, dot| Size {
        columns: size.columns.max(dot.right()),
        rows: size.rows.max(usize::from(dot.row) + 1),
    })
}

pub fn fits(size: Size) -> bool {
    size.columns <= BOX_SIZE.columns && size.rows <= BOX_SIZE.rows
}

/// Moves all the pictures by the same amount, so that they stay in register.
pub fn cut_margins(pictures: &mut [Picture]) {
    let dots = || pictures.iter().flatten();
    let top = dots().map(|dot| dot.row).min().unwrap_or(0);
    let left = dots().map(|dot| dot.column).min().unwrap_or(0);
    for dot in pictures.iter_mut().flatten() {
        (dot.row, dot.column) = (dot.row - top, dot.column - left);
    }
}

pub fn without_margins(picture: &[Dot]) -> [Picture; 1] {
    let mut alone = [picture.to_vec()];
    cut_margins(&mut alone);
    alone
}

/// Their size, or a mistake at the first character that lies outside the box.
pub fn size_in_box(pictures: &[Picture]) -> Result<Size, Mistake> {
    let size @ Size { columns, rows } = size(pictures);
    let is_outside =
        |dot: &&Dot| !fits(Size { columns: dot.right(), rows: usize::from(dot.row) + 1 });
    let Some(dot) = pictures.iter().flatten().find(is_outside) else { return Ok(size) };
    let cause = format!(
        "the picture is {columns} wide and {rows} high; the limit is {} columns by {} rows",
        BOX_SIZE.columns, BOX_SIZE.rows
    );
    Err(Mistake::at(dot.line as usize, usize::from(dot.column) + 1, cause))
}
