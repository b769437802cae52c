//! A player's name.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::letters::{Accents, caseless};
use crate::glyphs;

/// A name becomes a file's name, and so many characters fit in one, whatever they are.
pub const LONGEST_NAME: usize = 60;

/// Two names that differ only in case are the same player.
#[derive(Clone, Debug)]
pub struct Player {
    name: String,
    /// The letters without accents, to sort and search by, and then with them.
    key: (String, String),
}

impl Player {
    /// None for a blank, which plays without a name.
    pub fn named(text: &str) -> Result<Option<Self>, String> {
        let name: String = glyphs::single_spaced(text).nfc().collect();
        if name.contains(glyphs::is_command) {
            return Err("a name can't hold a control character".to_owned());
        } else if name.chars().count() > LONGEST_NAME {
            return Err(format!("a name has at most {LONGEST_NAME} characters"));
        }
        // Capitals first, so that Işıl equals IŞIL, and Strauß equals STRAUSS.
        let small = caseless(&name.to_uppercase().replace('’', "'"));
        let plain = small.chars().map(|c| Accents::Loose.guess_for(c)).collect();
        Ok((!name.is_empty()).then_some(Self { name, key: (plain, small) }))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// "Oliver 2", cut short if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let ending = format!(" {number}");
        let start: String = self.name.chars().take(LONGEST_NAME - ending.len()).collect();
        Self::named(&(start + &ending)).ok().flatten().expect("it is a name with a number")
    }

    /// Whether any word of the name starts with `typed`, accents aside.
    pub fn starts_like(&self, typed: &Self) -> bool {
        let plain = &self.key.0;
        let mut starts = plain.match_indices([' ', '-', '\'']).map(|(at, _)| at + 1).chain([0]);
        starts.any(|start| plain[start..].starts_with(&typed.key.0))
    }

    /// The one of `players` whose name starts like this one, unless several do.
    pub fn only_match<'a>(&self, players: &'a [Self]) -> Option<&'a Self> {
        let mut matches = players.iter().filter(|it| it.starts_like(self));
        matches.next().filter(|_| matches.next().is_none())
    }
}

/// The answer to "Who is playing?".
#[derive(Clone, Debug, PartialEq)]
pub struct Who(pub Option<Player>);

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Player::named(text).map(Self)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Player {}

impl PartialOrd for Player {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Player {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

#[cfg(test)]
pub fn player(name: &str) -> Player {
    Player::named(name).unwrap().unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_makes_no_second_player_but_an_accent_does() {
        for (one, other) in
            [("Zoë", " ZOE\u{308} "), ("Işıl", "IŞIL"), ("Νίκος", "ΝΊΚΟΣ"), ("O’Neil", "o'neil")]
        {
            assert_eq!(player(one), player(other));
        }
        assert_ne!(player("Zoë"), player("Zoe"));
        assert!(player("Émile") < player("Fay"));
    }

    #[test]
    fn the_start_of_any_word_finds_a_name() {
        let finds = |typed| player("Zoë O'Neil").starts_like(&player(typed));
        assert_eq!(["zoe", "NE", "o'n", "zoë o", "oe"].map(finds), [true, true, true, true, false]);
    }
}
