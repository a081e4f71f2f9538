//! What invaders drop. The bullets plugin flies it.

use bevy::prelude::*;
use serde::Serialize;

use super::body::{Body, Serial};
use crate::rules::{BombShape, Enemy, Id, Tables};

/// However fast a rules file fires, no more than this are in the air.
pub const MAX_BOMBS: usize = 5000;

#[derive(Component, Clone, Copy, Debug, Serialize)]
#[require(Name::new("Bomb"))]
pub struct Bomb {
    /// Pixels a tick.
    pub velocity: Vec2,
    /// Pixels until it fizzles out.
    pub range: f32,
    #[serde(skip)]
    pub shape: BombShape,
    pub from: Id<Enemy>,
    /// Ticks for which it still flies sideways, if it is to drop straight after that.
    pub spreading: u32,
}

impl Bomb {
    pub fn at(self, at: Vec2, serial: Serial, rules: &Tables) -> impl Bundle + use<> {
        (serial, Body::new(at, rules.invaders.bomb_hitbox.half()), self)
    }
}
