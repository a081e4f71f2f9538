//! Synthesis parameters: the one format that effects, instruments and drums share.

use serde::Deserialize;

use super::pitch::Pitch;

/// Layers that play together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// The most that an effect is moved up or down at random, in semitones.
    #[serde(default)]
    pub vary: f32,
    /// An effect that is written on C, and moved up to a note of the chord that the tune is on.
    #[serde(default)]
    pub in_key: bool,
    pub layers: Vec<Tone>,
}

/// One oscillator, through a filter and an envelope. Times are in seconds.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tone {
    pub wave: Waveform,
    pub gain: f32,
    /// Played in turn, `gap` apart. A tune transposes them from middle C to its own note.
    pub notes: Vec<Pitch>,
    pub gap: f32,
    pub delay: f32,
    /// In semitones.
    pub detune: f32,
    /// Added to the position that the sound is played at.
    pub pan: f32,
    pub attack: f32,
    pub decay: f32,
    /// The level that the decay settles at.
    pub sustain: f32,
    /// When the release begins, if not at the end of a tune's note or of the decay.
    pub hold: Option<f32>,
    pub release: f32,
    pub bend: Bend,
    pub vibrato: Vibrato,
    /// How hard the wave is pushed into saturation.
    pub drive: f32,
    pub filter: Option<Filter>,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Waveform::Sine,
            gain: 0.2,
            notes: vec![Pitch::MIDDLE_C],
            gap: 0.0,
            delay: 0.0,
            detune: 0.0,
            pan: 0.0,
            attack: 0.002,
            decay: 0.2,
            sustain: 0.0,
            hold: None,
            release: 0.06,
            bend: Bend::default(),
            vibrato: Vibrato::default(),
            drive: 0.0,
            filter: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Waveform {
    Sine,
    Triangle,
    Saw,
    Square,
    /// High for a quarter of each cycle.
    Pulse,
    /// White, whatever the note.
    Noise,
    /// Noise that takes a new value once a cycle, so that it has a pitch of sorts.
    Crunch,
    /// A sine, modulated by another at `ratio` times its frequency. It mellows as it fades.
    Fm {
        ratio: f32,
        /// In radians.
        depth: f32,
    },
}

/// A slide in pitch, which is quick at first and then settles.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    /// In semitones.
    pub by: f32,
    pub time: f32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    /// In semitones.
    pub depth: f32,
    /// In hertz.
    pub rate: f32,
    /// How long it takes to reach its depth.
    #[serde(default)]
    pub onset: f32,
}

/// A two-pole filter, whose cutoff may sweep to `hz` from elsewhere.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    #[serde(default)]
    pub pass: Pass,
    pub hz: f32,
    pub from: Option<f32>,
    #[serde(default)]
    pub time: f32,
    /// From 0 to 1.
    #[serde(default)]
    pub resonance: f32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    #[default]
    Low,
    Band,
    High,
}
