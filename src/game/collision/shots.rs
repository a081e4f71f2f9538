//! What the player's shots and lances hit.

use std::mem;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cover::first_bunker;
use super::stopper::BombStopper;
use crate::game::Cue;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, in_order};
use crate::game::bomb::Bomb;
use crate::game::bullets::{Lance, Shot};
use crate::game::bunkers::Bunker;
use crate::game::enemies::{Invader, Posture};
use crate::game::grid::TargetGrid;
use crate::game::messages::{Erosion, Means, Strike};
use crate::game::sweep::overlaps;
use crate::rules::{Band, Rules, Stat, Stats};

type Invaders<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static Serial, &'static Body, &'static Invader, &'static Posture),
    Without<Shot>,
>;

/// An invader as this tick's shots find it, so that a second shot flies past one that the first killed.
struct Quarry {
    entity: Entity,
    at: Vec2,
    health: u32,
    vulnerable: bool,
}

impl Quarry {
    fn can_be_hurt(&self) -> bool {
        self.vulnerable && self.health > 0
    }
}

/// What a shot does where it hits.
#[derive(SystemParam)]
pub(super) struct Impacts<'w> {
    rules: Res<'w, Rules>,
    arsenal: Res<'w, Arsenal>,

    strikes: MessageWriter<'w, Strike>,
    erosions: MessageWriter<'w, Erosion>,
    cues: MessageWriter<'w, Cue>,
}

/// What is left of a shot after a hit.
enum Fate {
    Spent,
    Pierces,
    Bounces { way: Vec2 },
}

pub(super) fn shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &Serial, &mut Shot, &mut Body)>,
    invaders: Invaders,
    bunkers: Query<(Entity, &Bunker, &Body), Without<Shot>>,
    mut impacts: Impacts,
) {
    let shots = in_order(&mut shots, |&(_, &serial, ..)| serial);
    let (bodies, mut targets) =
        within_reach(&invaders, shots.iter().map(|(_, _, shot, body)| (&**shot, &**body)));
    let grid = TargetGrid::new(&bodies, shots.len());

    for (entity, _, mut shot, mut body) in shots {
        let wall = if shot.is_splinter || impacts.arsenal[shot.seat].has(Stat::Loopholes) {
            None
        } else {
            first_bunker(bunkers, &body)
        };
        let spent = loop {
            let hit = grid.first_hit(&body, |index| targets[index].health > 0);
            let Some(hit) = hit.filter(|hit| wall.is_none_or(|(_, along)| hit.along <= along))
            else {
                if let Some((bunker, along)) = wall {
                    impacts.on_bunker(bunker, body.was.lerp(body.at, along));
                }
                break wall.is_some();
            };
            let nose = shot.velocity.normalize_or_zero() * body.half.y;
            let at = body.was.lerp(body.at, hit.along) + nose;
            match impacts.on_invader(&mut shot, at, &mut targets, hit.index) {
                Fate::Spent => break true,
                Fate::Pierces => shot.pierce -= 1,
                Fate::Bounces { way } => {
                    shot.ricochet -= 1;
                    shot.velocity = way.normalize_or(Vec2::Y) * shot.velocity.length();
                    body.at = targets[hit.index].at;
                    break false;
                }
            }
        };
        if spent {
            commands.entity(entity).despawn();
        }
    }
}

/// Most ticks have no hit, so this leaves out every invader that no shot could affect.
fn within_reach<'a>(
    invaders: &Invaders,
    shots: impl Iterator<Item = (&'a Shot, &'a Body)>,
) -> (Vec<Body>, Vec<Quarry>) {
    let (mut reach, mut anywhere) = (Rect::EMPTY, false);
    for (shot, body) in shots {
        reach = reach.union(body.swept().inflate(1.0));
        anywhere |= shot.explosive || shot.ricochet > 0;
    }
    let near = invaders.iter().filter(|(_, _, body, ..)| {
        body.is_on_screen() && (anywhere || overlaps(body.swept(), reach))
    });
    let near = in_order(near, |&(_, &serial, ..)| serial).into_iter();
    near.map(|(entity, _, &body, &Invader { health, .. }, posture)| {
        (body, Quarry { entity, at: body.at, health, vulnerable: posture.is_vulnerable() })
    })
    .unzip()
}

