//! Finds the music in a line: bare notes, or the PLAY statements of a BASIC program.

use super::play::{Fault, Performer, Symbol};

/// Statements that turn up among old tunes. None of them can be read as notes.
const NEEDS_BASIC: [&str; 17] = [
    "SOUND", "BEEP", "FOR", "NEXT", "GOTO", "GOSUB", "RETURN", "IF", "WHILE", "DO", "LOOP", "LET",
    "READ", "DATA", "PRINT", "SLEEP", "CLS",
];

pub fn run(line: &str, performer: &mut Performer) -> Result<(), Fault> {
    let symbols: Vec<_> = (line.chars().zip(1..))
        .map(|(c, column)| Symbol { c: straight(c).to_ascii_uppercase(), column })
        .collect();
    let mut rest = skip(&symbols, |c| c.is_whitespace() || c.is_ascii_digit());
    loop {
        rest = skip(rest, |c| c.is_whitespace() || c == ':');
        let Some(first) = rest.first() else { return Ok(()) };
        let word: String =
            rest.iter().map(|it| it.c).take_while(char::is_ascii_alphabetic).collect();
        rest = match word.as_str() {
            _ if first.c == '\'' || word.starts_with("REM") => return Ok(()),
            "END" => &rest[word.len()..],
            _ if word.starts_with("PLAY") => play_strings(&rest[4..], first.column + 4, performer)?,
            _ if first.c == '"' => play_strings(rest, first.column, performer)?,
            _ if NEEDS_BASIC.contains(&word.as_str()) => {
                return Err(Fault::needs_basic(first.column, &word));
            }
            _ => {
                let after = skip(rest, |c| c != '\'' && c != ':');
                let music = &rest[..rest.len() - after.len()];
                if let Some(sign) = music.iter().find(|it| it.c == '$') {
                    return Err(Fault::needs_basic(sign.column, "a variable"));
                }
                performer.play(music)?;
                after
            }
        };
    }
}

/// Plays `"CDE" + "FG"`, and gives back what follows it.
fn play_strings<'a>(
    mut rest: &'a [Symbol],
    column: usize,
    performer: &mut Performer,
) -> Result<&'a [Symbol], Fault> {
    let mut music = Vec::new();
    loop {
        match skip(rest, char::is_whitespace) {
            [Symbol { c: '"', .. }, string @ ..] => {
                let after = skip(string, |c| c != '"');
                music.extend(&string[..string.len() - after.len()]);
                rest = skip(after.get(1..).unwrap_or_default(), char::is_whitespace);
            }
            [other, ..] => {
                return Err(Fault::needs_basic(other.column, "PLAY with a variable"));
            }
            [] => return Err(Fault::expected(column, "notes in double quotes")),
        }
        match rest {
            [Symbol { c: '+', .. }, more @ ..] => rest = more,
            [] | [Symbol { c: ':' | '\'', .. }, ..] => {
                return performer.play(&music).map(|()| rest);
            }
            [other, ..] => {
                return Err(Fault::expected(other.column, "a colon or the end of the line"));
            }
        }
    }
}

fn skip(symbols: &[Symbol], is_skipped: impl Fn(char) -> bool) -> &[Symbol] {
    &symbols[symbols.iter().take_while(|symbol| is_skipped(symbol.c)).count()..]
}

/// Listings that went through a word processor have curly quotes and long dashes.
fn straight(c: char) -> char {
    match c {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '–' | '−' | '♭' => '-',
        '♯' => '#',
        '\u{FEFF}' | '\u{200B}' => ' ',
        _ => c,
    }
}
