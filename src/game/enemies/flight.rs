//! Invaders that fly alone in straight lines: falling, zigzagging or crossing.

use bevy::prelude::*;
use serde::Serialize;

use super::invader::furthest_x;
use super::pace::Pace;
use crate::game::body::Body;
use crate::rules::{Movement, field};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Flight {
    /// Pixels a tick. With no downward part it crosses the field and leaves.
    pub velocity: Vec2,
    /// Ticks for which it holds still while its column is marked.
    pub wait: u32,
}

impl Flight {
    pub(super) fn new(movement: Movement, heading: f32, pace: f32) -> Self {
        let (velocity, wait) = match movement {
            Movement::Fall { speed, warning } => (vec2(0.0, -speed.per_tick()), warning.ticks()),
            Movement::Zigzag { speed, sink } => {
                (vec2(heading * speed.per_tick(), -sink.per_tick()), 0)
            }
            Movement::Cross { speed, .. } => (vec2(heading * speed.per_tick(), 0.0), 0),
            _ => unreachable!("rules let only these fly alone"),
        };
        Self { velocity: velocity * pace, wait }
    }

    pub fn is_passing(&self) -> bool {
        self.velocity.y == 0.0
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut flyers: Query<(Entity, &mut Flight, &mut Body)>,
    pace: Pace,
) {
    for (entity, mut flight, mut body) in &mut flyers {
        if flight.wait > 0 {
            flight.wait -= 1;
            continue;
        }
        // A bonus is no threat, so pressure does not hurry it.
        body.at +=
            flight.velocity * if flight.is_passing() { pace.time() } else { pace.movement() };
        let outward = body.at.x * flight.velocity.x.signum();
        let reach = furthest_x(body.half.x);
        if flight.is_passing() {
            if outward > field::WALL + body.half.x {
                commands.entity(entity).despawn();
            }
        } else {
            if outward >= reach {
                flight.velocity.x = -flight.velocity.x;
            }
            body.at.x = body.at.x.clamp(-reach, reach);
        }
    }
}
