//! Looking a list over by ear.

use super::dialogue::Dialogue;
use super::{questions, speech};
use crate::basic::host::Flow;
use crate::game::preview::{Preview, PreviewLine, Refusal, Standing};
use crate::game::voice::Reviewed;
use crate::wording::preview as words;

const HOW: [&str; 6] = [
    "Press Enter alone to go on and save. Type 0 to go back, or L to hear the lines.",
    "The number of a line takes it in or out. The number, a space and a word changes it.",
    "S swaps words and clues. R reads them another way: as a word and its clue, or as all words. X splits a line into words.",
    "After S, R or X, a space and the number of a line says where. K and the number of a group saves it as a list of its own.",
    "V switches when clues show, and T whether accents must be typed. A, a space and a language sets the alphabet.",
    "M switches whether each word is then spelled from memory.",
];
/// A longer list is read out only when that is asked for.
const SHORT_LIST: usize = 40;

pub fn review(dialogue: &mut Dialogue, preview: &mut Preview) -> Flow<Reviewed> {
    dialogue.say(&words::summary(preview));
    if preview.lines().len() <= SHORT_LIST {
        dialogue.say_all(lines(preview));
    } else {
        let is_chief = |&at: &usize| preview.is_title(at) || preview.doubt_at(at).is_some();
        dialogue.say_all(
            (0..preview.lines().len())
                .filter(is_chief)
                .take(SHORT_LIST)
                .map(|at| line(preview, at)),
        );
    }
    dialogue.say_all(&HOW[..2]);
    // The line that was last spoken of.
    let mut at = preview.starting_line();
    loop {
        let typed = dialogue.ask(&HOW, |line| Ok(line.to_owned()))?;
        let (command, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
        let length = preview.lines().len();
        let place_in = |text: &str| {
            text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&it| it <= length)
        };
        at = place_in(command).or(place_in(rest)).unwrap_or(at);
        let group = preview.group_at(at);
        match command.to_lowercase().as_str() {
            "" if preview.words() > 0 => return Ok(Reviewed::Save),
            "k" if preview.groups()[group].words() > 0 => return Ok(Reviewed::SaveGroup(group)),
            "" | "k" => dialogue.say(words::NO_WORDS),
            "0" if !preview.is_changed() || confirm(dialogue, words::THROW_AWAY)? => {
                return Ok(Reviewed::Back);
            }
            "0" => {}
            "l" => dialogue.say_all(lines(preview)),
            "r" | "w" | "c"
                if preview.has_changes_near(at) && !confirm(dialogue, words::READ_AFRESH)? => {}
            option => {
                let answer = match place_in(command) {
                    Some(_) => edit(preview, at, rest),
                    None => set(preview, option, rest.trim(), at),
                };
                dialogue.say(&answer.unwrap_or_else(|it| words::refusal(&it)));
            }
        }
    }
}

fn confirm(dialogue: &mut Dialogue, question: &str) -> Flow<bool> {
    questions::confirm(dialogue, &format!("{question} Y or N."))
}

/// The line after the last is a new one. Gives back what to say.
fn edit(preview: &mut Preview, mut at: usize, text: &str) -> Result<String, Refusal> {
    let is_there = at < preview.lines().len();
    match (text, is_there) {
        ("", true) => preview.switch(at)?,
        ("", false) => return Ok(format!("To add a word, type {}, a space and the word.", at + 1)),
        (_, true) => preview.change(at, text),
        (_, false) => at = preview.add(at, text),
    }
    Ok(line(preview, at))
}

/// Gives back what to say.
fn set(preview: &mut Preview, option: &str, value: &str, mut at: usize) -> Result<String, Refusal> {
    let mut way = String::new();
    match option {
        "v" => {
            preview.switch_clues();
            return Ok(words::clues(preview).to_owned());
        }
        "t" => {
            preview.settings.is_strict = !preview.settings.is_strict;
            return Ok(words::accents(preview).to_owned());
        }
        "m" => {
            preview.settings.is_to_spell = !preview.settings.is_to_spell;
            return Ok(words::spelling(preview).to_owned());
        }
        "a" if preview.settings.set_alphabet(value) => return Ok(words::alphabet(preview)),
        "a" => return Ok(words::UNKNOWN_ALPHABET.to_owned()),
        "s" => preview.swap(at)?,
        "x" => preview.split(at)?,
        // W and C once chose the columns, and scripts may still type them.
        "r" | "w" | "c" => {
            at = preview.read_another_way(at)?;
            way = words::way(&preview.groups()[preview.group_at(at)].way)
                .replace(" | ", ", with clues from ")
                + ". ";
        }
        _ => return Ok("Type a question mark to hear what you can do.".to_owned()),
    }
    let is_word = |(place, line): &(usize, PreviewLine)| {
        preview.group_at(*place) == preview.group_at(at)
            && matches!(line, PreviewLine::Item(_, Standing::In, _))
    };
    let first = preview.lines().enumerate().skip(if option == "x" { at } else { 0 }).find(is_word);
    Ok(format!(
        "{way}{}. {}",
        words::summary(preview),
        first.map(|(at, _)| line(preview, at)).unwrap_or_default()
    ))
}

fn lines(preview: &Preview) -> impl Iterator<Item = String> {
    (0..preview.lines().len()).map(|at| line(preview, at))
}

fn line(preview: &Preview, at: usize) -> String {
    let said = match preview.line(at) {
        PreviewLine::Title(group) => {
            format!(
                "Group: {}, {}",
                speech::title(&words::group_name(group, preview.group_at(at))),
                words::group_size(group)
            )
        }
        PreviewLine::Item(item, standing, _) => {
            let clue = (!item.clue.is_empty()).then(|| format!("Clue: {}", item.clue));
            format!(
                "{} {}",
                speech::sentence(&speech::title(&item.entry)),
                words::reason(standing).or(clue).unwrap_or_default()
            )
        }
    };
    let doubt = preview.doubt_at(at).map_or("", words::doubt);
    format!("{}. {} {doubt}", at + 1, speech::sentence(&said))
}
