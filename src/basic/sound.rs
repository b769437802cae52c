//! What the speaker can play.

use std::sync::Arc;
use std::time::Duration;

/// A square wave and the silence after it. A rest has no sounding time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub hertz: f64,
    pub sounding: Duration,
    pub silent: Duration,
}

/// `BEEP`
pub const BEEP: Tone =
    Tone { hertz: 800.0, sounding: Duration::from_millis(250), silent: Duration::ZERO };

#[derive(Clone, Debug, PartialEq)]
pub enum Tune {
    Tones(Arc<[Tone]>),
    /// In mono, with `rate` samples a second.
    Recording {
        samples: Arc<[i16]>,
        rate: u32,
    },
}

impl Tune {
    pub fn length(&self) -> Duration {
        match self {
            Self::Tones(tones) => tones.iter().map(|tone| tone.sounding + tone.silent).sum(),
            Self::Recording { samples, rate } => Duration::from_secs(samples.len() as u64) / *rate,
        }
    }
}

/// An order to the speaker. Each one cuts the last short.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// With no speaker, the terminal's bell stands in for it.
    Beep,
    Tune(Tune),
    /// Play nothing, but find out whether there is a speaker.
    Check,
    Hush,
}
