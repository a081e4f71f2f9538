//! The game in a window: the only place that knows Bevy's `DefaultPlugins`.

#[cfg(target_os = "linux")]
mod layout;
mod rest;
mod threads;
mod window;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::audio::SpeakerPlugin;
use crate::storage::Folders;
use crate::{GamePlugins, PresentationPlugins};

/// Warnings about software drivers, sound cards and title bar themes are nothing that a player can use.
const LOG_FILTER: &str = "wgpu=off,sctk_adwaita=off,groundfall=warn";

pub fn app(folders: Folders) -> App {
    let bevy = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: LOG_FILTER.into(), ..default() })
        .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(threads::task_pools())
        // It would show every input one frame later.
        .disable::<PipelinedRenderingPlugin>();
    // With no sound card, ALSA would print a screenful to the terminal.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let mut app = App::new();
    app.insert_resource(folders).add_plugins((
        bevy,
        GamePlugins,
        PresentationPlugins,
        SpeakerPlugin,
        window::plugin,
        rest::plugin,
        threads::OneThreadPlugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(layout::plugin);
    app
}
