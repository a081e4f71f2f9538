//! The lance: a charged beam over the cannon's whole column.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, Serials, in_order};
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, RunPhase, Seat};
use crate::rules::{Rules, Stat, field};

#[derive(Component, Debug, Serialize)]
#[require(Name::new("Lance"))]
pub struct Lance {
    #[serde(skip)]
    pub cannon: Entity,
    pub seat: Seat,
    pub left: u32,
    /// Each invader is struck once, however long it stays in the beam.
    pub struck: Vec<Serial>,
    pub kills: u32,
}

pub(super) fn fire(
    mut commands: Commands,
    mut cannons: Query<(Entity, &Seat, &mut Cannon, &Body, &Intent)>,
    burning: Query<&Lance>,
    mut serials: ResMut<Serials>,
    rules: Res<Rules>,
    arsenal: Res<Arsenal>,
    phase: Res<RunPhase>,
    mut cues: MessageWriter<Cue>,
) {
    // With several charges, a key that is held fires each as the one before ends.
    let is_free = |seat: Seat| {
        !arsenal[seat].has(Stat::LanceCharges) || burning.iter().all(|lance| lance.seat != seat)
    };
    let firing = cannons.iter_mut().filter(|&(_, &seat, ref cannon, _, intent)| {
        let is_ready = cannon.lance >= 1.0 && !cannon.out && !arsenal[seat].has(Stat::Builds);
        intent.lance && is_ready && is_free(seat) && *phase == RunPhase::Fight
    });
    for (entity, &seat, mut cannon, body, _) in in_order(firing, |&(_, &seat, ..)| seat) {
        cannon.lance -= 1.0;
        let half = vec2(arsenal[seat][Stat::LanceWidth], field::TOP - body.at.y) / 2.0;
        let lance = Lance {
            cannon: entity,
            seat,
            left: rules.lance.ticks_with(&arsenal[seat]),
            struck: Vec::new(),
            kills: 0,
        };
        commands.spawn((serials.take(), Body::new(body.at + Vec2::Y * half.y, half), lance));
        cues.write(Cue::LanceFired { at: body.at });
    }
}

pub(super) fn follow_cannon(
    mut commands: Commands,
    mut lances: Query<(Entity, &mut Lance, &mut Body), Without<Cannon>>,
    cannons: Query<&Body, With<Cannon>>,
) {
    for (entity, mut lance, mut body) in &mut lances {
        match (lance.left.checked_sub(1), cannons.get(lance.cannon)) {
            (Some(left), Ok(cannon)) => (lance.left, body.at.x) = (left, cannon.at.x),
            _ => commands.entity(entity).despawn(),
        }
    }
}
