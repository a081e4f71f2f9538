//! Weapons: they reload, warn, and then drop bombs, burn a ray or release an invader.

use bevy::math::ops;
use bevy::prelude::*;
use rand::RngExt;

use super::{Boss, BossPart, Dice, Invader, March, Pace, Posture, Spawner};
use crate::game::body::{Body, Serial, in_order};
use crate::game::bullets::{Bomb, MAX_BOMBS};
use crate::game::player::{self, Cannon};
use crate::game::{Cue, Seat};
use crate::rules::{Attack, Band, DifficultyRules, Enemy, Fires, Id, Tables, Volley, field};

/// No aimed bomb flies flatter than this many radians from straight down.
const WIDEST_AIM: f32 = 0.9;

#[derive(Component, Debug)]
pub struct Weapon {
    pub(super) attack: Option<Id<Attack>>,
    low_attack: Option<Id<Attack>>,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// The share of a reload that is left, so that the attack can change midway.
    Reloading {
        left: f32,
    },
    Warning {
        attack: Id<Attack>,
        left: u32,
    },
    Firing {
        attack: Id<Attack>,
        elapsed: u32,
    },
}

/// The column under an invader that is about to burn, or is burning.
pub struct Ray {
    pub body: Body,
    pub burning: bool,
}

impl Weapon {
    pub(super) fn new(enemy: &Enemy, rules: &Tables, dice: &mut Dice) -> Self {
        let find = |name: &Option<String>| name.as_ref().map(|name| rules.attacks.id(name));
        let state = State::Reloading { left: dice.random_range(0.1..1.0) };
        Self { attack: find(&enemy.attack), low_attack: find(&enemy.low_attack), state }
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.state, State::Warning { .. })
    }

    pub fn ray(&self, rules: &Tables, owner: &Body) -> Option<Ray> {
        let (State::Warning { attack, .. } | State::Firing { attack, .. }) = self.state else {
            return None;
        };
        let Fires::Ray { width, .. } = rules.attacks[attack].fires else {
            return None;
        };
        let half = vec2(width.0, (owner.bottom() - field::GROUND).max(0.0)) / 2.0;
        let middle = field::GROUND + half.y;
        let body = Body { at: owner.at.with_y(middle), was: owner.was.with_y(middle), half };
        Some(Ray { body, burning: !self.is_warning() })
    }
}

type Armed<'a> =
    (&'a Serial, &'a Invader, &'a Body, &'a Posture, &'a mut Weapon, &'a mut Dice, Has<BossPart>);

