//! Saves the run when the world is torn down with no last frame: on Cmd+Q, when the compositor
//! goes, or in a panic.

use bevy::prelude::*;

use crate::replay::{Recorder, Recording};
use crate::state::{GameState, RunSource};
use crate::storage::Disk;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), arm.run_if(in_state(RunSource::Live)))
        .add_systems(PostUpdate, catch_up)
        .add_systems(OnExit(GameState::Playing), disarm);
}

/// A copy of the run that is at most a frame old. By the time it is dropped, the rest may be gone.
#[derive(Resource)]
struct LastResort {
    run: Option<Recording>,
    disk: Disk,
}

impl Drop for LastResort {
    fn drop(&mut self) {
        if let Some(run) = self.run.take().filter(|run| run.summary.ticks > 0) {
            self.disk.now(move |store| store.save(run));
        }
    }
}

fn arm(mut commands: Commands, recorder: Res<Recorder>, disk: Res<Disk>) {
    commands.insert_resource(LastResort { run: Some(recorder.0.clone()), disk: disk.clone() });
}

fn catch_up(world: &mut World) {
    world.try_resource_scope(|world, mut last_resort: Mut<LastResort>| {
        last_resort.run.iter_mut().for_each(|copy| Recorder::catch_up(copy, world));
    });
}

/// The run is being saved in the ordinary way.
pub(super) fn disarm(world: &mut World) {
    if let Some(mut last_resort) = world.remove_resource::<LastResort>() {
        last_resort.run = None;
    }
}
