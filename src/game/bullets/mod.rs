//! Everything that is fired: the cannons' shots and lances, and the invaders' bombs.

mod aftermath;
mod bombs;
mod lance;
mod shock;
mod shots;
mod turrets;

use bevy::prelude::*;

pub use aftermath::{Explosion, Spark};
pub use lance::Lance;
pub use shock::ShockWave;
pub use shots::{Gun, Shot, wing_offset};

use super::bomb::Bomb;
use super::messages::{ShotFired, Wound};
use super::tick::{AddTickMessage, armed_with, this_tick};
use super::{AddToChecksum, Tick, TickSystems};
use crate::rules::Stat;

#[derive(Default)]
pub struct BulletsPlugin;

impl Plugin for BulletsPlugin {
    fn build(&self, app: &mut App) {
        let extras = (shock::release, turrets::fire)
            .chain_ignore_deferred()
            .run_if(armed_with(&[Stat::Shock, Stat::Turrets]));
        let firing = (shots::fire, lance::fire, extras).chain_ignore_deferred();
        let flying =
            (shots::fly, bombs::fly, lance::follow_cannon, shock::spread).chain_ignore_deferred();
        app.add_tick_message::<ShotFired>()
            .add_systems(Tick, firing.in_set(TickSystems::Fire))
            .add_systems(Tick, flying.in_set(TickSystems::Fly))
            .add_systems(
                Tick,
                (aftermath::follow_kills, aftermath::burst)
                    .chain_ignore_deferred()
                    .run_if(this_tick::<Wound>)
                    .in_set(TickSystems::Aftermath),
            )
            .add_to_checksum::<Spark>("spark")
            .add_to_checksum::<Explosion>("explosion")
            .add_to_checksum::<ShockWave>("shock wave")
            .add_to_checksum::<Gun>("gun")
            .add_to_checksum::<Shot>("shot")
            .add_to_checksum::<Lance>("lance")
            .add_to_checksum::<Bomb>("bomb");
    }
}
