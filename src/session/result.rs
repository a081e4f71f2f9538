//! Judges a run as it ends.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Outcome;
use crate::replay::{Playback, Recorder, Recording, Summary};
use crate::rules::{Course, ModeRules};
use crate::state::{GameState, RunSource};
use crate::storage::Archive;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::GameOver), judge.in_set(Judging))
        .add_systems(OnExit(GameState::GameOver), |mut commands: Commands| {
            commands.remove_resource::<RunResult>()
        });
}

/// In `OnEnter(GameOver)`, makes the [`RunResult`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Judging;

/// How the run went. It is there for as long as `GameOver`.
#[derive(Resource, Debug)]
pub struct RunResult {
    pub summary: Summary,
    pub recording: Arc<Recording>,
    /// In its table, from 1.
    pub place: Option<usize>,
    /// The ranked score to beat, before this run.
    pub best: Option<u64>,
    pub is_record: bool,
    pub can_retry: bool,
}

fn judge(world: &mut World) {
    let recording = match world.get_resource::<Playback>() {
        Some(playback) => playback.0.clone(),
        None => Recorder::snapshot(world),
    };
    let summary = recording.summary.clone();
    let live = *world.resource::<State<RunSource>>() == RunSource::Live;
    let best = world.resource::<Archive>().best_for(&summary);
    let lost = summary.outcome.is_some_and(|outcome| outcome != Outcome::Victory);
    world.insert_resource(RunResult {
        is_record: live && summary.is_ranked() && summary.score > best.unwrap_or(0),
        can_retry: live && lost && world.resource::<ModeRules>().course == Course::Campaign,
        place: world.resource::<Archive>().place_of(&summary).filter(|_| live && summary.score > 0),
        recording: Arc::new(recording),
        best,
        summary,
    });
}
