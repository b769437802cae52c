//! The preview of a list: each line with its clue or the reason it is left out, and the options.

use super::layout::{PAGE, draw_divider};
use super::scene::Pose;
use super::{Stage, field};
use crate::basic::colors::{
    BACKGROUND, HIT, KEY_BAR, MISS, NOTICE, PROMPT, QUIET, Style, TEXT, TITLE,
};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::game::preview::{Preview, Standing};
use crate::glyphs::shorten;
use crate::subs::{Console, gobble};
use crate::wording::preview as words;

const HEAD: Section = PAGE.with_rows(2, 2);
const LINES: Section = PAGE.with_rows(4, 15);
const OPTIONS: Section = PAGE.with_rows(17, 21);
const WORD_COLUMNS: usize = 30;
const LONGEST_LINE: usize = 1000;

/// The line that the keys work on, and the first that shows.
#[derive(Default)]
struct Place {
    line: usize,
    top: usize,
}

impl Place {
    fn go_to(&mut self, line: usize, lines: usize) {
        self.line = line.min(lines.saturating_sub(1));
        self.top = self.top.clamp((self.line + 1).saturating_sub(LINES.rows()), self.line);
    }
}

pub fn review(stage: &mut Stage, preview: &mut Preview) -> Flow<()> {
    gobble(stage);
    let (mut place, mut complaint) = (Place::default(), None);
    loop {
        draw(stage, preview, &place, complaint.take());
        let (lines, mut line) = (preview.lines().len(), place.line);
        match stage.wait_for_key()? {
            Key::Enter if preview.words() > 0 => return Ok(()),
            Key::Enter => complaint = Some(words::NO_WORDS.to_owned()),
            Key::Up => line = line.saturating_sub(1),
            Key::Down => line += 1,
            Key::PageUp => line = line.saturating_sub(LINES.rows()),
            Key::PageDown => line += LINES.rows(),
            Key::Home => line = 0,
            Key::End => line = lines,
            Key::Char(' ') if lines > 0 => {
                complaint = preview
                    .switch(line)
                    .err()
                    .map(|flaw| format!("This one can't be played: {flaw}. Press 1 to change it."));
            }
            Key::Char('1') if lines > 0 => change(stage, preview, line, preview.text_of(line))?,
            Key::Char('2') => {
                change(stage, preview, lines, String::new())?;
                line = if preview.lines().len() > lines { lines } else { line };
            }
            Key::Char('3') if preview.has_clues() => preview.swap(),
            Key::Char('3') => complaint = Some("There are no clues to swap with.".to_owned()),
            Key::Char('4') => preview.switch_clues(),
            Key::Char('5') => complaint = ask_for_alphabet(stage, preview)?,
            Key::Char('6') => preview.settings.is_strict = !preview.settings.is_strict,
            Key::Char('7') => preview.settings.is_to_spell = !preview.settings.is_to_spell,
            Key::Char('8') if preview.column_names().is_some() => preview.next_column_of_words(),
            Key::Char('9') if preview.column_names().is_some() => preview.next_column_of_clues(),
            _ => stage.machine.beep(),
        }
        place.go_to(line, preview.lines().len());
    }
}

/// In place of the options. None if Esc is pressed.
fn ask(stage: &mut Stage, question: &str, mut text: String) -> Flow<Option<String>> {
    stage.machine.screen.fill(OPTIONS, TEXT, question);
    let row = OPTIONS.with_rows(OPTIONS.top + 2, OPTIONS.top + 2);
    let answered = stage.side_screen(|stage| field::edit(stage, row, &mut text, LONGEST_LINE))?;
    Ok(answered.map(|()| text))
}

fn change(stage: &mut Stage, preview: &mut Preview, line: usize, before: String) -> Flow<()> {
    let question = "Type the word. A clue goes after a bar:  giraffe | It has a long neck";
    if let Some(text) = ask(stage, question, before)?.filter(|text| !text.is_empty()) {
        preview.change(line, &text);
    }
    Ok(())
}

