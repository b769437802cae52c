//! Adding a list by ear: its words, and its name.

use super::dialogue::Dialogue;
use crate::basic::host::Flow;
use crate::game::voice::ListAnswer;
use crate::glyphs;

const HOW_TO_ADD: [&str; 3] = [
    "Type the path of a file, or type or paste your words, one to a line. A clue goes after a bar.",
    "End the words with a line that is only a dot.",
    "Or type + to open or remove a list you have, or 0 to go back.",
];

pub fn ask(
    dialogue: &mut Dialogue,
    typed: &mut String,
    names_a_file: &dyn Fn(&str) -> bool,
) -> Flow<ListAnswer> {
    // Words from an earlier try could be neither seen nor deleted here, so they are not kept.
    typed.clear();
    dialogue.say_all(HOW_TO_ADD);
    loop {
        match (dialogue.ask(&HOW_TO_ADD, |line| Ok(line.to_owned()))?.as_str(), typed.is_empty()) {
            ("0" | ".", true) => return Ok(ListAnswer::Back),
            ("+", true) => return Ok(ListAnswer::Manage),
            ("", true) => {}
            (".", false) => return Ok(ListAnswer::Typed),
            (line, _) => typed.extend([line, "\n"]),
        }
        if names_a_file(typed) {
            return Ok(ListAnswer::Typed);
        }
    }
}

pub fn ask_for_title(dialogue: &mut Dialogue, suggestion: &str) -> Flow<Option<String>> {
    let mut how = "Type a name for the list, or 0 to go back.".to_owned();
    if !suggestion.is_empty() {
        how += &format!(" Enter alone calls it: {suggestion}");
    }
    dialogue.say(&how);
    dialogue.ask(&[&how], |line| match line {
        "0" => Ok(None),
        "" if !suggestion.is_empty() => Ok(Some(suggestion.to_owned())),
        _ if line.is_empty() || line.contains(glyphs::is_command) => Err(how.clone()),
        _ => Ok(Some(line.to_owned())),
    })
}
