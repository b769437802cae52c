//! The keys of the preview, with which a person corrects a list.

use super::preview_page::{self, LINES, OPTIONS, Place};
use super::{ScreenVoice, field};
use crate::basic::colors::TEXT;
use crate::basic::host::{Flow, Key};
use crate::game::preview::Preview;
use crate::game::voice::Reviewed;
use crate::subs::{Console, gobble, yes_no};
use crate::wording::preview as words;

const LONGEST_LINE: usize = 1000;
const HOW_TO_TYPE: &str = "Type the word. A clue goes after a bar:  giraffe | It has a long neck";

pub fn review(voice: &mut ScreenVoice, preview: &mut Preview) -> Flow<Reviewed> {
    gobble(voice);
    let (mut place, mut complaint) = (Place::around(preview.starting_line()), None);
    loop {
        place.keep_within(preview.lines().len());
        preview_page::draw(voice, preview, &place, complaint.take());
        let key = voice.side_screen(|voice| voice.wait_for_key())?;
        voice.notices.clear_replies();
        let group = preview.group_at(place.line);
        match key {
            None if !preview.is_changed() || confirm(voice, words::THROW_AWAY)? => {
                return Ok(Reviewed::Back);
            }
            None => {}
            Some(Key::Enter) if preview.words() > 0 => return Ok(Reviewed::Save),
            Some(Key::Char('9'))
                if preview.is_title(place.line) && preview.groups()[group].words() > 0 =>
            {
                return Ok(Reviewed::SaveGroup(group));
            }
            Some(Key::Enter) => complaint = Some(words::NO_WORDS.to_owned()),
            Some(key) => complaint = obey(voice, preview, key, &mut place.line)?,
        }
    }
}

/// Gives back a complaint, if there is one.
fn obey(
    voice: &mut ScreenVoice,
    preview: &mut Preview,
    key: Key,
    line: &mut usize,
) -> Flow<Option<String>> {
    let (has_lines, mut done) = (preview.lines().len() > 0, Ok(()));
    match key {
        Key::Up => *line = line.saturating_sub(1),
        Key::Down => *line += 1,
        Key::PageUp => *line = line.saturating_sub(LINES.rows()),
        Key::PageDown => *line += LINES.rows(),
        Key::Home => *line = 0,
        Key::End => *line = preview.lines().len(),
        Key::Tab => *line = preview.next_stop(*line).unwrap_or(*line),
        Key::Char(' ') if has_lines => done = preview.switch(*line),
        Key::Char('1') if has_lines => {
            let question =
                if preview.is_title(*line) { "Type a name for this group." } else { HOW_TO_TYPE };
            if let Some(text) =
                ask(voice, question, preview.text_of(*line))?.filter(|it| !it.is_empty())
            {
                preview.change(*line, &text);
            }
        }
        Key::Char('2') => {
            if let Some(text) = ask(voice, HOW_TO_TYPE, String::new())?.filter(|it| !it.is_empty())
            {
                *line = preview.add(*line, &text);
            }
        }
        Key::Char('3') => done = preview.swap(*line),
        Key::Char('4') => preview.switch_clues(),
        Key::Char('5') => return ask_for_alphabet(voice, preview),
        Key::Char('6') => preview.settings.is_strict = !preview.settings.is_strict,
        Key::Char('7') => preview.settings.is_to_spell = !preview.settings.is_to_spell,
        Key::Char('8') => {
            if !preview.has_changes_near(*line) || confirm(voice, words::READ_AFRESH)? {
                done = preview.read_another_way(*line).map(|start| *line = start);
            }
        }
        Key::Char('9') => done = preview.split(*line),
        _ => voice.machine.beep(),
    }
    Ok(done.err().map(|it| words::refusal(&it)))
}

/// In place of the options. None if Esc is pressed.
fn ask(voice: &mut ScreenVoice, question: &str, mut text: String) -> Flow<Option<String>> {
    voice.machine.screen.fill(OPTIONS, TEXT, question);
    let row = OPTIONS.with_rows(OPTIONS.top + 2, OPTIONS.top + 2);
    let answered = voice.side_screen(|voice| field::edit(voice, row, &mut text, LONGEST_LINE))?;
    Ok(answered.map(|()| text))
}

/// Esc says no, so that pressing it twice loses nothing.
fn confirm(voice: &mut ScreenVoice, question: &str) -> Flow<bool> {
    voice.machine.screen.clear(OPTIONS);
    let answer =
        voice.side_screen(|voice| yes_no(voice, (OPTIONS.top + 1, OPTIONS.left), question))?;
    Ok(answer == Some(true))
}

fn ask_for_alphabet(voice: &mut ScreenVoice, preview: &mut Preview) -> Flow<Option<String>> {
    let before = preview.settings.alphabet().unwrap_or_default().to_owned();
    let answer = ask(voice, words::ALPHABET_QUESTION, before)?;
    Ok(answer
        .filter(|it| !preview.settings.set_alphabet(it))
        .map(|_| words::UNKNOWN_ALPHABET.to_owned()))
}
