//! The register, and changes to the class, by ear.

use super::dialogue::Dialogue;
use super::questions;
use crate::basic::host::Flow;
use crate::rules::class::ClassChange;
use crate::wording::class::proposal;

const HOW: [&str; 2] = [
    "Type or paste the names, one to a line.",
    "End them with a line that is only a dot, or type 0 to go back.",
];

pub fn ask_for_register(dialogue: &mut Dialogue) -> Flow<Option<String>> {
    dialogue.say_all(HOW);
    let mut typed = String::new();
    loop {
        match (dialogue.ask(&HOW, |line| Ok(line.to_owned()))?.as_str(), typed.trim().is_empty()) {
            ("0" | ".", true) => return Ok(None),
            (".", false) => return Ok(Some(typed)),
            (line, _) => typed.extend([line, "\n"]),
        }
    }
}

pub fn confirm(dialogue: &mut Dialogue, change: &ClassChange) -> Flow<bool> {
    let (what, question) = proposal(change);
    dialogue.say(&what);
    questions::confirm(dialogue, &format!("{question} Y or N."))
}
