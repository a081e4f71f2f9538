//! The way out of a wave: straight to the next, or by a journey to the next sector.

use bevy::prelude::*;

use super::plan::Plan;
use super::start::WaveStart;
use crate::game::{Cue, RunPhase, Scene, Showing};
use crate::rules::Rules;

pub(super) fn depart(world: &mut World) {
    if world.resource::<Plan>().next_sector.is_none() || !open(world, Scene::Journey) {
        WaveStart::begin_next(world);
    }
}

/// Opens a scene, unless the rules give it no time.
pub(super) fn open(world: &mut World, scene: Scene) -> bool {
    let scenes = &world.resource::<Rules>().scenes;
    let lasts = match scene {
        Scene::Death => scenes.death,
        Scene::Dawn => scenes.dawn,
        Scene::Tally if world.resource::<Plan>().wave.boss.is_some() => scenes.boss_tally,
        Scene::Tally => scenes.tally,
        Scene::Credits => scenes.credits,
        Scene::Journey => scenes.journey,
    };
    if lasts.ticks() > 0 {
        world.insert_resource(RunPhase::Scene(Showing {
            scene,
            elapsed: 0,
            length: lasts.ticks(),
        }));
        world.write_message(Cue::SceneBegan(scene));
    }
    lasts.ticks() > 0
}
