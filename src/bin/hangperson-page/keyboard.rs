//! What the browser's names for keys mean.

use hangperson::frontend::{Event, Key, Stop};

pub fn named(name: &str) -> Event {
    Event::Key(match name {
        "Escape" => return Event::Stop(Stop::Escape),
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Tab" => Key::Tab,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => match (name.parse(), name.strip_prefix('F').map(str::parse)) {
            (Ok(c), _) => Key::Char(c),
            (_, Some(Ok(number))) => Key::F(number),
            _ => Key::Other,
        },
    })
}

/// A browser keeps Ctrl-T for itself, so the clue is on Ctrl-K.
pub fn with_ctrl(letter: char) -> Event {
    Event::Key(Key::Ctrl(if letter == 'k' { 't' } else { letter }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letter_f_is_no_function_key() {
        assert_eq!(
            ["F", "F5", "é", "Find"].map(named),
            [Key::Char('F'), Key::F(5), Key::Char('é'), Key::Other].map(Event::Key)
        );
        assert_eq!(with_ctrl('k'), with_ctrl('t'));
    }
}
