//! What the key bar says of a key.

use crate::basic::key::Key;

/// The tests expect the same screens on every system.
pub const HAS_MAC_KEYS: bool = cfg!(all(target_os = "macos", not(test)));
/// On a Mac, F11 shows the desktop and never reaches the game.
pub const FULL_SCREEN_KEY: &str = if HAS_MAC_KEYS { "Cmd-F" } else { "F11" };

/// Each ends with what the key does.
#[derive(Clone)]
pub enum Legend {
    /// `Key::Other` stands for any key.
    Key(Key, &'static str),
    UpAndDown(&'static str),
    /// Several keys under one name, such as `1-4`. They are offered where each is printed.
    Group(String, &'static str),
}

impl Legend {
    pub fn name(&self) -> String {
        match self {
            Self::Key(Key::F(11), _) => FULL_SCREEN_KEY.to_owned(),
            Self::Key(Key::F(number), _) => format!("F{number}"),
            Self::Key(Key::Char(' '), _) => "Space".to_owned(),
            Self::Key(Key::Char(c), _) => c.to_ascii_uppercase().into(),
            Self::Key(Key::Ctrl(c), _) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Key(Key::Enter, _) => "Enter".to_owned(),
            Self::Key(Key::Tab, _) => "Tab".to_owned(),
            Self::Key(Key::Escape, _) => "Esc".to_owned(),
            Self::Key(..) => "Any key".to_owned(),
            Self::UpAndDown(_) => "↑↓".to_owned(),
            Self::Group(name, _) => name.clone(),
        }
    }

    pub fn label(&self) -> &'static str {
        let (Self::Key(_, label) | Self::UpAndDown(label) | Self::Group(_, label)) = self;
        label
    }
}
