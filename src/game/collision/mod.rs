//! Finds what touched what during the tick's movement, and says so in messages.

mod grid;
mod hazards;
mod shots;
mod sweep;

use bevy::prelude::*;

pub use grid::Grid;
pub use sweep::{Hit, first_touch};

use super::body::{Body, Serial};
use super::bunkers::Bunker;
use super::run::Culprit;
use super::tick::AddTickMessage;
use super::{Seat, Tick, TickSystems};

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

/// Something of the player's reached an invader that it can hurt. Written in a fixed order.
#[derive(Message, Clone, Copy)]
pub(super) struct Strike {
    pub invader: Entity,
    pub at: Vec2,
    pub damage: u32,
    pub seat: Seat,
    pub means: Means,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Shot,
    Blast,
    Lance,
}

/// A bomb, ray or invader reached a cannon.
#[derive(Message, Clone, Copy)]
pub(super) struct CannonHit {
    pub cannon: Entity,
    pub seat: Seat,
    pub by: Serial,
    pub culprit: Culprit,
    /// The invader, if it hit with its own body.
    pub rammer: Option<Entity>,
}

/// The first bunker on a shot's or bomb's way, with how far along the way it is.
fn first_bunker<'a>(
    bunkers: impl IntoIterator<Item = (Entity, &'a Bunker, &'a Body)>,
    mover: &Body,
) -> Option<(Entity, f32)> {
    let near = bunkers.into_iter().filter(|(.., body)| sweep::overlaps(body.rect(), mover.swept()));
    near.filter_map(|(entity, bunker, body)| {
        Some((entity, bunker.place, bunker.first_solid(body, mover.was, mover.at)?))
    })
    .min_by(|a, b| a.2.total_cmp(&b.2).then(a.1.cmp(&b.1)))
    .map(|(entity, _, along)| (entity, along))
}
