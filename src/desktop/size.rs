//! The window's size: one that fits the screen at first, and later the one that the player left.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use crate::art::SCREEN;
use crate::rules::Count;
use crate::settings::Settings;

/// The rest of the screen is for the title bar and the desktop's panels.
const MOST_OF_THE_SCREEN: f32 = 0.85;
const USUAL_SCALE: f32 = 2.0;
/// A size is noted once it has held for this long.
const SETTLED: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    // A window manager ignores the wish of a window that it has yet to show.
    let has_been_shown = |frames: Res<FrameCount>| frames.0 == 2;
    app.add_systems(Startup, open).add_systems(Update, (maximise.run_if(has_been_shown), remember));
}

/// In logical pixels, as Bevy wants them.
pub fn opening_size(monitor: &Monitor, settings: &Settings) -> Vec2 {
    let (screen, density) = (monitor.physical_size().as_vec2(), monitor.scale_factor as f32);
    let left_at = settings.window_size.map(|size| UVec2::from(size.map(|side| side.0)).as_vec2());
    left_at.filter(|&size| (size * density).cmple(screen).all()).unwrap_or_else(|| {
        let room = (screen * MOST_OF_THE_SCREEN / SCREEN.as_vec2()).min_element();
        let scale = room.min(USUAL_SCALE * density);
        let scale = if scale >= 2.0 { scale.floor() } else { scale };
        SCREEN.as_vec2() * scale / density
    })
}

/// The window is made unseen, because no monitor is known until then.
fn open(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
) {
    if let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
        let size = opening_size(monitor, &settings);
        window.resolution.set(size.x, size.y);
    }
    window.visible = true;
}

fn maximise(mut window: Single<&mut Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    if settings.maximised {
        window.set_maximized(true);
    }
}

fn remember(
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut resized_at: Local<Option<Duration>>,
    _main_thread: NonSendMarker,
) {
    if resizes.read().count() > 0 {
        *resized_at = Some(time.elapsed());
    }
    let settled = resized_at.take_if(|&mut at| time.elapsed() - at >= SETTLED);
    // The first size is the game's own choice, and is made anew for each screen.
    if settled.is_none_or(|at| at < SETTLED) || window.mode != WindowMode::Windowed {
        return;
    }
    let maximised = WINIT_WINDOWS
        .with_borrow(|winit| winit.windows.values().any(|window| window.is_maximized()));
    let size = window.size().round().as_uvec2().to_array().map(Count);
    let is_kept = !maximised && window.size().min_element() >= 1.0;
    let window_size = if is_kept { Some(size) } else { settings.window_size };
    settings.set_if_neq(Settings { window_size, maximised, ..settings.clone() });
}
