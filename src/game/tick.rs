//! The schedule that is one tick, and the order of its parts.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::body::{Body, Serial, Serials};
use super::checksum::AddToChecksum;
use super::{Clock, Cue, Ending, Intent, LastIntent, RunPhase, Scene, Seat, WaveNumber};
use crate::rules::{Rules, Stat, Stats};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// In the order that they run. No plugin orders its systems against another's in any other way.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TickSystems {
    /// The clock advances, and the last tick's messages go.
    Prepare,
    /// Devices, the bot or a replay set each cannon's [`Intent`].
    Intent,
    /// The intents are recorded, and each body notes where it starts from. Until here, bodies still
    /// show how they moved in the last tick, which is how the bot sees motion.
    Remember,
    /// The sector's rule moves on, in a fight or out of it.
    Climate,
    /// It takes the bunkers with it.
    Carry,
    /// The cannons fire.
    Fire,
    /// The invaders fire.
    Attack,
    /// New invaders come in.
    Arrive,
    /// The cannons move.
    Drive,
    /// The invaders move.
    Advance,
    /// Shots and bombs move.
    Fly,
    /// What touched what on the way becomes messages.
    Collide,
    /// Cannons and bunkers take their hits.
    Defend,
    /// Invaders take theirs.
    Wound,
    /// Kills set off more fire, and bunkers are raised.
    Aftermath,
    /// Pickups are caught, and run out.
    Collect,
    /// Damage becomes points, streak and lance charge.
    Score,
    /// A life or the run is lost.
    Judge,
    /// What was lost is counted.
    Mourn,
    /// The phase or the wave ends.
    Progress,
    /// A run that has just ended gets its final score.
    Conclude,
}

/// Within [`TickSystems::Intent`]. Only one of them is at work in any run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum IntentSource {
    Devices,
    Bot,
    Replay,
}

#[derive(Default)]
pub struct TickPlugin;

impl Plugin for TickPlugin {
    fn build(&self, app: &mut App) {
        use TickSystems as Set;

        // Nothing that is spawned in a tick is seen before everything moves.
        let spawn = (Set::Fire, Set::Attack, Set::Arrive).chain_ignore_deferred();
        let travel = (Set::Drive, Set::Advance, Set::Fly).chain();
        let resolve =
            (Set::Collide, Set::Defend, Set::Wound, Set::Aftermath, Set::Collect, Set::Score)
                .chain();
        let action = (spawn, travel, resolve).chain().run_if(world_moves);
        let opening = (Set::Prepare, Set::Intent, Set::Remember, Set::Climate, Set::Carry).chain();
        let closing = (Set::Judge, Set::Mourn, Set::Progress, Set::Conclude).chain();
        app.add_message::<Cue>()
            .init_resource::<Rules>()
            .configure_sets(Tick, (opening, action, closing).chain())
            .configure_sets(
                Tick,
                (IntentSource::Devices, IntentSource::Bot, IntentSource::Replay)
                    .chain()
                    .in_set(Set::Intent),
            )
            .init_resource::<TickMessages>()
            .add_systems(Tick, (begin_tick, drop_messages).chain().in_set(Set::Prepare))
            .add_systems(Tick, remember_places.in_set(Set::Remember))
            .add_to_checksum::<Clock>("clock")
            .add_to_checksum::<WaveNumber>("wave")
            .add_to_checksum::<RunPhase>("phase")
            .add_to_checksum::<Serials>("serials")
            .add_to_checksum::<Serial>("serial")
            .add_to_checksum::<Body>("body")
            .add_to_checksum::<Seat>("seat")
            .add_to_checksum::<Intent>("intent");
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
        let clear = |world: &mut World| world.resource_mut::<Messages<M>>().clear();
        self.world_mut().get_resource_or_init::<TickMessages>().0.push(clear);
        self.init_resource::<Messages<M>>()
    }
}

/// How to clear each kind. One system for them all costs less than one for each.
#[derive(Resource, Default)]
struct TickMessages(Vec<fn(&mut World)>);

fn drop_messages(world: &mut World) {
    for kind in 0..world.resource::<TickMessages>().0.len() {
        world.resource::<TickMessages>().0[kind](world);
    }
}

/// Most of a tick's time goes on fetching parameters, so idle systems are skipped in groups.
pub(super) fn armed_with(any: &'static [Stat]) -> impl Fn(Res<Stats>) -> bool {
    |stats| any.iter().any(|&stat| stats.has(stat))
}

pub(super) fn this_tick<M: Message>(messages: Res<Messages<M>>) -> bool {
    !messages.is_empty()
}

fn world_moves(phase: Res<RunPhase>) -> bool {
    match *phase {
        RunPhase::Intro { .. } | RunPhase::Fight => true,
        RunPhase::Scene(showing) => matches!(showing.scene, Scene::Death | Scene::Tally),
        RunPhase::LifeLost { .. } | RunPhase::Pick(_) => false,
    }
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
