//! Keeps the screen on during play. A pad does not count as activity to the desktop.

use std::sync::mpsc;

use bevy::prelude::*;

use crate::state::{GameState, RunSource};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), stay_awake.run_if(not(in_state(RunSource::Demo))));
}

/// The screen stays on until this is dropped.
#[derive(Component)]
struct Awake {
    _held: mpsc::Sender<()>,
}

fn stay_awake(mut commands: Commands) {
    let (_held, released) = mpsc::channel();
    // Asking the desktop may take a while.
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        let _desktop =
            request.display(true).reason("Playing").app_reverse_domain("groundfall").create();
        #[cfg(target_os = "linux")]
        let _x_server = super::x11::suspend_screen_saver();
        released.recv().ok();
    });
    commands.spawn((Name::new("Awake"), Awake { _held }, DespawnOnExit(GameState::Playing)));
}
