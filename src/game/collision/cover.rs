//! Where a bunker stops a shot or a bomb.

use bevy::prelude::*;

use crate::game::body::{Body, least};
use crate::game::bunkers::Bunker;
use crate::game::sweep::overlaps;

/// The first bunker on the mover's way, with how far along the way it is.
pub(super) fn first_bunker<'a>(
    bunkers: impl IntoIterator<Item = (Entity, &'a Bunker, &'a Body)>,
    mover: &Body,
) -> Option<(Entity, f32)> {
    let near = bunkers.into_iter().filter(|(.., body)| overlaps(body.rect(), mover.swept()));
    least(near.filter_map(|(entity, bunker, body)| {
        let along = bunker.first_solid(body, mover.was, mover.at)?;
        Some((along, bunker.place, (entity, along)))
    }))
}
