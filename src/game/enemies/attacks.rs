//! What comes out of a weapon: bombs, a ray or another invader.

use bevy::math::ops;
use bevy::prelude::*;

use super::pace::Pace;
use super::weapon::Discharge;
use super::{Boss, Spawner};
use crate::game::body::{Body, in_order};
use crate::game::bomb::{Bomb, MAX_BOMBS};
use crate::game::player::{self, Cannon};
use crate::game::{Cue, Seat};
use crate::rules::{DifficultyRules, Fires, Volley};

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
                    let bomb = Bomb { velocity, range, shape: volley.shape, from: kind };
                    spawner.commands.spawn(bomb.at(at, spawner.serials.take(), &rules));
                    bomb_room -= 1;
                }
                Cue::BombsDropped { at }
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
