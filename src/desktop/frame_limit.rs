//! Draws no more frames than the display shows, also where vsync does not wait for it.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy::window::Monitor;

use super::monitors::ShownOn;
use crate::settings::Settings;

/// A virtual display may claim no rate at all.
const USUAL_MILLIHERTZ: u32 = 60_000;
const LEAST_MILLIHERTZ: u32 = 20_000;

pub(super) fn plugin(app: &mut App) {
    // After the frame has gone out and before input is gathered, so that the wait delays neither.
    app.sub_app_mut(RenderApp)
        .init_resource::<FrameLength>()
        .add_systems(ExtractSchedule, read_frame_length)
        .add_systems(Render, wait.in_set(RenderSystems::PostCleanup));
}

#[derive(Resource, Default)]
struct FrameLength(Duration);

fn read_frame_length(
    settings: Extract<Res<Settings>>,
    windows: Extract<Query<&ShownOn>>,
    monitors: Extract<Query<&Monitor>>,
    mut length: ResMut<FrameLength>,
) {
    let claimed = windows.iter().find_map(|on| monitors.get(on.0).ok()?.refresh_rate_millihertz);
    let rate = claimed.filter(|&rate| rate >= LEAST_MILLIHERTZ).unwrap_or(USUAL_MILLIHERTZ);
    length.0 = if settings.vsync { Duration::from_secs(1000) / rate } else { Duration::ZERO };
}

fn wait(length: Res<FrameLength>, mut last: Local<Option<Instant>>) {
    let now = Instant::now();
    let due = last.map_or(now, |last| now.max(last + length.0));
    std::thread::sleep(due - now);
    *last = Some(due);
}
