//! The run that this one is measured against: the player's best, or the one that they race.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::bullets::Shot;
use crate::game::player::Cannon;
use crate::game::score::Score;
use crate::game::{Clock, Outcome, WaveNumber, WaveStart};
use crate::headless;
use crate::replay::{self, Playback, Recorder, Recording};
use crate::state::{InRun, RunSource, RunSystems};
use crate::storage::{Archive, Disk};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(InRun),
        find_rival
            .in_set(RunSystems::Use)
            .run_if(in_state(RunSource::Live).and_then(not(resource_exists::<Rival>))),
    )
    .add_systems(PostUpdate, keep_up.run_if(resource_exists::<Rival>));
}

#[derive(Resource)]
pub struct Rival {
    pub recording: Arc<Recording>,
    /// Only in a race.
    pub ghost: Option<Ghost>,
}

/// The rival's run, played in a world of its own. Both begin each wave together.
pub struct Ghost {
    world: World,
    /// Where its cannons are, while it is still in this wave.
    pub places: Vec<f32>,
    pub shots: Vec<Vec2>,
    pub points: u64,
    pub stage: GhostStage,
}

/// How far the ghost is with the wave that the player is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GhostStage {
    Playing,
    Cleared,
    Ended,
}

impl Rival {
    pub(super) fn to_race(recording: Arc<Recording>) -> Self {
        let mut world = headless::world();
        Playback::start(&mut world, (*recording).clone());
        let ghost = Ghost {
            world,
            places: Vec::new(),
            shots: Vec::new(),
            points: 0,
            stage: GhostStage::Playing,
        };
        Self { recording, ghost: Some(ghost) }
    }

    /// The run, if it is being raced and not only compared with.
    pub fn raced(&self) -> Option<&Arc<Recording>> {
        self.ghost.as_ref().map(|_| &self.recording)
    }

    /// Its score once it had cleared this wave, or as it fell short of that.
    pub fn points_after(&self, wave: WaveNumber) -> Option<u64> {
        let Recording { waves, summary, .. } = &*self.recording;
        // A win's score holds its Threat bonus, which no tally does.
        let is_over = wave >= summary.wave
            && !(summary.outcome == Some(Outcome::Victory) && summary.setup.threat.0 > 0);
        let next = waves.iter().find(|start| start.wave == wave.next());
        next.map(|start| start.score.points).or(is_over.then_some(summary.score))
    }
}

/// A race that is continued finds its rival again if that is still stored.
fn find_rival(
    mut commands: Commands,
    recorder: Res<Recorder>,
    archive: Res<Archive>,
    disk: Res<Disk>,
) {
    let summary = &recorder.summary;
    let mut stored = archive.friends.iter().chain(&archive.runs);
    let raced =
        summary.rival.and_then(|sitting| stored.find(|run| run.summary.lineage.sitting == sitting));
    let best =
        archive.best_run_for(summary).filter(|_| summary.setup.first_wave == WaveNumber::default());
    let path = raced.or(best).map(|run| run.path.clone());
    if let Some(recording) =
        path.and_then(|path| disk.now(move |store| store.load(&path))).flatten().map(Arc::new)
    {
        commands.insert_resource(if raced.is_some() {
            Rival::to_race(recording)
        } else {
            Rival { recording, ghost: None }
        });
    }
}

fn keep_up(rival: ResMut<Rival>, start: Res<WaveStart>, clock: Res<Clock>) {
    let Rival { recording, ghost: Some(ghost) } = rival.into_inner() else { return };
    ghost.places.clear();
    ghost.shots.clear();
    let Some(nth) = recording.waves.iter().position(|theirs| theirs.wave == start.wave) else {
        return (ghost.points, ghost.stage) = (recording.summary.score, GhostStage::Ended);
    };
    let end = recording.waves.get(nth + 1).map_or(recording.summary.ticks, |next| next.tick - 1);
    let tick = recording.waves[nth].tick + (clock.tick - start.tick);
    replay::seek(&mut ghost.world, tick.min(end));
    ghost.points = ghost.world.resource::<Score>().points;
    ghost.stage = match (tick < end, recording.waves.get(nth + 1)) {
        (true, _) => GhostStage::Playing,
        (false, Some(_)) => GhostStage::Cleared,
        (false, None) => GhostStage::Ended,
    };
    if ghost.stage != GhostStage::Playing {
        return;
    }
    let mut shots = ghost.world.query_filtered::<&Body, With<Shot>>();
    ghost.shots.extend(shots.iter(&ghost.world).map(|body| body.at));
    let mut cannons = ghost.world.query::<(&Cannon, &Body)>();
    let in_play = cannons.iter(&ghost.world).filter(|(cannon, _)| !cannon.out);
    ghost.places.extend(in_play.map(|(_, body)| body.at.x));
}
