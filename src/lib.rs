//! Groundfall: an invaders shooter where the lower they fall, the more they pay.
//!
//! Data flows one way:
//!
//! ```text
//! input, bot, replay -> intents -> game -> cues -> view, audio, ui
//! ```
//!
//! [`game`] is the simulation and knows none of the others. [`session`] starts, pauses and saves
//! its runs. [`desktop`] puts all of it in a window, `browser` in a page, and [`headless`] runs it
//! with neither.

pub mod art;
pub mod assets;
pub mod audio;
pub mod bot;
pub mod career;
pub mod framing;
pub mod game;
pub mod headless;
pub mod host;
pub mod import;
pub mod input;
pub mod link;
pub mod mods;
pub mod notice;
pub mod platform;
mod plugins;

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
mod windowed;
pub mod words;

cfg_select! {
    target_family = "wasm" => {
        mod browser;
    }
    _ => {
        pub mod desktop;
        // Only for its features: see `Cargo.toml`.
        use regex_syntax as _;
    }
}

pub use plugins::{GamePlugins, PresentationPlugins};

// Only for its features: see `Cargo.toml`.
use bevy_reflect as _;
// Only a benchmark uses it, but a dev-dependency cannot be optional.
#[cfg(feature = "bench-peer")]
use parry2d as _;
