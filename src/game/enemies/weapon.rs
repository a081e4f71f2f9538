//! The cycle of every weapon: it reloads, warns and fires.

use bevy::prelude::*;
use rand::RngExt;
use serde::Serialize;

use super::invader::Dice;
use super::pace::Pace;
use super::{Boss, BossPart, Invader, March, Posture};
use crate::game::Cue;
use crate::game::body::{Body, Serial};
use crate::rules::{Attack, Band, Enemy, Fires, Id, Rules, Stats, Tables, field};

#[derive(Component, Debug, Serialize)]
pub struct Weapon {
    pub(super) attack: Option<Id<Attack>>,
    low_attack: Option<Id<Attack>>,
    step: WeaponStep,
}

#[derive(Clone, Copy, Debug, Serialize)]
enum WeaponStep {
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

/// One round of an attack goes off.
#[derive(Message)]
pub(super) struct Discharge {
    pub by: Serial,
    pub kind: Id<Enemy>,
    pub at: Vec2,
    pub attack: Id<Attack>,
    pub round: u32,
    /// The way that a released invader sets out, or a curtain's gap lies: -1 or 1.
    pub heading: f32,
}

/// The column under an invader that is about to burn, or is burning.
pub struct Ray {
    pub body: Body,
    pub burning: bool,
}

impl Weapon {
    pub(super) fn new(enemy: &Enemy, rules: &Tables, dice: &mut Dice) -> Self {
        let find = |name: &Option<String>| name.as_ref().map(|name| rules.attacks.id(name));
        let step = WeaponStep::Reloading { left: dice.random_range(0.1..1.0) };
        Self { attack: find(&enemy.attack), low_attack: find(&enemy.low_attack), step }
    }

    pub(super) fn hasten(&mut self) {
        if let WeaponStep::Reloading { left } = &mut self.step {
            *left = 0.0;
        }
    }

    pub(super) fn is_reloading(&self) -> bool {
        matches!(self.step, WeaponStep::Reloading { .. })
    }

    pub(super) fn wind_up(&mut self, attack: Id<Attack>, rules: &Tables) {
        self.step = WeaponStep::Warning { attack, left: rules.attacks[attack].warning.ticks() };
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.step, WeaponStep::Warning { .. })
    }

    pub fn ray(&self, rules: &Tables, owner: &Body) -> Option<Ray> {
        let (WeaponStep::Warning { attack, .. } | WeaponStep::Firing { attack, .. }) = self.step
        else {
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

pub(super) fn cycle(
    mut armed: Query<Armed>,
    boss: Option<Single<&March, With<Boss>>>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    pace: Pace,
    mut discharges: MessageWriter<Discharge>,
    mut cues: MessageWriter<Cue>,
) {
    let (boss_haste, is_entering) =
        boss.map_or((1.0, false), |march| (march.haste, march.gathering > 0));
    for (&by, invader, body, posture, mut weapon, mut dice, is_part) in &mut armed {
        weapon.step = match weapon.step {
            WeaponStep::Reloading { .. }
                if posture.covered
                    || posture.shut
                    || !body.is_on_screen()
                    || is_part && is_entering =>
            {
                continue;
            }
            WeaponStep::Reloading { left } => {
                let low = weapon
                    .low_attack
                    .filter(|_| rules.bands.with(&stats).at(body.at.y) == Band::Low);
                let Some(attack) = low.or(weapon.attack) else {
                    continue;
                };
                let Attack { every, warning, .. } = rules.attacks[attack];
                if left > 0.0 {
                    let rate = pace.attacks() * if is_part { boss_haste } else { 1.0 };
                    WeaponStep::Reloading { left: left - rate / every.ticks().max(1) as f32 }
                } else {
                    cues.write(Cue::Warned {
                        at: body.at,
                        is_grave: rules.attacks[attack].fires.is_grave(),
                    });
                    WeaponStep::Warning { attack, left: warning.ticks() }
                }
            }
            WeaponStep::Warning { attack, left: 0 } => WeaponStep::Firing { attack, elapsed: 0 },
            WeaponStep::Warning { attack, left } => WeaponStep::Warning { attack, left: left - 1 },
            WeaponStep::Firing { attack, elapsed } => {
                let (rounds, gap, lasts) = match &rules.attacks[attack].fires {
                    Fires::Bombs(volley) => (volley.bursts.0, volley.burst_gap.ticks().max(1), 0),
                    Fires::Ray { lasts, .. } => (1, 1, lasts.ticks()),
                    Fires::Curtain(_) | Fires::Release { .. } => (1, 1, 0),
                };
                let round = elapsed / gap;
                if elapsed % gap == 0 && round < rounds {
                    let (kind, at) = (invader.kind, body.at.with_y(body.bottom()));
                    let heading = if dice.random() { -1.0 } else { 1.0 };
                    discharges.write(Discharge { by, kind, at, attack, round, heading });
                }
                if elapsed >= lasts.max((rounds - 1) * gap) {
                    if let Some(next) = &rules.attacks[attack].then
                        && weapon.attack == Some(attack)
                    {
                        weapon.attack = Some(rules.attacks.id(next));
                    }
                    WeaponStep::Reloading { left: dice.random_range(0.7..1.3) }
                } else {
                    WeaponStep::Firing { attack, elapsed: elapsed + 1 }
                }
            }
        };
    }
}