impl Impacts<'_> {
    fn on_bunker(&mut self, bunker: Entity, at: Vec2) {
        self.erosions.write(Erosion::Crater { bunker, at });
        self.cues.write(Cue::BunkerChipped { at });
    }

    fn on_invader(
        &mut self,
        shot: &mut Shot,
        at: Vec2,
        targets: &mut [Quarry],
        index: usize,
    ) -> Fate {
        if !targets[index].vulnerable {
            self.cues.write(Cue::Deflected { at });
            return Fate::Spent;
        }
        let aimed = mem::take(&mut shot.aimed);
        let (centre, seat) = (targets[index].at, shot.seat);
        let mut strike = |target: &mut Quarry, at, damage, means| {
            target.health = target.health.saturating_sub(damage);
            self.strikes.write(Strike { invader: target.entity, at, damage, seat, means });
        };
        let stats = &self.arsenal[seat];
        let is_low = self.rules.bands.with(stats).at(centre.y) == Band::Low;
        let damage =
            shot.damage.saturating_add(if is_low { stats.count(Stat::LowDamage) } else { 0 });
        strike(
            &mut targets[index],
            at,
            damage,
            if shot.is_splinter { Means::Aftermath } else { Means::Shot { aimed } },
        );
        if mem::take(&mut shot.explosive) {
            let radius = self.rules.cannon.blast_radius.0 + stats[Stat::BlastRadius];
            self.cues.write(Cue::Blast { at: centre, radius });
            for target in targets.iter_mut() {
                if target.can_be_hurt() && target.at.distance(centre) <= radius {
                    strike(target, target.at, 1, Means::Blast);
                }
            }
        }
        match (targets[index].health, shot.pierce, shot.ricochet) {
            (0, 1.., _) => Fate::Pierces,
            (0, 0, 1..) => {
                let others = targets.iter().filter(|target| target.can_be_hurt());
                let ways = others.map(|target| target.at - centre);
                let shortest =
                    ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
                shortest.map_or(Fate::Spent, |way| Fate::Bounces { way })
            }
            _ => Fate::Spent,
        }
    }
}

pub(super) fn lances(
    mut lances: Query<(&Serial, &mut Lance, &Body)>,
    invaders: Invaders,
    bombs: Query<(Entity, &Body), With<Bomb>>,
    rules: Res<Rules>,
    arsenal: Res<Arsenal>,
    mut strikes: MessageWriter<Strike>,
    mut stopper: BombStopper,
) {
    for (_, mut lance, beam) in in_order(&mut lances, |&(&serial, ..)| serial) {
        let lit = |body: &Body| body.is_on_screen() && overlaps(body.swept(), beam.swept());
        let caught =
            invaders.iter().filter(|(_, _, body, _, posture)| lit(body) && !posture.is_sealed());
        for (invader, &serial, body, ..) in in_order(caught, |&(_, &serial, ..)| serial) {
            if !lance.struck.contains(&serial) {
                lance.struck.push(serial);
                strikes.write(Strike {
                    invader,
                    at: body.at,
                    damage: rules.lance.damage_with(&arsenal[lance.seat]),
                    seat: lance.seat,
                    means: Means::Lance,
                });
            }
        }
        for (bomb, body) in bombs.iter().filter(|(_, body)| lit(body)) {
            stopper.stop(bomb, body);
        }
    }
}

pub(super) fn flak(
    shots: Query<&Body, With<Shot>>,
    bombs: Populated<(Entity, &Body), With<Bomb>>,
    stats: Res<Stats>,
    mut stopper: BombStopper,
) {
    let shots = Vec::from_iter(shots.iter().copied());
    let grid = TargetGrid::new(&shots, bombs.count());
    for (bomb, body) in bombs.iter() {
        if grid
            .first_hit(&Body { half: body.half + stats[Stat::Flak], ..*body }, |_| true)
            .is_some()
        {
            stopper.stop(bomb, body);
        }
    }
}
