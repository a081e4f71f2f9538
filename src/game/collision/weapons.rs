//! What arcs, explosions, shock waves and spiked bunkers hit.

use bevy::prelude::*;

use super::stopper::BombStopper;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, in_order, least};
use crate::game::bomb::Bomb;
use crate::game::bullets::{Explosion, ShockWave, Spark};
use crate::game::bunkers::Bunker;
use crate::game::enemies::{Invader, Posture};
use crate::game::messages::{Erosion, Means, Strike};
use crate::game::sweep::overlaps;
use crate::game::{Cue, Seat};
use crate::rules::{Burst, Rules, Stat};

type Targets<'w, 's> =
    Query<'w, 's, (Entity, &'static Serial, &'static Body, &'static Posture), With<Invader>>;

/// In a fixed order.
fn open_to_harm<'a>(
    invaders: &'a Targets,
    is_near: impl Fn(&Body) -> bool,
) -> Vec<(Entity, Serial, &'a Body)> {
    let open = invaders.iter().filter(|(_, _, body, posture)| {
        is_near(body) && body.is_on_screen() && posture.is_vulnerable()
    });
    in_order(open.map(|(entity, &serial, body, _)| (entity, serial, body)), |&(_, serial, _)| {
        serial
    })
}

pub(super) fn arcs(
    mut commands: Commands,
    sparks: Populated<(Entity, &Serial, &Spark, &Body)>,
    invaders: Targets,
    rules: Res<Rules>,
    mut strikes: MessageWriter<Strike>,
    mut cues: MessageWriter<Cue>,
) {
    let mut open = open_to_harm(&invaders, |_| true);
    for (entity, _, &Spark { seat, arcs }, start) in
        in_order(sparks.iter(), |&(_, &serial, ..)| serial)
    {
        let mut from = start.at;
        for _ in 0..arcs {
            // What stands where the spark is has just been hit.
            let gaps = open
                .iter()
                .enumerate()
                .map(|(place, (.., body))| (body.at.distance(from), place, place));
            let Some(nearest) =
                least(gaps.filter(|(gap, ..)| (8.0..=rules.weapons.arc_reach.0).contains(gap)))
            else {
                break;
            };
            let (invader, _, &Body { at, .. }) = open.remove(nearest);
            strikes.write(Strike { invader, at, damage: 1, seat, means: Means::Aftermath });
            cues.write(Cue::Arced { from, to: at });
            from = at;
        }
        commands.entity(entity).despawn();
    }
}

pub(super) fn explosions(
    mut commands: Commands,
    explosions: Populated<(Entity, &Serial, &Explosion, &Body)>,
    invaders: Targets,
    rules: Res<Rules>,
    mut strikes: MessageWriter<Strike>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, _, &Explosion { seat, kind }, centre) in
        in_order(explosions.iter(), |&(_, &serial, ..)| serial)
    {
        commands.entity(entity).despawn();
        let Some(Burst { radius, damage }) = rules.enemies[kind].bursts else {
            continue;
        };
        cues.write(Cue::Blast { at: centre.at, radius: radius.0 });
        for (invader, _, body) in
            open_to_harm(&invaders, |body| body.at.distance(centre.at) <= radius.0)
        {
            strikes.write(Strike {
                invader,
                at: body.at,
                damage: damage.0,
                seat,
                means: Means::Aftermath,
            });
        }
    }
}

pub(super) fn shock_waves(
    mut waves: Populated<(&Serial, &mut ShockWave, &Body)>,
    invaders: Targets,
    bombs: Query<(Entity, &Body), With<Bomb>>,
    mut strikes: MessageWriter<Strike>,
    mut stopper: BombStopper,
) {
    for (_, mut wave, ring) in in_order(waves.iter_mut(), |&(&serial, ..)| serial) {
        let is_inside = |body: &Body| {
            body.rect().inflate(ring.half.x).contains(ring.at)
                && body.at.distance(ring.at) <= ring.half.x + body.half.y
        };
        for (invader, serial, &Body { at, .. }) in open_to_harm(&invaders, is_inside) {
            if !wave.struck.contains(&serial) {
                wave.struck.push(serial);
                strikes.write(Strike {
                    invader,
                    at,
                    damage: 1,
                    seat: wave.seat,
                    means: Means::Aftermath,
                });
            }
        }
        bombs
            .iter()
            .filter(|(_, body)| is_inside(body))
            .for_each(|(bomb, body)| stopper.stop(bomb, body));
    }
}

pub(super) fn spikes(
    bunkers: Query<(Entity, &Bunker, &Body)>,
    invaders: Targets,
    arsenal: Res<Arsenal>,
    mut strikes: MessageWriter<Strike>,
    mut erosions: MessageWriter<Erosion>,
) {
    let Some(seat) =
        [Seat::First, Seat::Second].into_iter().find(|&seat| arsenal[seat].has(Stat::Spikes))
    else {
        return;
    };
    for (bunker, cells, wall) in in_order(bunkers, |(_, bunker, _)| bunker.place) {
        for (invader, _, body) in
            open_to_harm(&invaders, |body| overlaps(body.swept(), wall.rect()))
        {
            if let Some(at) = cells.solid_within(wall, body.swept()) {
                strikes.write(Strike {
                    invader,
                    at,
                    damage: arsenal[seat].count(Stat::Spikes),
                    seat,
                    means: Means::Aftermath,
                });
                erosions.write(Erosion::Crater { bunker, at });
            }
        }
    }
}
