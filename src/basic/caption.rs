//! What a screen says in words, for a host that shows it again in larger letters.

use super::colors::Color;

#[derive(Clone, Debug)]
pub struct Caption {
    /// The row and column where it starts. It lasts until that cell is cleared.
    pub at: (usize, usize),
    pub kind: CaptionKind,
    pub parts: Vec<(String, Color)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptionKind {
    Sentence,
    /// The word in play, with a part for each letter.
    Word,
}
