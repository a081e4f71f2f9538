//! The window itself: its name, icon, full screen and vsync.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy::window::{PresentMode, PrimaryWindow, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use winit::raw_window_handle::RawDisplayHandle;
use winit::window::Icon;

use crate::art::{self, StockSprite};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            apply_settings.run_if(resource_changed::<Settings>),
            set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
}

pub(super) fn primary() -> Window {
    Window {
        title: "Groundfall".into(),
        name: Some("groundfall".into()),
        resolution: (art::SCREEN * 2).into(),
        visible: false,
        ..default()
    }
}

fn apply_settings(
    settings: Res<Settings>,
    window: Single<(&mut Window, Option<&RawHandleWrapper>), With<PrimaryWindow>>,
) {
    let (mut window, handle) = window.into_inner();
    let on_wayland = handle
        .is_some_and(|handle| matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_)));
    window.mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.present_mode = match settings.vsync {
        // Waiting for a hidden window's turn would stop the game. Nothing tears there anyway.
        true if on_wayland => PresentMode::Mailbox,
        true => PresentMode::AutoVsync,
        false => PresentMode::AutoNoVsync,
    };
}

/// Windows belong to the main thread, which the marker keeps this system on.
fn set_icon(_: NonSendMarker) {
    let picture = &art::sprites()[<&str>::from(StockSprite::AppIcon)].frames[0];
    let icon = Icon::from_rgba(picture.pixels.concat(), picture.size.x, picture.size.y).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
