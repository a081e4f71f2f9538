//! Groundfall: an invaders shooter where the lower they fall, the more they pay.
//!
//! Data flows one way:
//!
//! ```text
//! input, bot, replay -> intents -> game -> cues -> view, audio, ui
//! ```
//!
//! [`game`] is the simulation and knows none of the others. [`session`] starts, pauses and saves
//! its runs. [`desktop`] puts all of it in a window, and [`headless`] runs it without one.

pub mod art;
pub mod assets;
pub mod audio;
pub mod bot;
pub mod career;
pub mod desktop;
mod files;
pub mod game;
pub mod headless;
pub mod import;
pub mod input;
pub mod mods;
pub mod notice;
mod plugins;
#[cfg(feature = "dev")]
mod reload;
pub mod replay;
pub mod rules;
pub mod session;
pub mod settings;
pub mod state;
pub mod storage;
pub mod survey;
pub mod synth;
pub mod text;
pub mod toml_file;
pub mod ui;
pub mod view;
pub mod words;

pub use plugins::{GamePlugins, PresentationPlugins};

// Only a benchmark uses it, but a dev-dependency cannot be optional.
#[cfg(feature = "bench-peer")]
use parry2d as _;
