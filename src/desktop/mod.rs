//! The game in a window: the only place that knows Bevy's `DefaultPlugins`.

mod awake;
mod clipboard;
mod frame_limit;
mod gamepads;
pub mod monitors;
mod rest;
#[cfg(unix)]
mod signals;
mod size;
mod sound_card;
mod threads;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use size::opening_size;
pub use threads::OneThreadPlugin;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::plugins::{GamePlugins, PresentationPlugins};
use crate::storage::Folders;
use crate::view::ProjectionPlugin;

/// Warnings about software drivers, sound cards and title bar themes are nothing that a player can use.
const LOG_FILTER: &str = "wgpu=off,sctk_adwaita=off,groundfall=warn";

pub fn app(folders: Folders) -> App {
    let bevy = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: LOG_FILTER.into(), ..default() })
        .set(WindowPlugin {
            primary_window: Some(window::primary()),
            // The session decides, once the run is saved.
            close_when_requested: false,
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .set(threads::task_pools())
        // It would show every input one frame later.
        .disable::<PipelinedRenderingPlugin>();
    #[cfg(unix)]
    let bevy = bevy.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();

    let mut app = App::new();
    app.insert_resource(folders)
        .add_plugins((bevy, GamePlugins, PresentationPlugins, ProjectionPlugin))
        .add_plugins((window::plugin, size::plugin, monitors::plugin, awake::plugin))
        .add_plugins((frame_limit::plugin, rest::plugin, OneThreadPlugin))
        .add_plugins((sound_card::plugin, gamepads::plugin, clipboard::plugin));
    #[cfg(unix)]
    app.add_plugins(signals::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    #[cfg(feature = "dev")]
    app.add_plugins(crate::reload::plugin);
    app
}
