//! Invaders. Each is a mix of a few moves and attacks that the rules choose; none has code of its own.

mod attacks;
mod boss;
mod damage;
mod flight;
mod formation;
mod peril;
mod posture;
mod pull;
mod route;
mod serpent;
mod sortie;
mod spawn;
mod weapon;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use boss::{Boss, BossPart};
pub(super) use damage::Wound;
pub use flight::Flight;
pub use formation::{March, Members, Slot};
pub use peril::Peril;
pub use posture::Posture;
pub(super) use pull::throw_back;
pub use serpent::Segment;
pub use sortie::{Sortie, Stage};
pub(super) use spawn::Spawner;
pub use weapon::Weapon;

use super::random::Generator;
use super::tick::AddTickMessage;
use super::{Tick, TickSystems, player};
use crate::rules::{Enemy, Id, Pressure, Stat, Stats, field};

#[derive(Default)]
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        let arming =
            (posture::work_hatches, posture::read_formations, weapon::cycle, attacks::discharge)
                .chain_ignore_deferred();
        let advance = (
            pull::pull,
            boss::move_parts,
            formation::march,
            flight::fly,
            sortie::sally,
            serpent::slither,
        );
        let casualties = (damage::take_strikes, boss::take_wounds).chain();
        app.add_tick_message::<Wound>()
            .add_tick_message::<weapon::Discharge>()
            .add_systems(Tick, arming.in_set(Arming).in_set(TickSystems::Spawn))
            .add_systems(
                Tick,
                advance
                    .chain_ignore_deferred()
                    .in_set(Advance)
                    .in_set(TickSystems::Move)
                    .after(player::drive),
            )
            .add_systems(
                Tick,
                casualties.in_set(Casualties).in_set(TickSystems::Resolve).after(player::take_hits),
            );
    }
}

/// The invaders' share of [`TickSystems::Spawn`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arming;

/// The invaders' share of [`TickSystems::Move`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Advance;

/// The invaders' share of [`TickSystems::Resolve`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Casualties;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(Posture)]
pub struct Invader {
    pub kind: Id<Enemy>,
    pub health: u32,
    pub full_health: u32,
    /// False once its source has been milked dry.
    pub pays: bool,
    /// Whether it ends the run by reaching the ground.
    pub lands: bool,
}

/// An invader's own random stream.
#[derive(Component, Deref, DerefMut)]
struct Dice(Generator);

/// The product of every pressure on this wave.
#[derive(Resource, Clone, Copy, Deref)]
pub struct WavePressure(pub Pressure);

/// How fast invaders move and attack right now.
#[derive(SystemParam)]
struct Pace<'w> {
    pressure: Res<'w, WavePressure>,
    stats: Res<'w, Stats>,
}

impl Pace<'_> {
    fn time(&self) -> f32 {
        1.0 - self.stats[Stat::Slow]
    }

    fn movement(&self) -> f32 {
        self.pressure.speed.0 * self.time()
    }

    fn attacks(&self) -> f32 {
        self.pressure.attack_rate.0 * self.time()
    }

    /// For whatever is thrown at the cannon, be it a bomb or an invader.
    fn strikes(&self) -> f32 {
        self.pressure.bomb_speed.0 * self.time()
    }
}

/// How far from the middle an invader's centre may go, so that it stays in view and in the line of fire.
fn reach(half_width: f32) -> f32 {
    (field::WALL - half_width).clamp(0.0, player::REACH)
}
