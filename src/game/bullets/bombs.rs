//! Bombs in flight.

use bevy::prelude::*;

use crate::game::body::{Body, Serial};
use crate::rules::{BombShape, Enemy, Id, Stat, Stats, field};

/// However fast a rules file fires, no more than this are in the air.
pub const MAX_BOMBS: usize = 5000;
const HALF: Vec2 = vec2(2.0, 2.0);

#[derive(Component, Clone, Copy, Debug)]
pub struct Bomb {
    /// Pixels a tick.
    pub velocity: Vec2,
    /// Pixels until it fizzles out.
    pub range: f32,
    pub shape: BombShape,
    pub from: Id<Enemy>,
}

impl Bomb {
    pub fn at(self, at: Vec2, serial: Serial) -> impl Bundle {
        (serial, Body::new(at, HALF), self)
    }
}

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
