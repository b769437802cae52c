//! A round for the ear: the news first, and then the word so far.

use super::dialogue::Dialogue;
use super::speech::{self, series};
use crate::basic::host::Flow;
use crate::game::board::{Board, Progress};
use crate::game::voice::{Hint, Move};
use crate::glyphs;
use crate::rules::entry::Clues;
use crate::rules::letters::is_letter;
use crate::rules::round::{Guess, Outcome, Round, Verdict};
use crate::rules::secret::{Secret, Tile};
use crate::store::media::Media;
use crate::wording::count;
use crate::wording::play::{self, NO_LETTER};

const HELP: [&str; 3] = [
    "To guess a letter, type it and press Enter.",
    "A longer line is the whole answer. If it is wrong, that costs one miss.",
    "Type + for the clue, and again to buy a letter for one miss. An empty line repeats the word so far, and the letters tried.",
];

pub fn start(dialogue: &mut Dialogue, board: &Board) {
    let title = speech::title(&play::heading(&board.heading));
    match board.progress {
        Progress::List { .. } => {}
        Progress::Practice { turn, .. } => dialogue.say(&play::turn(turn)),
        Progress::TwoPlayers(_) | Progress::Duel { .. } => dialogue.say(&title),
    }
    let secret = board.round.secret();
    dialogue.say(&format!("{} {}", shape(secret), misses_left(&board.round)));
    if secret.tiles().iter().any(|tile| !tile.is_hidden() && tile.text != " ") {
        dialogue.say(&speech::so_far(secret));
    }
    match (&board.clue, board.options.clues) {
        (Some(clue), Clues::Shown) => dialogue.say(&play::hint(Hint::Clue(clue))),
        (Some(_), Clues::OnRequest) => dialogue.say_once("Type + for a clue."),
        (None, _) => {}
    }
    dialogue.say_once("Type a letter and press Enter.");
}

pub fn ask_for_move(dialogue: &mut Dialogue, board: &Board) -> Flow<Move> {
    let accents = play::accents(board.round.secret().accents());
    dialogue.ask(&[&HELP[..], &[&accents]].concat(), |line| {
        let letters: Vec<_> = line.chars().filter(|&c| is_letter(c)).collect();
        match (line, letters.as_slice(), &board.clue) {
            // Another + would cost a miss, so this is the way to hear the clue again.
            ("", _, Some(clue)) if board.has_had_hint => {
                Err(format!("{} {}", reminder(&board.round), play::hint(Hint::Clue(clue))))
            }
            ("", ..) => Err(reminder(&board.round)),
            ("+", ..) => Ok(Move::AskForHint),
            // An arrow key types an escape code, whose last letter would pass for a guess.
            _ if line.contains(|c| c != '\t' && glyphs::is_command(c)) => Err(NO_LETTER.to_owned()),
            (_, [], _) => Err(NO_LETTER.to_owned()),
            (_, &[letter], _) => Ok(Move::Guess(Guess::Letter(letter))),
            _ => Ok(Move::Guess(Guess::Answer(line.to_owned()))),
        }
    })
}

pub fn hint(board: &Board, hint: Hint) -> String {
    let offer = if board.offers_letter() { " Another + buys a letter, for one miss." } else { "" };
    speech::sentence(&play::hint(hint)) + offer
}

pub fn answer(round: &Round, guess: &Guess, verdict: Verdict) -> String {
    let (secret, accents) = (round.secret(), round.secret().accents());
    let news = match (guess, verdict) {
        (&Guess::Letter(typed), Verdict::Hit { .. }) => {
            let letter = accents.guess_for(typed);
            format!(
                "Yes, {} is {}.",
                speech::before_word(accents.capital(letter)),
                places(secret, letter)
            )
        }
        _ => play::verdict(guess, verdict, accents),
    };
    match (round.outcome(), verdict) {
        (None, _) if matches!(guess, Guess::Bought(_)) => {
            format!("{news} {} {}", speech::so_far(secret), misses_left(round))
        }
        (None, Verdict::Hit { .. }) => format!("{news} {}", speech::so_far(secret)),
        (None, Verdict::Miss) => format!("{news} {}", misses_left(round)),
        _ => news,
    }
}

pub fn ending(board: &Board, outcome: Outcome, media: Media) -> Vec<String> {
    let answer = speech::said_and_spelled(&board.round.secret().text());
    let mut lines = vec![play::ending(outcome, media), format!("The answer is: {answer}")];
    lines.extend(
        play::praise(board.round.figure()).filter(|_| outcome == Outcome::Won).map(String::from),
    );
    lines.extend(play::comparison(board));
    lines.extend(match board.progress {
        Progress::Duel { .. } => None,
        Progress::List { streak } | Progress::Practice { streak, .. } => {
            (streak > 0).then(|| format!("Streak: {streak}."))
        }
        Progress::TwoPlayers(tally) => {
            let [one, two] = tally.points.map(|points| count(points, "point"));
            Some(format!("Player 1 has {one}. Player 2 has {two}."))
        }
    });
    lines
}

pub fn misses_left(round: &Round) -> String {
    format!("{} left.", count(round.figure().steps_left(), "miss"))
}

fn reminder(round: &Round) -> String {
    let accents = round.secret().accents();
    let tried: Vec<_> = round.guesses().map(|guess| accents.capital(guess).to_string()).collect();
    let tried = if tried.is_empty() { "none" } else { &tried.join(", ") };
    format!("{} Letters tried: {tried}. {}", speech::so_far(round.secret()), misses_left(round))
}

/// The letters of each word that has any.
fn words(secret: &Secret) -> Vec<Vec<char>> {
    let words = secret.tiles().split(|tile| tile.text == " ");
    let letters = words.map(|word| word.iter().filter_map(Tile::letter).collect::<Vec<_>>());
    letters.filter(|word| !word.is_empty()).collect()
}

fn shape(secret: &Secret) -> String {
    match words(secret).as_slice() {
        [word] => format!("A word of {}.", count(word.len(), "letter")),
        words => {
            format!(
                "A phrase of {} words: {} letters.",
                words.len(),
                series(words.iter().map(Vec::len))
            )
        }
    }
}

/// "letters 2 and 4", or in a phrase "letter 2 of word 1, and letters 1 and 3 of word 2".
fn places(secret: &Secret, guess: char) -> String {
    let words = words(secret);
    let in_word = |(word, number): (&Vec<char>, usize)| {
        let found = word.iter().zip(1..).filter(|&(&c, _)| secret.accents().guess_for(c) == guess);
        let places: Vec<usize> = found.map(|(_, place)| place).collect();
        let noun = if places.len() > 1 { "letters" } else { "letter" };
        let of_word = if words.len() > 1 { format!(" of word {number}") } else { String::new() };
        (!places.is_empty()).then(|| format!("{noun} {}{of_word}", series(&places)))
    };
    words.iter().zip(1..).filter_map(in_word).collect::<Vec<_>>().join(", and ")
}
