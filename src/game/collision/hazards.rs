//! What bombs, rays and the invaders themselves hit.

use bevy::prelude::*;

use super::cover::first_bunker;
use crate::game::body::{Body, Serial};
use crate::game::bomb::Bomb;
use crate::game::bunkers::Bunker;
use crate::game::enemies::{Invader, Weapon};
use crate::game::messages::{CannonHit, Erosion};
use crate::game::player::Cannon;
use crate::game::sweep::{first_touch, overlaps};
use crate::game::{Cue, Culprit, Seat};
use crate::rules::Rules;

type Cannons<'w, 's> = Query<'w, 's, (Entity, &'static Seat, &'static Cannon, &'static Body)>;

/// Every cannon that `hazard` touches, unless it is out or safe.
fn touched<'a>(
    cannons: &'a Cannons,
    hazard: &'a Body,
) -> impl Iterator<Item = (Entity, Seat, Vec2)> {
    let open = cannons.iter().filter(|(_, _, cannon, _)| !cannon.out && cannon.safety == 0);
    open.filter(|(.., body)| first_touch(hazard, body).is_some())
        .map(|(entity, &seat, _, body)| (entity, seat, body.at))
}

/// Nothing above this height can touch a bunker or a cannon.
fn defences_top(cannons: &Cannons, bunkers: &Query<(Entity, &Bunker, &Body)>) -> f32 {
    let bodies = cannons.iter().map(|(.., body)| body).chain(bunkers.iter().map(|(.., body)| body));
    bodies.map(|body| body.rect().max.y).fold(0.0, f32::max)
}

pub(super) fn bombs(
    mut commands: Commands,
    bombs: Query<(Entity, &Serial, &Bomb, &Body)>,
    cannons: Cannons,
    bunkers: Query<(Entity, &Bunker, &Body)>,
    mut hits: MessageWriter<CannonHit>,
    mut erosions: MessageWriter<Erosion>,
    mut cues: MessageWriter<Cue>,
) {
    let top = defences_top(&cannons, &bunkers);
    for (entity, &by, bomb, body) in bombs.iter().filter(|(.., body)| body.swept().min.y <= top) {
        if let Some((bunker, along)) = first_bunker(bunkers, body) {
            let at = body.was.lerp(body.at, along);
            erosions.write(Erosion::Crater { bunker, at });
            cues.write(Cue::BunkerChipped { at });
            commands.entity(entity).despawn();
            continue;
        }
        for (cannon, seat, at) in touched(&cannons, body) {
            hits.write(CannonHit {
                cannon,
                seat,
                by,
                culprit: Culprit { kind: bomb.from, at },
                rammer: None,
            });
            commands.entity(entity).try_despawn();
        }
    }
}

pub(super) fn invaders(
    invaders: Query<(Entity, &Serial, &Invader, &Body, Option<&Weapon>)>,
    cannons: Cannons,
    bunkers: Query<(Entity, &Bunker, &Body)>,
    rules: Res<Rules>,
    mut hits: MessageWriter<CannonHit>,
    mut erosions: MessageWriter<Erosion>,
) {
    let top = defences_top(&cannons, &bunkers);
    for (entity, &by, invader, body, weapon) in &invaders {
        let mut hurt = |hazard: &Body, rammer| {
            for (cannon, seat, at) in touched(&cannons, hazard) {
                hits.write(CannonHit {
                    cannon,
                    seat,
                    by,
                    culprit: Culprit { kind: invader.kind, at },
                    rammer,
                });
            }
        };
        if let Some(ray) =
            weapon.and_then(|weapon| weapon.ray(&rules, body)).filter(|ray| ray.burning)
        {
            hurt(&ray.body, None);
        }
        let area = body.swept();
        if area.min.y <= top {
            hurt(body, Some(entity));
            let ground = bunkers
                .iter()
                .filter(|(_, bunker, wall)| overlaps(wall.rect(), area) && bunker.cells() > 0);
            erosions.write_batch(ground.map(|(bunker, ..)| Erosion::Grind { bunker, area }));
        }
    }
}
