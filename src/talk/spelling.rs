//! Spelling a word that has just been heard.

use super::dialogue::Dialogue;
use super::speech::{said_and_spelled, spelled};
use crate::basic::host::Flow;
use crate::game::board::Board;
use crate::glyphs;
use crate::rules::entry::LONGEST_ENTRY;
use crate::rules::spelling::Pair;
use crate::wording::play::{SPELL_IT, SPELLED_RIGHT};

/// More would be no help to the ear.
const MOST_SLIPS: usize = 3;

/// What has been said is gone, so there is nothing to cover.
pub fn ask(dialogue: &mut Dialogue) -> Flow<String> {
    let how = format!("{SPELL_IT}, and press Enter.");
    dialogue.say(&how);
    dialogue.ask(&[&how], |line| {
        let is_no_word = line.is_empty()
            || line.contains(glyphs::is_command)
            || line.chars().count() > 2 * LONGEST_ENTRY;
        if is_no_word { Err(how.clone()) } else { Ok(line.to_owned()) }
    })
}

pub fn check(board: &Board, slips: Option<&[Pair]>) -> Vec<String> {
    let Some(pairs) = slips else { return vec![SPELLED_RIGHT.to_owned()] };
    let (mut lines, mut place) = (vec!["Not quite.".to_owned()], 0);
    for pair in pairs {
        place += usize::from(!matches!(pair, Pair::Extra(_)));
        lines.push(match pair {
            Pair::Same(_) => continue,
            Pair::Changed { right, typed } => {
                format!("Letter {place} is {} You put {}", spelled(right), spelled(typed))
            }
            Pair::Missing(right) => format!("You left out letter {place}: {}", spelled(right)),
            Pair::Extra(typed) if place == 0 => {
                format!("At the start, you added {}", spelled(typed))
            }
            Pair::Extra(typed) => format!("After letter {place}, you added {}", spelled(typed)),
        });
    }
    lines.truncate(1 + MOST_SLIPS);
    lines.push(format!("It is: {}", said_and_spelled(&board.round.secret().text())));
    lines
}
