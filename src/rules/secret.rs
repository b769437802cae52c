//! The text being guessed, and how much of it shows.

use super::letters::{Accents, is_letter};
use crate::glyphs;

/// One character of the secret.
pub struct Tile {
    pub text: String,
    /// The guess that would show it, for as long as it is hidden.
    awaits: Option<char>,
}

impl Tile {
    pub fn is_hidden(&self) -> bool {
        self.awaits.is_some()
    }

    pub fn letter(&self) -> Option<char> {
        self.text.chars().next().filter(|&c| is_letter(c))
    }

    pub fn face(&self) -> &str {
        if self.is_hidden() { "_" } else { &self.text }
    }
}

pub struct Secret {
    tiles: Vec<Tile>,
    accents: Accents,
}

impl Secret {
    pub fn hiding_letters(text: &str, accents: Accents) -> Self {
        Self::hiding(text, accents, is_letter)
    }

    pub fn hiding_all_but_spaces(text: &str) -> Self {
        Self::hiding(text, Accents::Loose, |c| c != ' ')
    }

    fn hiding(text: &str, accents: Accents, hides: fn(char) -> bool) -> Self {
        let tile = |text: &str| Tile {
            text: text.to_owned(),
            awaits: text.chars().next().filter(|&c| hides(c)).map(|c| accents.guess_for(c)),
        };
        Self { tiles: glyphs::clusters(text).map(tile).collect(), accents }
    }

    /// Shows what `guess` finds, and says how many tiles that was.
    pub fn reveal(&mut self, guess: char) -> usize {
        self.tiles.iter_mut().filter_map(|tile| tile.awaits.take_if(|c| *c == guess)).count()
    }

    pub fn reveal_all(&mut self) -> usize {
        self.tiles.iter_mut().filter_map(|tile| tile.awaits.take()).count()
    }

    pub fn text(&self) -> String {
        self.tiles.iter().map(|tile| tile.text.as_str()).collect()
    }

    pub fn is_solved(&self) -> bool {
        !self.tiles.iter().any(Tile::is_hidden)
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.tiles.iter().flat_map(|tile| tile.text.chars()).filter(|&c| is_letter(c))
    }

    pub fn accents(&self) -> Accents {
        self.accents
    }

    /// `H A N _ _ A N`
    pub fn so_far(&self) -> String {
        self.tiles.iter().map(Tile::face).collect::<Vec<_>>().join(" ")
    }

    /// `H A N G M A N`
    pub fn in_full(&self) -> String {
        self.tiles.iter().map(|tile| tile.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}
