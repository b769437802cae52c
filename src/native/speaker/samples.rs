//! Turns a tune into samples, with rodio's square waves and converter.

use std::io::Cursor;
use std::iter;
use std::time::Duration;

use hound::{SampleFormat, WavSpec, WavWriter};
use rodio::conversions::SampleRateConverter;
use rodio::source::SquareWave;
use rodio::{ChannelCount, SampleRate};

use crate::basic::sound::{Tone, Tune};

/// The rate of rodio's square waves. All sound is mono, at this rate.
pub const RATE: SampleRate = SampleRate::new(48_000).unwrap();
/// A square wave at full scale is painful.
const VOLUME: f32 = 0.12;
/// Three milliseconds of fading at each end of a tone keep it from clicking.
const FADE: usize = RATE.get() as usize * 3 / 1000;

pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

pub fn of(tune: &Tune) -> Samples {
    match tune.clone() {
        Tune::Tones(tones) => {
            // Counting from the start of the tune keeps rounding errors from adding up.
            let mut clock = Duration::ZERO;
            let mut advance = move |time| {
                let count = |clock: Duration| {
                    (clock.as_secs_f64() * f64::from(RATE.get())).round() as usize
                };
                clock += time;
                count(clock) - count(clock - time)
            };
            Box::new((0..tones.len()).flat_map(move |at| {
                let Tone { hertz, sounding, silent } = tones[at];
                square_wave(hertz, advance(sounding)).chain(iter::repeat_n(0.0, advance(silent)))
            }))
        }
        Tune::Recording { samples, rate } => {
            // rodio's sums overflow at a high rate that has no factor in common with ours.
            let rate = if rate > 80_000 { rate.next_multiple_of(25) } else { rate };
            let rate = SampleRate::new(rate).unwrap_or(RATE);
            let samples = (0..samples.len()).map(move |at| f32::from(samples[at]) / 32_768.0);
            Box::new(SampleRateConverter::new(samples, rate, RATE, ChannelCount::MIN))
        }
    }
}

fn square_wave(hertz: f64, length: usize) -> impl Iterator<Item = f32> {
    let loudness = move |at: usize| VOLUME * at.min(length - 1 - at).min(FADE) as f32 / FADE as f32;
    // A rest has no length, and no frequency that rodio would accept.
    (0..length)
        .zip(SquareWave::new(hertz.max(1.0) as f32))
        .map(move |(at, sample)| sample * loudness(at))
}

/// `samples`, fading out as soon as they are no longer wanted.
pub fn until_unwanted(samples: Samples, is_wanted: impl Fn() -> bool + Send + 'static) -> Samples {
    let mut left = FADE;
    Box::new(samples.map_while(move |sample| {
        left = left.checked_sub(usize::from(!is_wanted()))?;
        Some(sample * left as f32 / FADE as f32)
    }))
}

pub fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

/// The bytes of a 16-bit PCM WAV file.
pub fn to_wav(tune: &Tune) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE.get(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    of(tune).try_for_each(|sample| writer.write_sample(to_16_bits(sample)))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::sound::BEEP;
    use crate::formats::tune::read_recording;

    #[test]
    fn a_tone_is_gentle_and_starts_and_ends_in_silence() {
        let samples: Vec<_> = of(&Tune::Tones([BEEP].into())).collect();
        assert_eq!(samples.len(), 12_000);
        assert_eq!([samples[0], samples[11_999]], [0.0; 2]);
        assert!(samples.iter().all(|sample| sample.abs() < 0.15));
    }

    #[test]
    fn every_kind_of_recording_keeps_its_pitch_and_length_and_can_be_heard() {
        let cases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/wav"));
        let cases: Vec<_> = cases.unwrap().map(|case| case.unwrap().path()).collect();
        assert_eq!(cases.len(), 6);
        for case in cases {
            let tune = read_recording(&std::fs::read(&case).unwrap()).unwrap();
            let samples: Vec<_> = of(&tune).take(RATE.get() as usize).collect();
            let seconds = samples.len() as f32 / RATE.get() as f32;
            let waves = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!((seconds - tune.length().as_secs_f32()).abs() < 0.001, "{case:?}: {seconds}");
            assert!((waves as f32 - 440.0 * seconds).abs() < 1.5, "{case:?}: {waves}");
            assert!((0.45..0.55).contains(&peak), "{case:?}: {peak}");
        }
    }

    #[test]
    fn an_unwanted_sound_fades_within_milliseconds() {
        let samples: Vec<_> = until_unwanted(Box::new(iter::repeat(1.0)), || false).collect();
        assert_eq!((samples.len(), samples.last()), (FADE, Some(&0.0)));
    }
}
