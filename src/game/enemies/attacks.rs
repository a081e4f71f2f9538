//! What comes out of a weapon: bombs, a curtain of them, a ray or another invader.

use bevy::math::ops;
use bevy::prelude::*;

use super::pace::Pace;
use super::weapon::Discharge;
use super::{Boss, Spawner};
use crate::game::body::{Body, in_order};
use crate::game::bomb::{Bomb, MAX_BOMBS};
use crate::game::player::{self, CANNON_Y, Cannon};
use crate::game::{Cue, Seat};
use crate::rules::{BombShape, Curtain, DifficultyRules, Fires, Volley, field};

/// The share of its fall in which a curtain opens.
const SPREADING: f32 = 0.25;

pub(super) fn discharge(
    mut discharges: PopulatedMessageReader<Discharge>,
    cannons: Query<(&Cannon, &Seat, &Body)>,
    bombs: Query<(), With<Bomb>>,
    mut boss: Option<Single<&mut Boss>>,
    pace: Pace,
    mut spawner: Spawner,
) {
    let rules = spawner.rules.clone();
    let difficulty = rules.difficulty.get(spawner.setup.difficulty);
    let widest = rules.invaders.widest_aim.radians().abs();
    let (mut bomb_room, mut room) = (MAX_BOMBS.saturating_sub(bombs.count()), spawner.room());
    for &Discharge { kind, at, attack, round, heading, .. } in
        in_order(discharges.read(), |discharge| discharge.by)
    {
        let cue = match &rules.attacks[attack].fires {
            Fires::Bombs(volley) => {
                let speed = volley.speed.per_tick() * pace.pressure.bomb_speed.0;
                let range = volley.range.map_or(f32::MAX, |range| range.0);
                let target = player::nearest(cannons, at.x).filter(|_| volley.aimed);
                let aim = target.map_or(0.0, |cannon| {
                    aim_at(&cannon, at, speed, difficulty).clamp(-widest, widest)
                });
                for angle in fan(volley, round, difficulty).take(bomb_room) {
                    let velocity = Rot2::radians(aim + angle) * Vec2::NEG_Y * speed;
                    let bomb =
                        Bomb { velocity, range, shape: volley.shape, from: kind, spreading: 0 };
                    spawner.commands.spawn(bomb.at(at, spawner.serials.take(), &rules));
                    bomb_room -= 1;
                }
                Cue::BombsDropped { at }
            }
            Fires::Curtain(curtain) => {
                let ticks = (curtain.falls.ticks() as f32 / pace.pressure.bomb_speed.0).max(1.0);
                let (fall, spreading) =
                    ((at.y - CANNON_Y).max(1.0) / ticks, (ticks * SPREADING).ceil());
                let cannon = player::nearest(cannons, at.x).map_or(0.0, |cannon| cannon.at.x);
                for x in curtain_columns(curtain, cannon, heading).take(bomb_room) {
                    let bomb = Bomb {
                        velocity: vec2((x - at.x) / spreading, -fall),
                        range: f32::MAX,
                        shape: BombShape::Pearl,
                        from: kind,
                        spreading: spreading as u32,
                    };
                    spawner.commands.spawn(bomb.at(at, spawner.serials.take(), &rules));
                    bomb_room -= 1;
                }
                Cue::CurtainFell { at }
            }
            Fires::Ray { .. } => Cue::RayFired { at },
            Fires::Release { enemy } if room.take(1) => {
                // Only a boss's ration pays. Anything else could be left alive and farmed.
                let pays = boss.as_mut().is_some_and(|boss| boss.take_paid_release());
                spawner.loose(rules.enemies.id(enemy), at, heading, 1.0, pays);
                Cue::Released { at }
            }
            Fires::Release { .. } => continue,
        };
        spawner.cues.write(cue);
    }
}

/// Radians from straight down.
fn aim_at(cannon: &Body, from: Vec2, speed: f32, difficulty: &DifficultyRules) -> f32 {
    let lead = cannon.velocity().x * difficulty.lead.0 * from.distance(cannon.at) / speed;
    let way = cannon.at.with_x((cannon.at.x + lead).clamp(-player::REACH, player::REACH)) - from;
    ops::atan2(way.x, -way.y)
}

fn fan(volley: &Volley, round: u32, difficulty: &DifficultyRules) -> impl Iterator<Item = f32> {
    let extra = ((volley.count.0 - 1) as f32 * difficulty.fans.0).round();
    let turned = (round as f32 - (volley.bursts.0 - 1) as f32 / 2.0) * volley.sweep.radians();
    let spread = volley.spread.radians();
    (0..=extra as u32).map(move |bomb| turned + (bomb as f32 - extra / 2.0) * spread)
}

/// From left to right. The gap lies to one side of the cannon, or to the other if a wall is too near.
fn curtain_columns(curtain: &Curtain, cannon: f32, side: f32) -> impl Iterator<Item = f32> {
    let (half, spacing) = (curtain.gap.0 / 2.0, curtain.spacing.0 as f32);
    let (stray, reach) = (side * curtain.stray.0, (field::WALL - half).max(0.0));
    let middle = if (cannon + stray).abs() <= reach { cannon + stray } else { cannon - stray };
    let middle = middle.clamp(-reach, reach);
    let steps = 0..(field::WIDTH / spacing) as u32;
    let left = steps.clone().rev().map(move |step| middle - half - step as f32 * spacing);
    let right = steps.map(move |step| middle + half + step as f32 * spacing);
    left.chain(right).filter(|x| x.abs() < field::WALL)
}
