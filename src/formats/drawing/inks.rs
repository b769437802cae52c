//! The colours that a drawing has asked for so far.

use std::collections::BTreeMap;

use crate::basic::colors::{BACKGROUND, Color, ROBOT, Style};

/// A word that should have named a colour, as a slice of the directive.
pub struct NotAColor<'a>(pub &'a str);

pub struct Inks {
    plain: Style,
    by_character: BTreeMap<char, Style>,
    by_key: BTreeMap<char, Style>,
}

impl Default for Inks {
    fn default() -> Self {
        Self::starting_with(ROBOT)
    }
}

impl Inks {
    pub fn starting_with(plain: Color) -> Self {
        Self { plain: plain.into(), by_character: BTreeMap::new(), by_key: BTreeMap::new() }
    }

    /// `@color yellow`, or `@color yellow for *+`
    pub fn set_color<'a>(&mut self, argument: &'a str) -> Result<(), NotAColor<'a>> {
        let (colors, characters) = split_at_word(argument, " for ");
        let style = style(colors)?;
        match characters {
            Some(characters) => {
                self.by_character
                    .extend(characters.chars().filter(|&c| c != ' ').map(|c| (c, style)));
            }
            None => self.plain = style,
        }
        Ok(())
    }

    /// `@ink y yellow`
    pub fn set_ink<'a>(&mut self, argument: &'a str) -> Result<(), NotAColor<'a>> {
        let mut chars = argument.chars();
        let key = chars.next().ok_or(NotAColor(argument))?;
        self.by_key.insert(key, style(chars.as_str().trim())?);
        Ok(())
    }

    pub fn style_of(&self, c: char) -> Style {
        // Half of a picture is spaces, which `for` can't name.
        if c == ' ' { self.plain } else { self.by_character.get(&c).copied().unwrap_or(self.plain) }
    }

    pub fn ink(&self, key: char) -> Option<Style> {
        self.by_key.get(&key).copied()
    }
}

/// `yellow`, or `yellow on blue`
fn style(text: &str) -> Result<Style, NotAColor<'_>> {
    let color = |name| Color::named(name).ok_or(NotAColor(name));
    let (ink, paper) = split_at_word(text, " on ");
    Ok(Style { ink: color(ink)?, paper: paper.map_or(Ok(BACKGROUND), color)? })
}

fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<&'a str>) {
    match text.to_ascii_lowercase().find(word) {
        Some(at) => (text[..at].trim(), Some(text[at + word.len()..].trim())),
        None => (text, None),
    }
}
