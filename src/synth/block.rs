//! The short run of frames that everything is rendered in, and a gain that moves without a click.

/// Frames a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SampleRate(pub u32);

impl SampleRate {
    pub fn hertz(self) -> f32 {
        self.0 as f32
    }

    pub(super) fn block_seconds(self) -> f32 {
        BLOCK_FRAMES as f32 / self.hertz()
    }

    pub(super) fn blocks_in(self, seconds: f32) -> f32 {
        seconds / self.block_seconds()
    }
}

/// Envelopes, sweeps and the sequencer move once a block, which is under a millisecond.
pub const BLOCK_FRAMES: usize = 32;

/// Left and right.
pub type Frame = [f32; 2];
pub type Block = [Frame; BLOCK_FRAMES];
pub type MonoBlock = [f32; BLOCK_FRAMES];

pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// What voices add themselves to.
pub struct Bus {
    pub dry: Block,
    pub to_echo: MonoBlock,
}

impl Bus {
    pub const SILENT: Self = Self { dry: SILENCE, to_echo: [0.0; BLOCK_FRAMES] };
}

/// A value that moves toward its target in a straight line, and arrives exactly.
#[derive(Clone, Copy)]
pub struct Ramp {
    value: f32,
    target: f32,
    step: f32,
}

impl Ramp {
    pub const fn at(value: f32) -> Self {
        Self { value, target: value, step: 0.0 }
    }

    /// Sets off toward `target`, at a speed that covers a distance of one in so many `blocks`.
    pub fn aim(&mut self, target: f32, blocks: f32) {
        self.target = target;
        self.step = 1.0 / blocks;
    }

    /// Moves on by one block.
    pub fn advance(&mut self) -> f32 {
        self.value = self.target.clamp(self.value - self.step, self.value + self.step);
        self.value
    }

    pub fn is_closing(&self) -> bool {
        self.target == 0.0
    }

    pub fn is_shut(&self) -> bool {
        self.is_closing() && self.value == 0.0
    }

    /// Moves on by one block, and adds `source` to `output` with this as its gain.
    pub fn mix(&mut self, source: &Block, output: &mut Block) {
        let mut gain = self.value;
        let slope = (self.advance() - gain) / BLOCK_FRAMES as f32;
        for (output, source) in output.iter_mut().zip(source) {
            gain += slope;
            output[0] += source[0] * gain;
            output[1] += source[1] * gain;
        }
    }
}
