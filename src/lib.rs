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
pub mod audio;
pub mod bot;
pub mod desktop;
mod files;
pub mod game;
pub mod headless;
pub mod input;
pub mod replay;
pub mod rules;
pub mod session;
pub mod settings;
pub mod state;
pub mod storage;
pub mod synth;
pub mod text;
pub mod toml_file;
pub mod ui;
pub mod view;

use bevy::app::plugin_group;

plugin_group! {
    /// The whole game but for its picture and sound. It needs the [`storage::Folders`] resource,
    /// and Bevy's `MinimalPlugins`, `StatesPlugin` and `InputPlugin`.
    pub struct GamePlugins {
        state:::StatePlugin,
        storage:::StoragePlugin,
        input:::DevicesPlugin,
        bot:::BotPlugin,
        replay:::ReplayPlugin,
        session:::SessionPlugin,
        #[plugin_group]
        game:::SimulationPlugins,
    }
}

plugin_group! {
    /// What the player sees and hears. None of it can change how a run goes.
    pub struct PresentationPlugins {
        view:::ViewPlugin,
        ui:::UiPlugin,
        audio:::SoundPlugin,
    }
}
