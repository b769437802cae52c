//! The colours that a drawing has asked for so far.

use crate::basic::colors::{BACKGROUND, Color, ROBOT, Style};

/// A word that should have named a colour, as a slice of the directive.
pub struct Unknown<'a>(pub &'a str);

pub struct Palette {
    plain: Style,
    by_character: Vec<(char, Style)>,
    inks: Vec<(char, Style)>,
}

impl Default for Palette {
    fn default() -> Self {
        Self { plain: ROBOT.into(), by_character: Vec::new(), inks: Vec::new() }
    }
}

impl Palette {
    /// `@color yellow`, or `@color yellow for *+`
    pub fn set_color<'a>(&mut self, argument: &'a str) -> Result<(), Unknown<'a>> {
        let (colors, characters) = split_at_word(argument, " for ");
        let style = style(colors)?;
        match characters {
            Some(characters) => {
                characters
                    .chars()
                    .filter(|&c| c != ' ')
                    .for_each(|c| set(&mut self.by_character, c, style));
            }
            None => self.plain = style,
        }
        Ok(())
    }

    /// `@ink y yellow`
    pub fn set_ink<'a>(&mut self, argument: &'a str) -> Result<(), Unknown<'a>> {
        let mut chars = argument.chars();
        let key = chars.next().ok_or(Unknown(argument))?;
        set(&mut self.inks, key, style(chars.as_str().trim())?);
        Ok(())
    }

    pub fn style_of(&self, c: char) -> Style {
        get(&self.by_character, c).unwrap_or(self.plain)
    }

    pub fn ink(&self, key: char) -> Option<Style> {
        get(&self.inks, key)
    }
}

fn get(styles: &[(char, Style)], key: char) -> Option<Style> {
    styles.binary_search_by_key(&key, |&(c, _)| c).ok().map(|at| styles[at].1)
}

fn set(styles: &mut Vec<(char, Style)>, key: char, style: Style) {
    match styles.binary_search_by_key(&key, |&(c, _)| c) {
        Ok(at) => styles[at].1 = style,
        Err(at) => styles.insert(at, (key, style)),
    }
}

/// `yellow`, or `yellow on blue`
fn style(text: &str) -> Result<Style, Unknown<'_>> {
    let color = |name| Color::named(name).ok_or(Unknown(name));
    let (ink, paper) = split_at_word(text, " on ");
    Ok(Style { ink: color(ink)?, paper: paper.map_or(Ok(BACKGROUND), color)? })
}

fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<&'a str>) {
    match text.to_ascii_lowercase().find(word) {
        Some(at) => (text[..at].trim(), Some(text[at + word.len()..].trim())),
        None => (text, None),
    }
}
