//! The order of the scenes, and their passing.

use bevy::prelude::*;

use super::departure::open;
use super::pick;
use super::plan::Plan;
use super::start::WaveStart;
use crate::game::body::{Body, Serial, despawn_all};
use crate::game::bomb::Bomb;
use crate::game::wreck::Wreck;
use crate::game::{Cue, Intent, RunPhase, Scene};

/// Ticks between the blasts that run through a wreck.
const RUPTURE_GAP: u32 = 10;

/// A scene that has no time is passed over in the same tick.
pub(super) fn show(scene: Scene) -> impl FnOnce(&mut World) {
    move |world| {
        despawn_all::<Bomb>(world);
        if !open(world, scene) {
            finish(world, scene);
        }
    }
}

pub(super) fn play(
    mut commands: Commands,
    mut phase: ResMut<RunPhase>,
    intents: Query<&Intent>,
    wrecks: Query<&Body, With<Wreck>>,
    mut cues: MessageWriter<Cue>,
) {
    let RunPhase::Scene(showing) = &mut *phase else {
        return;
    };
    showing.elapsed += 1;
    let detonation = (showing.length as f32 * Wreck::DETONATION) as u32;
    for &Body { at, half, .. } in wrecks {
        if showing.elapsed == detonation {
            cues.write(Cue::Detonated { at });
        } else if showing.elapsed < detonation && showing.elapsed.is_multiple_of(RUPTURE_GAP) {
            cues.write(Cue::Ruptured { at, reach: half.x });
        }
    }
    if showing.elapsed >= showing.length || intents.iter().any(|intent| intent.skip) {
        let scene = showing.scene;
        commands.queue(move |world: &mut World| finish(world, scene));
    }
}

fn finish(world: &mut World, scene: Scene) {
    match scene {
        Scene::Death => {
            despawn_all::<Wreck>(world);
            world.insert_resource(RunPhase::Fight);
        }
        Scene::Dawn => show(Scene::Tally)(world),
        Scene::Tally if world.resource::<Plan>().is_finale => show(Scene::Credits)(world),
        Scene::Tally | Scene::Credits => {
            // Shots would hang in the air behind the cards.
            despawn_all::<Serial>(world);
            world.run_system_cached(pick::reward).expect("a run has all that it reads");
        }
        Scene::Journey => WaveStart::begin_next(world),
    }
}
