//! Synthesises the music and the effects from `assets/sound`: orders in, stereo frames out.

mod block;
mod chord;
mod echo;
mod effect;
mod library;
mod limiter;
mod mixer;
mod music;
mod notation;
mod oscillator;
mod pitch;
mod pool;
mod sequencer;
mod sound;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

pub use block::SampleRate;
pub use effect::SoundEffect;
pub use library::{LIBRARY, tune_names};
pub use mixer::{Mixer, Order};
