//! One note of one layer, from its start until it has died away.

use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use bevy::math::ops;

use super::block::{BLOCK_FRAMES, Bus, MonoBlock, SampleRate};
use super::oscillator::{FilterState, Oscillator, saturate};
use super::pitch::ratio;
use super::sound::Tone;

/// An envelope this low is taken to zero, and its voice ends.
const INAUDIBLE: f32 = 0.002;
/// How long a voice takes to fade when it is cut short.
const CUT_SECONDS: f32 = 0.008;

/// Anything quicker would click.
const SHORTEST_RISE: f32 = 0.0007;

/// How a sound is to be played this time.
#[derive(Clone, Copy)]
pub struct Delivery {
    pub semitones: f32,
    pub gain: f32,
    pub pan: f32,
    /// How much is sent to the echo.
    pub echo: f32,
    /// How long the note is held. Effects and drums run their own course.
    pub seconds: Option<f32>,
}

pub struct Voice {
    rate: SampleRate,
    layer: &'static Tone,
    hertz: f32,
    gain: f32,
    /// The shares that go left, right and to the echo.
    sends: [f32; 3],
    /// Seconds since the note began: negative while it waits for its turn.
    age: f32,
    release_at: f32,
    cut_at: Option<f32>,
    /// The envelope at the end of the last block.
    level: f32,
    oscillator: Oscillator,
    filter: FilterState,
}

impl Voice {
    /// A voice for the note at `index` in `layer`. `seed` chooses its noise.
    pub fn new(
        layer: &'static Tone,
        index: usize,
        delivery: Delivery,
        seed: u64,
        rate: SampleRate,
    ) -> Self {
        let angle = ((delivery.pan + layer.pan).clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        let held = layer.hold.or(delivery.seconds);
        Self {
            rate,
            layer,
            hertz: layer.notes[index].hertz() * ratio(delivery.semitones + layer.detune),
            gain: layer.gain * delivery.gain,
            sends: [ops::cos(angle) * SQRT_2, ops::sin(angle) * SQRT_2, delivery.echo],
            age: -(layer.delay + layer.gap * index as f32),
            release_at: held.unwrap_or(layer.attack + layer.decay),
            cut_at: None,
            level: 0.0,
            oscillator: Oscillator::new(seed),
            filter: FilterState::default(),
        }
    }

    /// Fades this out at once, though not so fast that it clicks.
    pub fn cut(&mut self) {
        self.cut_at.get_or_insert(self.age);
    }

    pub fn is_cut(&self) -> bool {
        self.cut_at.is_some()
    }

    /// How much this would be missed. A voice that has yet to peak counts as at its peak.
    pub fn prominence(&self) -> f32 {
        if self.is_rising() { self.gain } else { self.gain * self.level }
    }

    pub fn is_over(&self) -> bool {
        self.level == 0.0 && (self.is_cut() || !self.is_rising())
    }

    fn is_rising(&self) -> bool {
        self.age <= self.layer.attack
    }

    /// Adds the next block to `bus`.
    pub fn render(&mut self, bus: &mut Bus) {
        self.age += self.rate.block_seconds();
        if self.age <= 0.0 {
            return;
        }
        let mut gain = self.gain * self.level;
        self.level = self.envelope();
        let slope = (self.gain * self.level - gain) / BLOCK_FRAMES as f32;

        let [left, right, echo] = self.sends;
        for (index, sample) in self.timbre().into_iter().enumerate() {
            gain += slope;
            let sample = sample * gain;
            bus.dry[index][0] += sample * left;
            bus.dry[index][1] += sample * right;
            bus.to_echo[index] += sample * echo;
        }
    }

    fn envelope(&self) -> f32 {
        let Self { layer, age, .. } = *self;
        let attack = progress(age, layer.attack);
        let decay = remaining(age - layer.attack, layer.decay);
        let release = remaining(age - self.release_at, layer.release);
        let cut = self.cut_at.map_or(1.0, |cut_at| 1.0 - progress(age - cut_at, CUT_SECONDS));

        let fall = (layer.sustain + (1.0 - layer.sustain) * decay) * release * cut;
        if fall < INAUDIBLE { 0.0 } else { attack * fall }
    }

    /// The next block of the wave, before the envelope.
    fn timbre(&mut self) -> MonoBlock {
        let Self { layer, age, .. } = *self;
        let Tone { bend, vibrato, .. } = *layer;
        let slide = bend.by * (1.0 - remaining(age, bend.time));
        let wobble =
            vibrato.depth * progress(age, vibrato.onset) * ops::sin(TAU * vibrato.rate * age);
        let hertz = self.hertz * ratio(slide + wobble);

        let mut samples = [0.0; BLOCK_FRAMES];
        self.oscillator.render(
            layer.wave,
            hertz / self.rate.hertz(),
            self.level.sqrt(),
            &mut samples,
        );
        if layer.drive > 0.0 {
            saturate(&mut samples, layer.drive);
        }
        if let Some(filter) = layer.filter {
            let cutoff = filter.from.map_or(filter.hz, |from| {
                filter.hz * ops::powf(from / filter.hz, remaining(age, filter.time))
            });
            self.filter.process(
                filter.pass,
                cutoff / self.rate.hertz(),
                filter.resonance,
                &mut samples,
            );
        }
        samples
    }
}

/// Rises in a straight line from 0 to 1 over `seconds`.
fn progress(elapsed: f32, seconds: f32) -> f32 {
    (elapsed / seconds.max(SHORTEST_RISE)).min(1.0)
}

/// Falls exponentially from 1, to a twentieth after `seconds`.
fn remaining(elapsed: f32, seconds: f32) -> f32 {
    if elapsed <= 0.0 {
        return 1.0;
    }
    // Bounded, because the denormal numbers further down are slow.
    ops::exp(-(3.0 * elapsed / seconds).min(20.0))
}
