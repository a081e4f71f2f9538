//! How fast invaders move and attack.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::RunSetup;
use crate::game::grace::Grace;
use crate::rules::{Pressure, Rules, Stat, Stats};

/// The product of every pressure on this wave.
#[derive(Resource, Clone, Copy, Deref)]
pub struct WavePressure(pub Pressure);

/// How fast invaders move and attack right now.
#[derive(SystemParam)]
pub(super) struct Pace<'w> {
    pub pressure: Res<'w, WavePressure>,
    stats: Res<'w, Stats>,
    grace: Res<'w, Grace>,
    rules: Res<'w, Rules>,
    setup: Res<'w, RunSetup>,
}

impl Pace<'_> {
    pub fn time(&self) -> f32 {
        1.0 - self.stats[Stat::Slow]
    }

    pub fn movement(&self) -> f32 {
        self.pressure.speed.0 * self.time() * (1.0 + self.stats[Stat::Haste])
    }

    pub fn attacks(&self) -> f32 {
        self.pressure.attack_rate.0 * self.temper()
    }

    pub fn volleys(&self) -> f32 {
        self.rules.difficulty.get(self.setup.difficulty).volley_rate.0 * self.temper()
    }

    fn temper(&self) -> f32 {
        if self.grace.holds() { 0.0 } else { self.time() * (1.0 + self.stats[Stat::Provoke]) }
    }

    /// For whatever is thrown at the cannon, be it a bomb or an invader.
    pub fn strikes(&self) -> f32 {
        self.pressure.bomb_speed.0 * self.time()
    }
}