/// Gives back a complaint, if there is one.
fn ask_for_alphabet(stage: &mut Stage, preview: &mut Preview) -> Flow<Option<String>> {
    let before = preview.settings.alphabet().unwrap_or_default().to_owned();
    let answer = ask(stage, words::ALPHABET_QUESTION, before)?;
    Ok(answer
        .filter(|it| !preview.settings.set_alphabet(it))
        .map(|_| words::UNKNOWN_ALPHABET.to_owned()))
}

fn draw(stage: &mut Stage, preview: &Preview, place: &Place, complaint: Option<String>) {
    stage.new_screen("Have I read it right?", Pose::Absent);
    stage.label_keys(&[("↑↓", "Move"), ("Space", "In/out"), ("Enter", "Save")]);
    let screen = &mut stage.machine.screen;
    for row in [LINES.top - 1, LINES.bottom + 1] {
        draw_divider(screen, row);
    }
    match complaint {
        Some(complaint) => screen.fill(HEAD, NOTICE, &complaint),
        None => screen.fill(HEAD, TEXT, &words::summary(preview)),
    }
    let below = preview.lines().len().saturating_sub(place.top + LINES.rows());
    for (row, arrow, more) in [(LINES.top - 1, '↑', place.top), (LINES.bottom + 1, '↓', below)]
    {
        if more > 0 {
            screen
                .locate(row, LINES.right - 14)
                .color(PROMPT)
                .print(&format!(" {arrow} {more} more "));
        }
    }
    for (row, (line, (item, standing))) in
        (LINES.top..=LINES.bottom).zip(preview.lines().enumerate().skip(place.top))
    {
        let (mark, color) = match standing {
            Standing::In | Standing::Repeat => ("[√]", HIT),
            Standing::Out(_) => ("[ ]", QUIET),
            Standing::Unplayable(_) => ("[!]", MISS),
        };
        let is_current = line == place.line;
        screen.locate(row, LINES.left - 2).color(TITLE).print(if is_current {
            "► "
        } else {
            "  "
        });
        screen.color(color).print(mark).print(" ");
        let plain = Style::from(if *standing == Standing::In { TEXT } else { QUIET });
        let word = if item.entry.is_empty() { &item.clue } else { &item.entry };
        screen
            .color(if is_current { Style { ink: BACKGROUND, paper: KEY_BAR } } else { plain })
            .print(&shorten(word, WORD_COLUMNS));
        let beside = Section { left: LINES.left + 6 + WORD_COLUMNS, ..LINES.with_rows(row, row) };
        match words::reason(standing) {
            Some(reason) => screen.fill(beside, if color == MISS { MISS } else { QUIET }, &reason),
            None => screen.fill(beside, PROMPT, &item.clue),
        }
    }
    draw_options(screen, preview);
}

fn draw_options(screen: &mut Screen, preview: &Preview) {
    let [of_words, of_clues] = match preview.column_names() {
        Some([words, clues]) => {
            [Some(format!("Column of words: {words}")), Some(format!("Column of clues: {clues}"))]
        }
        None => [None, None],
    };
    let options = [
        Some("Change this line".to_owned()),
        Some("Add a word".to_owned()),
        Some("Swap words and clues".to_owned()),
        Some(words::clues(preview).to_owned()),
        Some(words::alphabet(preview)),
        Some(words::accents(preview).to_owned()),
        Some(words::spelling(preview).to_owned()),
        of_words,
        of_clues,
    ];
    let half = OPTIONS.columns() / 2;
    for (place, option) in options.iter().enumerate() {
        if let Some(option) = option {
            screen.locate(
                OPTIONS.top + place % OPTIONS.rows(),
                OPTIONS.left + place / OPTIONS.rows() * (half - 1),
            );
            screen
                .color(PROMPT)
                .print(&format!("{}. ", place + 1))
                .color(TEXT)
                .print(&shorten(option, half - 3));
        }
    }
}
