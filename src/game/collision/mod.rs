//! Finds what touched what during the tick's movement, and says so in messages.

mod cover;
mod grid;
mod hazards;
mod shots;

use bevy::prelude::*;

pub use grid::TargetGrid;

use super::messages::{CannonHit, Strike};
use super::tick::AddTickMessage;
use super::{Tick, TickSystems};

#[derive(Default)]
pub struct CollisionPlugin;

impl Plugin for CollisionPlugin {
    fn build(&self, app: &mut App) {
        // The player goes first: a bomb that is shot down in this tick hits nothing.
        let ours = (shots::lances, shots::shots, shots::flak).chain_ignore_deferred();
        let theirs = (hazards::bombs, hazards::invaders).chain_ignore_deferred();
        app.add_tick_message::<Strike>()
            .add_tick_message::<CannonHit>()
            .add_systems(Tick, (ours, theirs).chain().in_set(TickSystems::Collide));
    }
}
