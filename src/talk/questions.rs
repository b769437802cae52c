//! Menus, yes or no, a name, and a secret word.

use super::dialogue::Dialogue;
use super::speech;
use crate::basic::host::Flow;
use crate::game::voice::{Chosen, Guesser, Menu, Question, WayOut, WhenAsked};
use crate::rules::entry;
use crate::rules::player::{Player, Who};
use crate::subs::yes_or_no;
use crate::wording;

pub fn choose(dialogue: &mut Dialogue, menu: &Menu) -> Flow<Chosen> {
    let item = |(item, number): (&&str, usize)| format!("{number}. {}", speech::title(item));
    let way_out = match menu.way_out {
        WayOut::More => "0. More",
        WayOut::Back => "0. Back",
    };
    let how = format!("Type a number from 0 to {}, and press Enter.", menu.items.len());
    dialogue.say_once(&menu.speech.join(" "));
    loop {
        dialogue.say_all(menu.items.iter().zip(1..).map(item));
        dialogue.say(way_out);
        if menu.way_out == WayOut::More {
            dialogue.say("D. Duel with me, if you dare.");
        }
        dialogue.say_once(&how);
        let help = [&how, "An empty line repeats the choices."];
        let chosen = dialogue.ask(&help, |line| match line.parse::<usize>() {
            Ok(number) if line.len() == 1 && number <= menu.items.len() => {
                Ok(Some(number.checked_sub(1).map_or(Chosen::WayOut, Chosen::Item)))
            }
            _ if menu.way_out == WayOut::More && line.eq_ignore_ascii_case("d") => {
                Ok(Some(Chosen::Duel))
            }
            _ if line.is_empty() => Ok(None),
            _ => Err(how.clone()),
        })?;
        if let Some(chosen) = chosen {
            return Ok(chosen);
        }
    }
}

pub fn yes_no(dialogue: &mut Dialogue, question: Question) -> Flow<bool> {
    let prompt = match question {
        Question::Sound => "Sound effects? Y or N.",
        Question::GoAgain => "Go again? Y or N.",
        Question::NextWord => "Go again? Y for the next word, N to leave.",
        Question::SeeRecap => "That was the last. Go again? Y for your recap, N to leave.",
        Question::AreYou(player) => &format!("Are you {player}? Y or N."),
        Question::IsNew(player) => &format!(
            "A new player: {} Is that right? Y or N.",
            speech::said_and_spelled(player.name())
        ),
    };
    let answer = confirm(dialogue, prompt)?;
    if question == Question::Sound {
        dialogue.switch_sound(answer);
    }
    Ok(answer)
}

pub fn confirm(dialogue: &mut Dialogue, prompt: &str) -> Flow<bool> {
    dialogue.say(prompt);
    dialogue.ask(&["Type Y for yes or N for no, and press Enter.", prompt], |line| {
        let answer = match line.to_lowercase().as_str() {
            "yes" => Some(true),
            "no" => Some(false),
            other => other.parse().ok().and_then(yes_or_no),
        };
        answer.ok_or(prompt.to_owned())
    })
}

pub fn who(dialogue: &mut Dialogue, players: &[Player], when: WhenAsked) -> Flow<Option<Who>> {
    let last = if let WhenAsked::AfterPractice(player) = when { player } else { None };
    let how = match last {
        Some(player) => format!("Who is playing? Type your name. Enter alone goes on as {player}."),
        None => "Who is playing? Type your name. Enter alone plays without a name.".to_owned(),
    };
    let names = match players {
        [] => "Nobody has a name yet.".to_owned(),
        _ => format!("The start of a name is enough. I know {}.", speech::series(players)),
    };
    dialogue.say(&how);
    dialogue.ask(&[&how, &names], |line| match Player::named(line) {
        _ if line == "0" && when == WhenAsked::UnderMore => Ok(None),
        Ok(player) => Ok(Some(Who(player.or(last.cloned())))),
        Err(why) => Err(format!("Sorry, {why}.")),
    })
}

pub fn ask_for_word(dialogue: &mut Dialogue, guesser: Guesser) -> Flow<String> {
    const HOW: &str = "Type your word and press Enter. It won't be shown.";
    dialogue.in_secret(|dialogue| {
        dialogue.say_all([&wording::play::whose_word(guesser).join(" "), HOW]);
        dialogue.ask(&[HOW], |line| {
            let word = line.split_whitespace().collect::<Vec<_>>().join(" ");
            match entry::check(&word) {
                Ok(()) => Ok(word),
                Err(_) if word.is_empty() => Err(HOW.to_owned()),
                Err(flaw) => Err(format!("I can't play that: {flaw}. Type another word.")),
            }
        })
    })
}
