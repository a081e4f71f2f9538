//! The schedule that is one tick, and the order of its parts.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::body::Body;
use super::{Clock, Cue, Ending, Intent, LastIntent, RunPhase};
use crate::rules::Rules;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TickSystems {
    /// The clock advances, and the last tick's messages go.
    Prepare,
    /// Devices, the bot or a replay set each cannon's [`Intent`].
    Intent,
    /// The intents are recorded, and each body notes where it starts from. Until here, bodies still
    /// show how they moved in the last tick, which is how the bot sees motion.
    Remember,
    /// Guns fire and invaders arrive.
    Spawn,
    /// Everything moves.
    Move,
    /// What touched what on the way becomes messages.
    Collide,
    /// Those messages become damage, deaths and pickups.
    Resolve,
    /// Damage becomes points, streak and lance charge.
    Score,
    /// The phase, the wave or the run ends.
    Judge,
}

#[derive(Default)]
pub struct TickPlugin;

impl Plugin for TickPlugin {
    fn build(&self, app: &mut App) {
        use TickSystems::{Collide, Intent, Judge, Move, Prepare, Remember, Resolve, Score, Spawn};

        let action = (Spawn, Move, Collide, Resolve, Score).chain().run_if(world_moves);
        app.add_message::<Cue>()
            .init_resource::<Rules>()
            .configure_sets(Tick, (Prepare, Intent, Remember, action, Judge).chain())
            .add_systems(Tick, (begin_tick.in_set(Prepare), remember_places.in_set(Remember)))
            // A tick takes microseconds: far less than handing its systems to other threads.
            .edit_schedule(Tick, |schedule| {
                schedule.set_executor(SingleThreadedExecutor::new());
            });
    }
}

/// Runs one tick, unless the run has ended.
pub fn step(world: &mut World) {
    if !world.contains_resource::<Ending>() {
        world.run_schedule(Tick);
    }
}

pub(super) trait AddTickMessage {
    /// Adds a message that lives for exactly one tick, however ticks fall on frames.
    fn add_tick_message<M: Message>(&mut self) -> &mut Self;
}

impl AddTickMessage for App {
    fn add_tick_message<M: Message>(&mut self) -> &mut Self {
        let clear = |mut messages: ResMut<Messages<M>>| messages.clear();
        self.init_resource::<Messages<M>>().add_systems(Tick, clear.in_set(TickSystems::Prepare))
    }
}

fn world_moves(phase: Res<RunPhase>) -> bool {
    matches!(*phase, RunPhase::Intro { .. } | RunPhase::Fight)
}

fn begin_tick(mut clock: ResMut<Clock>, intents: Query<(&Intent, &mut LastIntent)>) {
    clock.tick += 1;
    for (&intent, mut last) in intents {
        last.0 = intent;
    }
}

fn remember_places(bodies: Query<&mut Body>) {
    for mut body in bodies {
        body.was = body.at;
    }
}
