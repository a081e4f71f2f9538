//! Capsules that fall from saucers, and the timed boosts inside them.

use bevy::prelude::*;
use serde::Serialize;

use super::body::{Body, Serial, in_order};
use super::loadout::Loadout;
use super::player::Cannon;
use super::{AddToChecksum, Cue, RunPhase, Tick, TickSystems, arsenal};
use crate::rules::{Id, Pickup, Rules, field};

#[derive(Default)]
pub struct PickupsPlugin;

impl Plugin for PickupsPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            Tick,
            (fall_and_collect, run_boosts, arsenal::refit).chain().in_set(TickSystems::Collect),
        )
        .add_to_checksum::<Capsule>("capsule")
        .add_to_checksum::<Loadout>("loadout");
    }
}

#[derive(Component, Clone, Copy, Serialize)]
#[require(Name::new("Capsule"))]
pub struct Capsule(pub Id<Pickup>);

fn fall_and_collect(
    mut commands: Commands,
    mut capsules: Query<(Entity, &Serial, &Capsule, &mut Body), Without<Cannon>>,
    cannons: Query<(&Cannon, &Body)>,
    mut loadout: ResMut<Loadout>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, _, &Capsule(pickup), mut body) in
        in_order(&mut capsules, |&(_, &serial, ..)| serial)
    {
        body.at.y -= rules.cannon.pickup_speed.per_tick();
        let catches = |(cannon, catcher): (&Cannon, &Body)| {
            !cannon.out && !catcher.rect().intersect(body.swept()).is_empty()
        };
        if cannons.iter().any(catches) {
            loadout.boost(&rules, pickup);
            cues.write(Cue::Collected { at: body.at, pickup });
            commands.entity(entity).despawn();
        } else if body.at.y < field::GROUND - body.half.y {
            commands.entity(entity).despawn();
        }
    }
}

fn run_boosts(mut loadout: ResMut<Loadout>, phase: Res<RunPhase>) {
    if *phase == RunPhase::Fight {
        // A boost that merely has a tick less left changes no stat.
        let boosts = &mut loadout.bypass_change_detection().boosts;
        let before = boosts.len();
        boosts.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        if boosts.len() < before {
            loadout.set_changed();
        }
    }
}
