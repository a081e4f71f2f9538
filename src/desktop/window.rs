//! The window itself: its name, icon, full screen and vsync.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::art;
use crate::input::Press;
use crate::settings::{Control, Settings};
use crate::state::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_full_screen.in_set(FrameSystems::Decide)).add_systems(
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
        ..default()
    }
}

fn toggle_full_screen(mut presses: MessageReader<Press>, mut settings: ResMut<Settings>) {
    for press in presses.read() {
        if press.is_key(KeyCode::F11)
            || press.is_fresh() && press.alt && press.control == Control::Key(KeyCode::Enter)
        {
            settings.full_screen ^= true;
        }
    }
}

fn apply_settings(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.present_mode =
        if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

/// Windows belong to the main thread, which the marker keeps this system on.
fn set_icon(_: NonSendMarker) {
    let picture = &art::sprites()["app_icon"].frames[0];
    let icon = Icon::from_rgba(picture.pixels.concat(), picture.size.x, picture.size.y).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