pub(super) fn attack(
    mut armed: Query<Armed>,
    cannons: Query<(&Cannon, &Seat, &Body)>,
    bombs: Query<(), With<Bomb>>,
    mut boss: Query<(&mut Boss, &March)>,
    pace: Pace,
    mut spawner: Spawner,
) {
    let mut boss = boss.single_mut().ok();
    let boss_haste = boss.as_ref().map_or(1.0, |(_, march)| march.haste);
    let rules = &*spawner.rules;
    let mut firing = Vec::new();
    for (&serial, invader, body, posture, mut weapon, mut dice, is_part) in &mut armed {
        if posture.covered && matches!(weapon.state, State::Reloading { .. }) {
            continue;
        }
        weapon.state = match weapon.state {
            State::Reloading { left } => {
                let low = weapon.low_attack.filter(|_| rules.bands.at(body.at.y) == Band::Low);
                let Some(attack) =
                    low.or(weapon.attack).filter(|_| body.is_on_screen() && !posture.shut)
                else {
                    continue;
                };
                let rate = pace.attacks() * if is_part { boss_haste } else { 1.0 };
                if left > 0.0 {
                    State::Reloading {
                        left: left - rate / rules.attacks[attack].every.ticks().max(1) as f32,
                    }
                } else {
                    spawner.cues.write(Cue::Warned { at: body.at });
                    State::Warning { attack, left: rules.attacks[attack].warning.ticks() }
                }
            }
            State::Warning { attack, left: left @ 1.. } => {
                State::Warning { attack, left: left - 1 }
            }
            State::Warning { attack, .. } => State::Firing { attack, elapsed: 0 },
            State::Firing { attack, elapsed } => {
                let (rounds, gap, lasts) = match &rules.attacks[attack].fires {
                    Fires::Bombs(volley) => (volley.bursts.0, volley.burst_gap.ticks().max(1), 0),
                    Fires::Ray { lasts, .. } => (1, 1, lasts.ticks()),
                    Fires::Release { .. } => (1, 1, 0),
                };
                if elapsed % gap == 0 && elapsed / gap < rounds {
                    firing.push((
                        serial,
                        invader.kind,
                        *body,
                        attack,
                        elapsed / gap,
                        dice.random::<bool>(),
                    ));
                }
                if elapsed >= lasts.max((rounds - 1) * gap) {
                    State::Reloading { left: dice.random_range(0.7..1.3) }
                } else {
                    State::Firing { attack, elapsed: elapsed + 1 }
                }
            }
        };
    }
    if firing.is_empty() {
        return;
    }

    let rules = spawner.rules.clone();
    let (mut room, mut invader_room) = (MAX_BOMBS.saturating_sub(bombs.count()), spawner.room());
    for (_, from, body, attack, round, leftward) in in_order(firing, |shot| shot.0) {
        let at = body.at.with_y(body.bottom());
        match &rules.attacks[attack].fires {
            Fires::Bombs(volley) => {
                let difficulty = rules.difficulty.get(spawner.setup.difficulty);
                let speed = volley.speed.per_tick() * pace.pressure.bomb_speed.0;
                let target = player::nearest(cannons, at.x).filter(|_| volley.aimed);
                let aim = target.map_or(0.0, |cannon| aim_at(&cannon, at, speed, difficulty));
                for angle in fan(volley, round, difficulty).take(room) {
                    let velocity = Rot2::radians(aim + angle) * Vec2::NEG_Y * speed;
                    let bomb = Bomb {
                        velocity,
                        range: volley.range.map_or(f32::MAX, |range| range.0),
                        shape: volley.shape,
                        from,
                    };
                    spawner.commands.spawn(bomb.at(at, spawner.serials.take()));
                    room -= 1;
                }
                spawner.cues.write(Cue::BombsDropped { at });
            }
            Fires::Ray { .. } => {
                spawner.cues.write(Cue::RayFired { at });
            }
            Fires::Release { enemy } if invader_room.take(1) => {
                // Only a boss's ration pays. Anything else could be left alive and farmed.
                let pays = boss.as_mut().is_some_and(|(boss, _)| boss.take_paid_release());
                spawner.loose(
                    rules.enemies.id(enemy),
                    at,
                    if leftward { -1.0 } else { 1.0 },
                    1.0,
                    pays,
                );
                spawner.cues.write(Cue::Released { at });
            }
            Fires::Release { .. } => {}
        }
    }
}

/// Radians from straight down.
fn aim_at(cannon: &Body, from: Vec2, speed: f32, difficulty: &DifficultyRules) -> f32 {
    let lead = cannon.velocity().x * difficulty.lead.0 * from.distance(cannon.at) / speed;
    let way = cannon.at.with_x((cannon.at.x + lead).clamp(-player::REACH, player::REACH)) - from;
    ops::atan2(way.x, -way.y).clamp(-WIDEST_AIM, WIDEST_AIM)
}

fn fan(volley: &Volley, round: u32, difficulty: &DifficultyRules) -> impl Iterator<Item = f32> {
    let extra = ((volley.count.0 - 1) as f32 * difficulty.fans.0).round();
    let turned = (round as f32 - (volley.bursts.0 - 1) as f32 / 2.0) * volley.sweep.radians();
    let spread = volley.spread.radians();
    (0..=extra as u32).map(move |bomb| turned + (bomb as f32 - extra / 2.0) * spread)
}
