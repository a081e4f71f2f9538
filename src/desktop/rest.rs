//! Lets the machine rest while the picture stands still.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::input::Press;
use crate::state::GameState;

/// Pads and signals do not wake a sleeping window, so it looks for them this often.
const POLL: Duration = Duration::from_millis(75);
/// How long it keeps drawing after anything has happened.
const LINGER: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous())
        .add_systems(PostUpdate, rest_when_still.before(bevy::camera::CameraUpdateSystems));
}

fn rest_when_still(
    (mut presses, mut events): (MessageReader<Press>, MessageReader<WindowEvent>),
    new_nodes: Query<(), Added<Node>>,
    (state, time): (Res<State<GameState>>, Res<Time<Real>>),
    window: Single<&Window, With<PrimaryWindow>>,
    cameras: Query<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut stirred: Local<Duration>,
) {
    let now = time.elapsed();
    let moves = match state.get() {
        GameState::Playing => true,
        GameState::Paused => false,
        GameState::MainMenu | GameState::GameOver => window.focused,
    };
    // Raw mouse motion arrives from all over the desktop, not only from this window.
    let ours = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count();
    if moves || state.is_changed() || ours + presses.read().count() > 0 || !new_nodes.is_empty() {
        *stirred = now;
    }
    let awake = now - *stirred < LINGER;

    for camera in cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(awake);
    }
    let mode = if awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(POLL) };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
