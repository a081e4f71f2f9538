//! The game in any window, on a desktop or in a page.

mod gamepads;
mod rest;

use bevy::a11y::AccessibilityPlugin;
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::ui_render::UiRenderPlugin;
use bevy::winit::WinitPlugin;

use crate::plugins::{GamePlugins, PresentationPlugins};
use crate::view::ProjectionPlugin;
use crate::words::SystemLanguages;

/// Needs the [`crate::storage::Folders`] resource. Bevy's plugins are named one by one, because
/// one that `DefaultPlugins` only disables is still linked.
pub fn add_game(app: &mut App, window: Window) -> &mut App {
    // The session decides when it closes, once the run is saved.
    let window =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    app.insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
        .add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin))
        .add_plugins((InputPlugin, window, AccessibilityPlugin, AssetPlugin::default()))
        .add_plugins((WinitPlugin::default(), RenderPlugin::default()))
        .add_plugins((ImagePlugin::default_nearest(), MeshPlugin, CameraPlugin))
        .add_plugins((CorePipelinePlugin, SpritePlugin, SpriteRenderPlugin))
        .add_plugins((TextPlugin, UiPlugin, UiRenderPlugin, StatesPlugin))
        .add_plugins((GamePlugins, PresentationPlugins, ProjectionPlugin))
        .add_plugins((gamepads::plugin, rest::plugin))
}
