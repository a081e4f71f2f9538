//! Makes the raw waves, and filters them.

use std::f32::consts::{PI, SQRT_2, TAU};

use bevy::math::ops;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::block::MonoBlock;
use super::sound::{Pass, Waveform};

/// In cycles a sample: safely under the half at which waves alias and the filter blows up.
const HIGHEST: f32 = 0.45;

pub struct Oscillator {
    /// In cycles, from 0 to 1.
    phase: f32,
    modulator_phase: f32,
    held_noise: f32,
    noise: Xoshiro128PlusPlus,
}

impl Oscillator {
    pub fn new(seed: u64) -> Self {
        Self {
            phase: 0.0,
            modulator_phase: 0.0,
            held_noise: 0.0,
            noise: Xoshiro128PlusPlus::seed_from_u64(seed),
        }
    }

    /// Fills `output` with `wave`, at a `pitch` in cycles a sample. `brightness`, from 0 to 1,
    /// scales frequency modulation.
    pub fn render(&mut self, wave: Waveform, pitch: f32, brightness: f32, output: &mut MonoBlock) {
        let step = pitch.min(HIGHEST);
        for sample in output {
            let phase = self.phase;
            *sample = match wave {
                Waveform::Sine => sine(phase),
                Waveform::Triangle => 4.0 * (wrap(phase + 0.75) - 0.5).abs() - 1.0,
                Waveform::Saw => saw(phase, step),
                // The difference of two saws has no DC offset, whatever the width. The square
                // starts halfway between edges, so that a short, low note adds none either.
                Waveform::Square => saw(wrap(phase + 0.75), step) - saw(wrap(phase + 0.25), step),
                Waveform::Pulse => saw(wrap(phase + 0.75), step) - saw(phase, step),
                Waveform::Noise => self.white(),
                Waveform::Crunch => {
                    if phase < step {
                        self.held_noise = self.white();
                    }
                    self.held_noise
                }
                Waveform::Fm { ratio, depth } => {
                    let offset = sine(self.modulator_phase) * depth * brightness / TAU;
                    self.modulator_phase = wrap(self.modulator_phase + (step * ratio).min(HIGHEST));
                    let bent = phase + offset;
                    sine(bent - bent.floor())
                }
            };
            self.phase = wrap(phase + step);
        }
    }

    fn white(&mut self) -> f32 {
        self.noise.random::<f32>() * 2.0 - 1.0
    }
}

/// The fractional part of a phase under two. On plain x86-64, `fract` is a slow library call.
#[inline]
fn wrap(phase: f32) -> f32 {
    if phase < 1.0 { phase } else { phase - 1.0 }
}

/// A corrected parabola: within about a thousandth of a sine, and far cheaper.
#[inline]
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw with its jump rounded off over two samples (polyBLEP), which removes most aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        let nearness = 1.0 - phase / step;
        ramp + nearness * nearness
    } else if phase > 1.0 - step {
        let nearness = 1.0 - (1.0 - phase) / step;
        ramp - nearness * nearness
    } else {
        ramp
    }
}

/// Rounds off the peaks of `samples`, leaving full scale where it was.
pub fn saturate(samples: &mut MonoBlock, drive: f32) {
    for sample in samples {
        *sample *= (1.0 + drive) / (1.0 + drive * sample.abs());
    }
}

/// A state-variable filter in trapezoidal form, which stays stable while its cutoff moves.
#[derive(Default)]
pub struct FilterState {
    band: f32,
    low: f32,
}

impl FilterState {
    /// `cutoff` is in cycles a sample.
    pub fn process(&mut self, pass: Pass, cutoff: f32, resonance: f32, samples: &mut MonoBlock) {
        let gain = ops::tan(PI * cutoff.min(HIGHEST));
        let damping = SQRT_2 * (1.0 - resonance).max(0.05);
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        for sample in samples {
            let high = (*sample - (gain + damping) * self.band - self.low) * scale;
            let band = self.band + gain * high;
            let low = self.low + gain * band;
            self.band = band + gain * high;
            self.low = low + gain * band;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => band,
                Pass::High => high,
            };
        }
    }
}
