//! Everything that is fired: the cannons' shots and lances, and the invaders' bombs.

mod bombs;
mod lance;
mod shots;

use bevy::prelude::*;

pub use bombs::Bomb;
pub(super) use bombs::MAX_BOMBS;
pub use lance::Lance;
pub use shots::{Gun, Shot, wing_offset};

use super::{Tick, TickSystems, enemies};

#[derive(Default)]
pub struct BulletsPlugin;

impl Plugin for BulletsPlugin {
    fn build(&self, app: &mut App) {
        let firing = (shots::fire, lance::fire).chain_ignore_deferred();
        let flying = (shots::fly, bombs::fly, lance::follow_cannon).chain_ignore_deferred();
        app.add_systems(
            Tick,
            firing.in_set(TickSystems::Spawn).before_ignore_deferred(enemies::Arming),
        )
        .add_systems(Tick, flying.in_set(TickSystems::Move).after(enemies::Advance));
    }
}
