//! Keeps the output under a ceiling, by turning it down just ahead of a peak.

use super::block::{BLOCK_FRAMES, Block, SILENCE, SampleRate};

/// A little under 0.9, so that rounding cannot carry a sample past that.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.15;

pub struct Limiter {
    /// The block that is held back, so that the gain can fall before its successor is heard.
    held: Block,
    /// The most gain that the held block can take.
    held_limit: f32,
    gain: f32,
    recovery_blocks: f32,
}

impl Limiter {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            held: SILENCE,
            held_limit: 1.0,
            gain: 1.0,
            recovery_blocks: rate.blocks_in(RECOVERY_SECONDS),
        }
    }

    /// Takes a block, and returns the one before it.
    pub fn process(&mut self, next: Block) -> Block {
        let samples = next.as_flattened().iter();
        let limit = CEILING / samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));

        // Both ends of the slope are safe for the held block, so all of it is.
        let recovered = self.gain + (1.0 - self.gain) / self.recovery_blocks;
        let end = recovered.min(self.held_limit).min(limit);
        let slope = (end - self.gain) / BLOCK_FRAMES as f32;

        let mut output = std::mem::replace(&mut self.held, next);
        for frame in &mut output {
            self.gain += slope;
            frame[0] *= self.gain;
            frame[1] *= self.gain;
        }
        self.gain = end;
        self.held_limit = limit;
        output
    }
}
