//! Finds what touched what during the tick's movement, and says so in messages.

mod cover;
mod hazards;
mod shots;
mod stopper;
mod weapons;

use bevy::prelude::*;

use super::messages::{BombShot, CannonHit, Strike};
use super::tick::{AddTickMessage, armed_with};
use super::{Tick, TickSystems};
use crate::rules::Stat;

#[derive(Default)]
pub struct CollisionPlugin;

impl Plugin for CollisionPlugin {
    fn build(&self, app: &mut App) {
        // The player goes first: a bomb that is shot down in this tick hits nothing.
        let ours = (
            shots::lances,
            shots::shots,
            shots::flak.run_if(armed_with(&[Stat::Flak])),
            weapons::arcs,
            weapons::explosions,
            weapons::shock_waves,
            weapons::spikes.run_if(armed_with(&[Stat::Spikes])),
        )
            .chain_ignore_deferred();
        let theirs = (hazards::bombs, hazards::invaders).chain_ignore_deferred();
        app.add_tick_message::<Strike>()
            .add_tick_message::<CannonHit>()
            .add_tick_message::<BombShot>()
            .add_systems(Tick, (ours, theirs).chain().in_set(TickSystems::Collide));
    }
}
