//! How fast invaders move and attack.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Pressure, Stat, Stats};

/// The product of every pressure on this wave.
#[derive(Resource, Clone, Copy, Deref)]
pub struct WavePressure(pub Pressure);

/// How fast invaders move and attack right now.
#[derive(SystemParam)]
pub(super) struct Pace<'w> {
    pub pressure: Res<'w, WavePressure>,
    stats: Res<'w, Stats>,
}

impl Pace<'_> {
    pub fn time(&self) -> f32 {
        1.0 - self.stats[Stat::Slow]
    }

    pub fn movement(&self) -> f32 {
        self.pressure.speed.0 * self.time()
    }

    pub fn attacks(&self) -> f32 {
        self.pressure.attack_rate.0 * self.time()
    }

    /// For whatever is thrown at the cannon, be it a bomb or an invader.
    pub fn strikes(&self) -> f32 {
        self.pressure.bomb_speed.0 * self.time()
    }
}
