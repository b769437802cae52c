//! Tunes: scripts in QBasic's PLAY language, or WAV recordings.

mod play;
mod statements;

use std::io::Cursor;
use std::time::Duration;

use hound::{SampleFormat, WavReader};

use super::directive::Directive;
use super::notes::{Finding, Mistake, Notes};
use super::text::{self, Legacy};
use crate::basic::sound::Tune;

const LONGEST: Duration = Duration::from_secs(600);
/// In characters. Ten minutes of the shortest notes fit in one.
const LONGEST_LINE: usize = 250_000;
const TOO_LONG: &str = "too long; a tune may last ten minutes";

pub fn read_script(bytes: &[u8], notes: &mut Notes) -> Result<Tune, Mistake> {
    let text = text::read(bytes, Legacy::LikeliestLetters, notes)?;
    let mut performer = play::Performer::default();
    for (line, number) in text.lines().zip(1..) {
        if Directive::read(line.trim_start()).is_some() {
            notes.add(number, Finding::UnknownDirective, line);
        } else if !line.trim_start().starts_with('#') {
            if line.chars().nth(LONGEST_LINE).is_some() {
                let cause = format!("expected at most {LONGEST_LINE} characters in a line");
                return Err(Mistake::at(number, LONGEST_LINE + 1, cause));
            }
            statements::run(line, &mut performer)
                .map_err(|fault| Mistake::at(number, fault.column, fault.cause))?;
        }
    }
    Ok(Tune::Tones(performer.tones.into()))
}

/// Checks what the decoder takes for granted. The samples are decoded as they play.
pub fn read_recording(bytes: &[u8]) -> Result<Tune, Mistake> {
    let unplayable = |why: &dyn ToString| {
        Mistake::new(format!(
            "not a WAV file that can be played ({}); save it as 16-bit PCM",
            why.to_string()
        ))
    };
    let reader = WavReader::new(Cursor::new(bytes)).map_err(|error| unplayable(&error))?;
    let (spec, frames) = (reader.spec(), reader.duration() as usize);
    let has_known_samples = match spec.sample_format {
        SampleFormat::Int => matches!(spec.bits_per_sample, 8 | 16 | 24 | 32),
        SampleFormat::Float => spec.bits_per_sample == 32,
    };
    if !has_known_samples || !(1000..=768_000).contains(&spec.sample_rate) {
        return Err(unplayable(&"unusual samples"));
    }
    // A recording made through a pipe claims to be endless.
    let frame_bytes = usize::from(spec.channels) * usize::from(spec.bits_per_sample / 8);
    let frames = frames.min(bytes.len() / frame_bytes);
    match Duration::from_secs_f64(frames as f64 / f64::from(spec.sample_rate)) {
        length if length > LONGEST => Err(Mistake::new(TOO_LONG)),
        length => Ok(Tune::Recording { wav: bytes.into(), length }),
    }
}

#[cfg(test)]
mod tests;
