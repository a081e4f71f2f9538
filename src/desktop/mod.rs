//! The game on a desktop.

mod awake;
mod clipboard;
mod frame_limit;
pub mod monitors;
#[cfg(feature = "dev")]
mod reload;
#[cfg(unix)]
mod signals;
mod size;
mod sound_card;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use size::opening_size;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use crate::storage::Folders;
use crate::windowed;

/// Warnings about software drivers, sound cards and title bar themes are nothing that a player can use.
const LOG_FILTER: &str = "wgpu=off,sctk_adwaita=off,groundfall=warn";

pub fn app(folders: Folders) -> App {
    let log = LogPlugin { level: Level::ERROR, filter: LOG_FILTER.into(), ..default() };
    let mut app = App::new();
    windowed::add_game(app.insert_resource(folders).add_plugins(log), window::primary())
        .add_plugins((window::plugin, size::plugin, monitors::plugin, awake::plugin))
        .add_plugins((frame_limit::plugin, sound_card::plugin, clipboard::plugin));
    #[cfg(unix)]
    app.add_plugins(signals::plugin);
    #[cfg(windows)]
    app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    #[cfg(feature = "dev")]
    app.add_plugins(reload::plugin);
    app
}
