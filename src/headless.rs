//! Runs the simulation flat out, with no window and no frames.

use bevy::prelude::*;

use crate::bot::{Bot, BotPlugin, Skill};
use crate::survey;

use crate::game::{Cue, RunSetup, SimulationPlugins, WaveNumber};
use crate::replay::{self, Mark, Recorder, Recording, ReplayPlugin};
use crate::rules::Rules;

/// A world that can play runs.
pub fn world() -> World {
    let mut app = App::new();
    app.add_plugins((SimulationPlugins, BotPlugin, ReplayPlugin, survey::plugin));
    std::mem::take(app.world_mut())
}

/// A new world with a bot at the start of a run.
pub fn bot_run(rules: Rules, setup: RunSetup, skill: Skill) -> World {
    let mut world = world();
    replay::begin(&mut world, rules, setup, [Mark::Bot].into());
    world.insert_resource(Bot::new(skill, &setup));
    world
}

/// Plays until the run ends, or for `max_ticks`, and returns it as recorded so far.
pub fn play(world: &mut World, max_ticks: u32) -> Recording {
    play_until(world, max_ticks, WaveNumber(u32::MAX))
}

/// Like [`play`], but stops when `wave` begins.
pub fn play_until(world: &mut World, max_ticks: u32, wave: WaveNumber) -> Recording {
    for _ in 0..max_ticks {
        // With no frames, nothing else would ever drop these.
        world.resource_mut::<Messages<Cue>>().clear();
        if !replay::advance(world) || *world.resource::<WaveNumber>() >= wave {
            break;
        }
    }
    Recorder::snapshot(world)
}
