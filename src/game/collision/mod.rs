//! Finds what touched what during the tick's movement, and says so in messages.

mod cover;
mod hazards;
mod shots;
mod stopper;
mod weapons;

use bevy::prelude::*;

use super::messages::{BombShot, CannonHit, Strike};
use super::tick::AddTickMessage;
use super::{Tick, TickSystems};

#[derive(Default)]
pub struct CollisionPlugin;

impl Plugin for CollisionPlugin {
    fn build(&self, app: &mut App) {
        // The player goes first: a bomb that is shot down in this tick hits nothing.
        let ours = (
            shots::lances,
            shots::shots,
            shots::flak,
            weapons::arcs,
            weapons::shock_waves,
            weapons::spikes,
        )
            .chain_ignore_deferred();
        let theirs = (hazards::bombs, hazards::invaders).chain_ignore_deferred();
        app.add_tick_message::<Strike>()
            .add_tick_message::<CannonHit>()
            .add_tick_message::<BombShot>()
            .add_systems(Tick, (ours, theirs).chain().in_set(TickSystems::Collide));
    }
}
