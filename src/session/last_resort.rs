//! Saves the run when there will be no last frame: on Cmd+Q, when the compositor goes, in a panic,
//! or as a browser's tab is hidden.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::replay::{Recorder, Recording};
use crate::state::{GameState, RunSource};
use crate::storage::Disk;

pub(super) fn plugin(app: &mut App) {
    let disk = app.world().resource::<Disk>().clone();
    app.insert_resource(LastResort { run: default(), disk })
        .add_systems(OnEnter(GameState::Playing), arm.run_if(in_state(RunSource::Live)))
        .add_systems(PostUpdate, catch_up)
        .add_systems(OnExit(GameState::Playing), disarm);
}

/// A copy of the run in play that is at most a frame old. It needs no world, which may be gone.
#[derive(Resource, Clone)]
pub struct LastResort {
    run: Arc<Mutex<Option<Recording>>>,
    disk: Disk,
}

impl LastResort {
    pub fn save(&self) {
        let run = self.with_run(|run| run.clone()).flatten();
        if let Some(run) = run.filter(|run| run.summary.ticks > 0) {
            self.disk.now(move |store| store.save(run));
        }
    }

    /// None in a panic that left the copy half changed.
    fn with_run<T>(&self, job: impl FnOnce(&mut Option<Recording>) -> T) -> Option<T> {
        Some(job(&mut *self.run.try_lock().ok()?))
    }
}

impl Drop for LastResort {
    fn drop(&mut self) {
        self.save();
    }
}

fn arm(last_resort: Res<LastResort>, recorder: Res<Recorder>) {
    last_resort.with_run(|run| *run = Some(recorder.0.clone()));
}

fn catch_up(world: &mut World) {
    world.resource_scope(|world, last_resort: Mut<LastResort>| {
        last_resort.with_run(|run| run.as_mut().map(|copy| Recorder::catch_up(copy, world)));
    });
}

/// The run is being saved in the ordinary way.
pub(super) fn disarm(last_resort: Res<LastResort>) {
    last_resort.with_run(Option::take);
}
