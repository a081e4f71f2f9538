//! The lance: a charged beam over the cannon's whole column.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::body::{Body, Serial, Serials, in_order};
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, RunPhase, Seat};
use crate::rules::{Rules, Stat, Stats, field};

#[derive(Component, Debug, Serialize)]
#[require(Name::new("Lance"))]
pub struct Lance {
    #[serde(skip)]
    pub cannon: Entity,
    pub seat: Seat,
    pub left: u32,
    /// Each invader is struck once, however long it stays in the beam.
    pub struck: Vec<Serial>,
}

pub(super) fn fire(
    mut commands: Commands,
    mut cannons: Query<(Entity, &Seat, &mut Cannon, &Body, &Intent)>,
    mut serials: ResMut<Serials>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    phase: Res<RunPhase>,
    mut cues: MessageWriter<Cue>,
) {
    let firing = cannons.iter_mut().filter(|(_, _, cannon, _, intent)| {
        intent.lance && cannon.lance >= 1.0 && !cannon.out && *phase == RunPhase::Fight
    });
    for (entity, &seat, mut cannon, body, _) in in_order(firing, |&(_, &seat, ..)| seat) {
        cannon.lance = 0.0;
        let half = vec2(stats[Stat::LanceWidth], field::TOP - body.at.y) / 2.0;
        let lance =
            Lance { cannon: entity, seat, left: rules.lance.lasts.ticks(), struck: Vec::new() };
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
