//! Drives ticks from real time: at full speed, at the player's chosen speed, or at a replay's.

use std::time::Duration;

use bevy::prelude::*;

use super::impact::HitStop;
use crate::game::Clock;
use crate::replay::{self, Mark, Playback, Recorder};
use crate::rules::TICKS_PER_SECOND;
use crate::settings::{Settings, share};
use crate::state::{FrameSystems, GameState, InRun, RunSource};

/// A frame that takes longer than this slows the game instead of skipping ahead in it.
const LONGEST_FRAME: Duration = Duration::from_millis(125);
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .add_systems(OnEnter(RunSource::Replay), |mut commands: Commands| {
            commands.init_resource::<Transport>()
        })
        .add_systems(OnExit(RunSource::Replay), |mut commands: Commands| {
            commands.remove_resource::<Transport>()
        })
        .add_systems(
            PreUpdate,
            seek.in_set(FrameSystems::Fetch).run_if(in_state(RunSource::Replay)),
        )
        .add_systems(
            FixedUpdate,
            tick.run_if(in_state(GameState::Playing).and_then(not(Transport::is_held))),
        )
        .add_systems(Update, set_speed)
        .add_systems(OnExit(InRun), |mut commands: Commands| {
            commands.remove_resource::<GetReady>()
        });
}

/// The controls of a replay. They are there only while one is watched.
#[derive(Resource)]
pub struct Transport {
    speed: usize,
    /// Still, but with nothing over the picture.
    pub held: bool,
    pub seek_to: Option<u32>,
}

impl Default for Transport {
    fn default() -> Self {
        Self { speed: NORMAL, held: false, seek_to: None }
    }
}

impl Transport {
    /// A run condition.
    pub fn is_held(transport: Option<Res<Self>>) -> bool {
        transport.is_some_and(|transport| transport.held)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn shift_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }
}

/// While it lasts, the run waits for the player's hands.
#[derive(Resource)]
pub struct GetReady {
    pub ticks: u32,
}

impl Default for GetReady {
    fn default() -> Self {
        Self { ticks: 3 * TICKS_PER_SECOND }
    }
}

fn tick(world: &mut World) {
    if let Some(mut wait) = world.get_resource_mut::<GetReady>() {
        wait.ticks -= 1;
        if wait.ticks == 0 {
            world.remove_resource::<GetReady>();
        }
    } else if let stopped @ 1.. = &mut world.resource_mut::<HitStop>().ticks {
        *stopped -= 1;
    } else if world.resource::<Clock>().tick < replay::MAX_TICKS {
        replay::advance(world);
    }
}

fn seek(world: &mut World) {
    if let Some(tick) = world.resource::<Transport>().seek_to {
        world.resource_mut::<Transport>().seek_to = None;
        // Stopping short of the end leaves the viewer in the replay, free to seek back.
        let last = world.resource::<Playback>().summary.ticks.saturating_sub(1);
        replay::seek(world, tick.min(last));
    }
}

fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    state: Res<State<GameState>>,
    source: Res<State<RunSource>>,
    settings: Res<Settings>,
    transport: Option<Res<Transport>>,
    recorder: Option<ResMut<Recorder>>,
) {
    let speed = match source.get() {
        _ if *state != GameState::Playing => 1.0,
        RunSource::Live => share(settings.game_speed),
        _ => transport.map_or(1.0, |transport| transport.speed()),
    };
    time.set_relative_speed(speed);
    // Bevy applies the limit after the speed.
    time.set_max_delta(LONGEST_FRAME.mul_f32(speed));
    if let Some(mut recorder) = recorder.filter(|_| speed < 1.0) {
        recorder.summary.marks.insert(Mark::Slowed);
    }
}
