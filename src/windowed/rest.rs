//! Lets the machine rest while the picture stands still, or cannot be seen.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};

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
    mut presses: MessageReader<Press>,
    mut events: MessageReader<WindowEvent>,
    new_nodes: Query<(), Added<Node>>,
    mut gone_nodes: RemovedComponents<Node>,
    state: Res<State<GameState>>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
    cameras: Query<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut stirred: Local<Duration>,
    main_thread: NonSendMarker,
) {
    let now = time.elapsed();
    let moves = match state.get() {
        // A replay or a bot plays on behind other windows.
        GameState::Playing => true,
        GameState::Paused => false,
        GameState::MainMenu | GameState::GameOver => window.focused,
    };
    // Raw mouse motion arrives from all over the desktop, not only from this window.
    let ours = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count();
    let is_rearranged = gone_nodes.read().count() > 0 || !new_nodes.is_empty();
    if moves || state.is_changed() || ours + presses.read().count() > 0 || is_rearranged {
        *stirred = now;
    }
    let awake = now - *stirred < LINGER && (window.focused || !is_minimised(main_thread));

    for camera in cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(awake);
    }
    let mode = if awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(POLL) };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

/// Bevy does not track this, and asking costs a round trip to the window system.
fn is_minimised(_: NonSendMarker) -> bool {
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().any(|window| window.is_minimized() == Some(true))
    })
}
