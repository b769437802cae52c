//! Spelling a word that has just been heard.

use super::dialogue::Dialogue;
use super::speech::{said_and_spelled, spelled};
use crate::basic::host::Flow;
use crate::glyphs;
use crate::rules::entry::LONGEST_ENTRY;
use crate::rules::spelling::{Fit, Marking, Pair};
use crate::wording::play::{self, SPELL_IT};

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

pub fn check(marking: &Marking) -> Vec<String> {
    let (mut lines, mut place) = (vec![play::spelling(marking.fit()).to_owned()], 0);
    if marking.fit() == Fit::Same {
        return lines;
    }
    for Pair { right, typed, fit } in &marking.pairs {
        let number = place + 1;
        lines.extend((*fit != Fit::Same).then(|| match (&**right, &**typed) {
            (_, "") => format!("You left out letter {number}: {}", spelled(right)),
            ("", _) if place == 0 => format!("At the start, you added {}", spelled(typed)),
            ("", _) => format!("After letter {place}, you added {}", spelled(typed)),
            _ => format!("Letter {number} is {} You put {}", spelled(right), spelled(typed)),
        }));
        place += glyphs::clusters(right).count();
    }
    lines.truncate(1 + MOST_SLIPS);
    lines.push(format!("It is: {}", said_and_spelled(&marking.right_spelling())));
    lines
}
