//! Saves a live run every few seconds, and whenever it stops.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::Launch;
use crate::game::{Clock, WaveNumber};
use crate::replay::{Mark, Recorder};
use crate::rules::{Course, ModeRules};
use crate::state::{GameState, InRun, RunSource, RunSystems};
use crate::storage::{self, Disk, Progress, Store};

const INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let playing = in_state(GameState::Playing).and_then(in_state(RunSource::Live));
    let restarting =
        |launch: Option<Res<Launch>>| matches!(launch.as_deref(), Some(Launch::Restart));
    app.add_systems(Update, (save.run_if(on_real_timer(INTERVAL)), note_progress).run_if(playing))
        .add_systems(
            OnEnter(InRun),
            mark_as_kept.in_set(RunSystems::Use).run_if(in_state(RunSource::Live)),
        )
        .add_systems(OnExit(GameState::Playing), (save, list_again).chain())
        .add_systems(
            OnExit(GameState::Paused),
            (abandon, save, list_again).chain().run_if(restarting),
        )
        .add_systems(OnExit(InRun), unmark.in_set(RunSystems::Clear))
        // The menu must show the run that was just left.
        .add_systems(
            OnExit(InRun),
            (wait_for_the_disk, storage::take_reports)
                .chain()
                .run_if(in_state(GameState::MainMenu)),
        );
}

/// Present while the run on screen is one to store. By `OnExit`, the states describe the next run.
#[derive(Resource)]
struct Kept;

fn mark_as_kept(mut commands: Commands) {
    commands.insert_resource(Kept);
}

fn unmark(mut commands: Commands) {
    commands.remove_resource::<Kept>();
}

pub(super) fn save(world: &mut World) {
    if world.contains_resource::<Kept>() && world.resource::<Clock>().tick > 0 {
        let recording = Recorder::snapshot(world);
        world.resource::<Disk>().later(move |store| store.save(recording));
    }
}

fn abandon(mut recorder: If<ResMut<Recorder>>) {
    recorder.summary.abandoned = true;
}

fn list_again(disk: Res<Disk>) {
    disk.later(Store::refresh);
}

fn wait_for_the_disk(disk: Res<Disk>) {
    disk.wait();
}

fn note_progress(
    wave: Res<WaveNumber>,
    mode: Res<ModeRules>,
    recorder: Res<Recorder>,
    mut progress: ResMut<Progress>,
    disk: Res<Disk>,
) {
    // By its mark, because the built-in rules may have changed since the run was saved.
    let counts =
        mode.course == Course::Campaign && !recorder.summary.marks.contains(&Mark::OwnRules);
    if counts && *wave > progress.reached {
        progress.reached = *wave;
        progress.save(&disk);
    }
}
