//! Finds the music in a script: bare notes, or the PLAY statements of a BASIC program.

use super::play::Performer;
use super::statements::{self, Symbol, Text};
use super::strings::Strings;
use crate::basic::sound::Tone;
use crate::formats::notes::{Finding, Mistake, Notes};

/// Where there is no PLAY, these tell a statement from notes with a slip in them.
const KEYWORDS: &str = "BEEP CALL CLS COLOR DATA DECLARE DEF DEFINT DIM DO END FOR GOSUB GOTO IF \
    INPUT KEY LET LINE LOCATE LOOP NEXT PLAY PRINT RANDOMIZE READ RETURN SCREEN SLEEP SOUND STOP SUB \
    SYSTEM WEND WHILE WIDTH";

enum Statement<'a> {
    /// What follows the word PLAY.
    Play(Text<'a>),
    /// A string has been set, or the program ends.
    Obeyed,
    Keyword,
    /// Notes, unless they stand in a program.
    Other,
}

pub fn run(script: &str, notes: &mut Notes) -> Result<Vec<Tone>, Mistake> {
    let mut strings = Strings::default();
    let is_program = look_ahead(script, &mut strings);
    let mut performer = Performer::default();
    // What to say if nothing plays: why a PLAY couldn't, or else that there was none.
    let (mut unplayed, mut no_play) = (None, None);
    for (line, number) in script.lines().zip(1..) {
        let mut finding = statements::is_directive(line).then_some(Finding::UnknownDirective);
        for symbols in statements::of_line(line, number) {
            match obey(&symbols, &mut strings) {
                Statement::Play(mut text) => {
                    match strings.value(&mut text).and_then(|music| strings.spelt_out(&music)) {
                        Ok(music) => {
                            performer.play(&music)?;
                            finding = text.next_if(",").map(|_| Finding::FirstVoice).or(finding);
                        }
                        Err(mistake) => {
                            unplayed.get_or_insert(mistake);
                            finding = Some(Finding::NeedsBasic);
                        }
                    }
                }
                Statement::Other if !is_program => performer.play(&strings.spelt_out(&symbols)?)?,
                Statement::Obeyed => {}
                Statement::Keyword | Statement::Other => {
                    no_play
                        .get_or_insert(symbols[0].mistake("expected notes, or a PLAY statement"));
                    finding.get_or_insert(Finding::NotMusic);
                }
            }
        }
        finding.into_iter().for_each(|finding| notes.add(number, finding, line));
    }
    match unplayed.or(no_play) {
        Some(mistake) if performer.tones.is_empty() => Err(mistake),
        _ => Ok(performer.tones),
    }
}

/// Sets the strings, as a subroutine at the end may do before the first PLAY. Says whether this is
/// a program, in which a name such as `FADE` is not to be played.
fn look_ahead(script: &str, strings: &mut Strings) -> bool {
    let (mut has_play, mut has_more) = (false, false);
    for symbols in script.lines().flat_map(|line| statements::of_line(line, 0)) {
        match obey(&symbols, strings) {
            Statement::Play(_) => has_play = true,
            Statement::Obeyed => {}
            Statement::Keyword => has_more = true,
            Statement::Other => has_more |= Performer::default().play(&symbols).is_err(),
        }
    }
    strings.rewind();
    has_play && has_more
}

fn obey<'a>(symbols: &'a [Symbol], strings: &mut Strings) -> Statement<'a> {
    let (whole, mut rest) = (Text::new(symbols), Text::new(symbols));
    let (first, mut after_next) = (rest.word(), rest);
    match first.as_str() {
        "PLAY" if !matches!(&*after_next.word(), "ON" | "OFF" | "STOP") => Statement::Play(rest),
        "" if whole.peek().c == '"' => Statement::Play(whole),
        "END" if rest.is_empty() => Statement::Obeyed,
        _ if strings.set(whole) => Statement::Obeyed,
        word if KEYWORDS.split(' ').any(|keyword| keyword == word) => Statement::Keyword,
        _ => Statement::Other,
    }
}
