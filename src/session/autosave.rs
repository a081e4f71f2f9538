//! Saves a live run every few seconds, and on the way out.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use crate::game::waves::CurrentWave;
use crate::game::{Clock, Mode, RunSetup};
use crate::replay::Recorder;
use crate::rules::Rules;
use crate::state::{GameState, RunSource};
use crate::storage::{Disk, Reached};
use crate::text::printable;

const INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(GameState::Playing).and_then(resource_equals(RunSource::Live));
    app.add_systems(
        Update,
        (save.run_if(on_real_timer(INTERVAL)), note_progress).run_if(playing()),
    )
    .add_systems(
        Last,
        save_and_wait.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
    );
}

pub(super) fn save(world: &mut World) {
    let live =
        *world.resource::<RunSource>() == RunSource::Live && world.contains_resource::<Recorder>();
    if live && world.resource::<Clock>().tick > 0 {
        let recording = Recorder::snapshot(world);
        world.resource::<Disk>().later(move |store| store.save(&recording));
    }
}

fn save_and_wait(world: &mut World) {
    if *world.resource::<State<GameState>>() != GameState::GameOver {
        save(world);
    }
    // The window is going, so the terminal is the only place left to say it.
    for problem in world.resource_mut::<Disk>().finish() {
        error!("{}", printable(&problem));
    }
}

fn note_progress(
    wave: Res<CurrentWave>,
    setup: Res<RunSetup>,
    rules: Res<Rules>,
    mut reached: ResMut<Reached>,
    disk: Res<Disk>,
) {
    let wave = wave.start.wave;
    if setup.mode == Mode::Campaign && wave > reached.0 && rules.is_built_in() {
        reached.0 = wave;
        disk.later(move |store| store.save_progress(wave));
    }
}
