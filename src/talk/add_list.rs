//! Adding a list by ear: its words, a look over them, and its name.

use super::dialogue::Dialogue;
use super::ear;
use crate::basic::host::Flow;
use crate::game::preview::Preview;
use crate::game::voice::Offer;
use crate::glyphs;
use crate::wording::preview as words;

const HOW_TO_ADD: [&str; 3] = [
    "Type the path of a file, or type or paste your words, one to a line. A clue goes after a bar.",
    "End the words with a line that is only a dot.",
    "Or type + to open or remove a list you have, or 0 to go back.",
];
const HOW_TO_REVIEW: [&str; 5] = [
    "Press Enter alone to go on and save. Type 0 to go back, or L to hear the lines.",
    "The number of a line takes it in or out. The number, a space and a word changes it.",
    "S swaps words and clues. W and C pick the next column of words and of clues.",
    "V switches when clues show, and T whether accents must be typed. A, a space and a language sets the alphabet.",
    "M switches whether each word is then spelled from memory.",
];
/// A longer list is read out only when that is asked for.
const SHORT_LIST: usize = 40;

pub fn ask(
    dialogue: &mut Dialogue,
    typed: &mut String,
    names_a_file: &dyn Fn(&str) -> bool,
) -> Flow<Offer> {
    // What was typed before can't be seen, or rubbed out.
    typed.clear();
    dialogue.say_all(HOW_TO_ADD);
    loop {
        match (dialogue.ask(&HOW_TO_ADD, |line| Ok(line.to_owned()))?.as_str(), typed.is_empty()) {
            ("0" | ".", true) => return Ok(Offer::Back),
            ("+", true) => return Ok(Offer::Housekeeping),
            ("", true) => {}
            (".", false) => return Ok(Offer::Typed),
            (line, _) => typed.extend([line, "\n"]),
        }
        if names_a_file(typed) {
            return Ok(Offer::Typed);
        }
    }
}

pub fn review(dialogue: &mut Dialogue, preview: &mut Preview) -> Flow<bool> {
    dialogue.say(&words::summary(preview));
    if preview.lines().len() <= SHORT_LIST {
        dialogue.say_all(lines(preview));
    }
    dialogue.say_all(&HOW_TO_REVIEW[..2]);
    loop {
        let typed = dialogue.ask(&HOW_TO_REVIEW, |line| Ok(line.to_owned()))?;
        let (command, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
        let place = command
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1))
            .filter(|&it| it <= preview.lines().len());
        match (command.to_lowercase().as_str(), place) {
            ("", _) if preview.words() > 0 => return Ok(true),
            ("", _) => dialogue.say(words::NO_WORDS),
            ("0", _) => return Ok(false),
            ("l", _) => dialogue.say_all(lines(preview)),
            (_, Some(place)) => {
                if !rest.is_empty() {
                    preview.change(place, rest);
                } else if place < preview.lines().len() {
                    // The line itself says if it can't be played.
                    let _ = preview.switch(place);
                }
                dialogue.say_all(lines(preview).nth(place));
            }
            (option, None) => dialogue.say(&set(preview, option, rest.trim())),
        }
    }
}

/// Gives back what to say.
fn set(preview: &mut Preview, option: &str, value: &str) -> String {
    match option {
        "v" => {
            preview.switch_clues();
            return words::clues(preview).to_owned();
        }
        "t" => {
            preview.settings.is_strict = !preview.settings.is_strict;
            return words::accents(preview).to_owned();
        }
        "m" => {
            preview.settings.is_to_spell = !preview.settings.is_to_spell;
            return words::spelling(preview).to_owned();
        }
        "a" if preview.settings.set_alphabet(value) => return words::alphabet(preview),
        "a" => return words::UNKNOWN_ALPHABET.to_owned(),
        "s" => preview.swap(),
        "w" => preview.next_column_of_words(),
        "c" => preview.next_column_of_clues(),
        _ => return "Type a question mark to hear what you can do.".to_owned(),
    }
    let first = lines(preview)
        .zip(preview.lines())
        .find(|(_, (_, standing))| words::reason(standing).is_none());
    format!("{}. {}", words::summary(preview), first.map(|(line, _)| line).unwrap_or_default())
}

fn lines(preview: &Preview) -> impl Iterator<Item = String> {
    preview.lines().zip(1..).map(|((item, standing), number)| {
        let clue = (!item.clue.is_empty()).then(|| format!("Clue: {}", item.clue));
        let rest = words::reason(standing).or(clue).unwrap_or_default();
        format!("{number}. {} {rest}", ear::sentence(&ear::title(&item.entry)))
    })
}

pub fn ask_for_name(dialogue: &mut Dialogue, name: &mut String) -> Flow<bool> {
    let how = match name.as_str() {
        "" => "Type a name for the list, or 0 to go back.".to_owned(),
        name => format!("Type a name for the list, or 0 to go back. Enter alone calls it: {name}"),
    };
    dialogue.say(&how);
    let answer = dialogue.ask(&[&how], |line| match line {
        "0" => Ok(None),
        "" if !name.is_empty() => Ok(Some(name.clone())),
        _ if line.is_empty() || line.contains(glyphs::is_command) => Err(how.clone()),
        _ => Ok(Some(line.to_owned())),
    })?;
    Ok(answer.map(|answer| *name = answer).is_some())
}
