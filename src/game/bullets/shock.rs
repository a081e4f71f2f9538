//! The ring that spreads from a cannon as it lets go of a long pull.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, Serials, in_order};
use crate::game::player::Cannon;
use crate::game::{Clock, Cue, Intent, Seat};
use crate::rules::{Rules, Stat, TICK};

/// Its body is as wide as the ring is now.
#[derive(Component, Debug, Serialize)]
#[require(Name::new("Shock wave"))]
pub struct ShockWave {
    pub seat: Seat,
    pub reach: f32,
    /// Each invader is struck once.
    pub struck: Vec<Serial>,
}

pub(super) fn release(
    mut commands: Commands,
    mut cannons: Query<(&Seat, &mut Cannon, &Body, &Intent)>,
    mut serials: ResMut<Serials>,
    arsenal: Res<Arsenal>,
    rules: Res<Rules>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let armed = cannons
        .iter_mut()
        .filter(|(seat, cannon, ..)| arsenal[**seat].has(Stat::Shock) && !cannon.out);
    for (&seat, mut cannon, body, intent) in in_order(armed, |&(&seat, ..)| seat) {
        let lets_go = !intent.pull
            && std::mem::take(&mut cannon.strain) >= rules.weapons.shock_strain.0.max(1.0);
        if lets_go || clock.beats(arsenal[seat][Stat::Pulse] / 60.0) {
            let wave = ShockWave { seat, reach: arsenal[seat][Stat::Shock], struck: Vec::new() };
            commands.spawn((serials.take(), Body::new(body.at, Vec2::ZERO), wave));
            cues.write(Cue::Shocked { at: body.at });
        }
    }
}

pub(super) fn spread(
    waves: Populated<(Entity, &ShockWave, &mut Body)>,
    mut commands: Commands,
    rules: Res<Rules>,
) {
    for (entity, wave, mut body) in waves {
        if body.half.x >= wave.reach {
            commands.entity(entity).despawn();
        }
        body.half =
            Vec2::splat(wave.reach.min(body.half.x + rules.weapons.shock_speed.0 as f32 * TICK));
    }
}
