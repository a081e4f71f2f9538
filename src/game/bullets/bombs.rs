//! Bombs in flight.

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::bomb::Bomb;
use crate::rules::{Stat, Stats, field};

pub(super) fn fly(
    mut commands: Commands,
    mut bombs: Query<(Entity, &mut Bomb, &mut Body)>,
    stats: Res<Stats>,
) {
    for (entity, mut bomb, mut body) in &mut bombs {
        if bomb.range <= 0.0 || body.at.y < field::GROUND || !body.is_on_screen() {
            commands.entity(entity).despawn();
            continue;
        }
        let step = bomb.velocity * (1.0 - stats[Stat::Slow]);
        body.at += step;
        bomb.range -= step.length();
    }
}
