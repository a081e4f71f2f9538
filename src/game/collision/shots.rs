//! What the player's shots and lances hit.

use bevy::prelude::*;

use super::sweep::overlaps;
use super::{Grid, Means, Strike, first_bunker, first_touch};
use crate::game::Cue;
use crate::game::body::{Body, Serial, in_order};
use crate::game::bullets::{Bomb, Lance, Shot};
use crate::game::bunkers::{Bunker, Erosion};
use crate::game::enemies::{Invader, Posture};
use crate::game::scoring::Tally;
use crate::rules::{Rules, Stat, Stats};

type Invaders<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static Serial, &'static Body, &'static Invader, &'static Posture),
    Without<Shot>,
>;

/// An invader as this tick's shots find it, so that a second shot flies past one that the first killed.
struct Target {
    entity: Entity,
    health: u32,
    vulnerable: bool,
}

pub(super) fn shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &Serial, &mut Shot, &mut Body)>,
    invaders: Invaders,
    bunkers: Query<(Entity, &Bunker, &Body), Without<Shot>>,
    (rules, stats, mut tally): (Res<Rules>, Res<Stats>, ResMut<Tally>),
    (mut strikes, mut erosions, mut cues): (
        MessageWriter<Strike>,
        MessageWriter<Erosion>,
        MessageWriter<Cue>,
    ),
) {
    let shots = in_order(&mut shots, |shot| *shot.1);
    let busy = |shot: &Shot| shot.explosive || shot.ricochet > 0;
    // Most ticks have no hit, so begin by leaving out every invader that no shot could affect.
    let reach =
        shots.iter().fold(Rect::EMPTY, |reach, shot| reach.union(shot.3.swept())).inflate(1.0);
    let anywhere = shots.iter().any(|shot| busy(&shot.2));
    let near = invaders.iter().filter(|(_, _, body, ..)| {
        body.is_on_screen() && (anywhere || overlaps(body.swept(), reach))
    });
    let (bodies, mut targets): (Vec<Body>, Vec<Target>) = in_order(near, |invader| *invader.1)
        .into_iter()
        .map(|(entity, _, &body, invader, posture)| {
            (body, Target { entity, health: invader.health, vulnerable: posture.is_vulnerable() })
        })
        .unzip();
    let grid = Grid::new(&bodies, shots.len());

    for (entity, _, mut shot, mut body) in shots {
        let wall = if stats.has(Stat::Loopholes) { None } else { first_bunker(bunkers, &body) };
        let spent = loop {
            let hit = grid.first_hit(&body, |index| targets[index].health > 0);
            let Some(hit) = hit.filter(|hit| wall.is_none_or(|(_, along)| hit.along <= along))
            else {
                if let Some((bunker, along)) = wall {
                    let at = body.was.lerp(body.at, along);
                    erosions.write(Erosion::Crater { bunker, at });
                    cues.write(Cue::BunkerChipped { at });
                }
                break wall.is_some();
            };
            let at =
                body.was.lerp(body.at, hit.along) + shot.velocity.normalize_or_zero() * body.half.y;
            if !targets[hit.index].vulnerable {
                cues.write(Cue::Deflected { at });
                break true;
            }
            tally.hits += u32::from(std::mem::take(&mut shot.aimed));
            let (centre, seat) = (bodies[hit.index].at, shot.seat);
            let mut strike = |target: &mut Target, at, damage, means| {
                target.health = target.health.saturating_sub(damage);
                strikes.write(Strike { invader: target.entity, at, damage, seat, means });
            };
            strike(&mut targets[hit.index], at, shot.damage, Means::Shot);
            if std::mem::take(&mut shot.explosive) {
                cues.write(Cue::Blast { at: centre });
                for (target, other) in targets.iter_mut().zip(&bodies) {
                    if target.vulnerable
                        && target.health > 0
                        && other.at.distance(centre) <= rules.cannon.blast_radius.0
                    {
                        strike(target, other.at, 1, Means::Blast);
                    }
                }
            }
            if targets[hit.index].health > 0 {
                break true;
            }
            if shot.pierce > 0 {
                shot.pierce -= 1;
                continue;
            }
            let living = bodies
                .iter()
                .zip(&targets)
                .filter(|(_, target)| target.health > 0 && target.vulnerable);
            let ways = living.map(|(other, _)| other.at - centre).filter(|_| shot.ricochet > 0);
            let Some(way) = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
            else {
                break true;
            };
            shot.ricochet -= 1;
            shot.velocity = way.normalize_or(Vec2::Y) * shot.velocity.length();
            body.at = centre;
            break false;
        };
        if spent {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn lances(
    mut commands: Commands,
    mut lances: Query<(&Serial, &mut Lance, &Body)>,
    invaders: Invaders,
    bombs: Query<(Entity, &Body), With<Bomb>>,
    rules: Res<Rules>,
    (mut strikes, mut cues): (MessageWriter<Strike>, MessageWriter<Cue>),
) {
    for (_, mut lance, beam) in in_order(&mut lances, |lance| *lance.0) {
        let lit = |body: &Body| body.is_on_screen() && overlaps(body.swept(), beam.swept());
        let caught =
            invaders.iter().filter(|(_, _, body, _, posture)| lit(body) && !posture.is_sealed());
        for (invader, &serial, body, ..) in in_order(caught, |invader| *invader.1) {
            if !lance.struck.contains(&serial) {
                lance.struck.push(serial);
                strikes.write(Strike {
                    invader,
                    at: body.at,
                    damage: rules.lance.damage.0,
                    seat: lance.seat,
                    means: Means::Lance,
                });
            }
        }
        for (bomb, body) in bombs.iter().filter(|(_, body)| lit(body)) {
            commands.entity(bomb).try_despawn();
            cues.write(Cue::BombStopped { at: body.at });
        }
    }
}

pub(super) fn flak(
    mut commands: Commands,
    shots: Query<&Body, With<Shot>>,
    bombs: Query<(Entity, &Body), With<Bomb>>,
    stats: Res<Stats>,
    mut cues: MessageWriter<Cue>,
) {
    if !stats.has(Stat::Flak) {
        return;
    }
    for (bomb, body) in &bombs {
        let zone = Body { half: body.half + stats[Stat::Flak], ..*body };
        if shots.iter().any(|shot| first_touch(shot, &zone).is_some()) {
            commands.entity(bomb).try_despawn();
            cues.write(Cue::BombStopped { at: body.at });
        }
    }
}
