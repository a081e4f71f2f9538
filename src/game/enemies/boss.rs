//! What makes a carrier a boss: moving parts, a health bar and phases.

use bevy::prelude::*;
use serde::Serialize;

use super::pace::Pace;
use super::{March, Posture, Slot};
use crate::game::body::Body;
use crate::rules::{self, BossRules, Id, Role, Rules, TICK, TICKS_PER_SECOND, field};

#[derive(Component, Debug, Serialize)]
pub struct Boss {
    pub id: Id<BossRules>,
    /// The share of its vital parts' health that is left.
    pub health: f32,
    pub(super) full_health: u32,
    pub phase: Option<usize>,
    paid_releases: u32,
    /// Ticks for which its new phase still shields it.
    pub(super) rally: u32,
    /// How far the seesaw leans, and how far its hits have yet to drive it.
    tilt: f32,
    pub(super) tilting: f32,
}

impl Boss {
    pub(super) fn new(id: Id<BossRules>, rules: &BossRules) -> Self {
        Self {
            id,
            health: 1.0,
            full_health: 0,
            phase: None,
            paid_releases: rules.paid_releases.0,
            rally: 0,
            tilt: 0.0,
            tilting: 0.0,
        }
    }

    pub(super) fn take_paid_release(&mut self) -> bool {
        self.paid_releases.checked_sub(1).inspect(|&left| self.paid_releases = left).is_some()
    }
}

#[derive(Component, Clone, Copy, Debug, Serialize)]
pub struct BossPart {
    pub id: Id<rules::Part>,
    #[serde(skip)]
    pub role: Role,
    /// Radians a tick.
    orbit: f32,
    /// The side of the seesaw that it hangs on: -1, 1, or 0 for neither.
    pub side: f32,
}

impl BossPart {
    pub(super) fn new(id: Id<rules::Part>, part: &rules::Part) -> Self {
        let side = if part.seesaw.0 == 0.0 { 0.0 } else { part.seesaw.0.signum() };
        Self { id, role: part.role, orbit: part.orbit.radians() * TICK, side }
    }
}

pub(super) fn move_parts(
    boss: Option<Single<(&mut Boss, &March, &mut Body)>>,
    mut parts: Query<(&BossPart, &mut Slot)>,
    rules: Res<Rules>,
    pace: Pace,
) {
    let Some((mut boss, march, mut body)) = boss.map(Single::into_inner) else {
        return;
    };
    let hangs = |side: f32| parts.iter().any(|(part, _)| part.side == side);
    if !(hangs(-1.0) && hangs(1.0)) {
        boss.tilting = -boss.tilt;
    }
    let fastest = rules.invaders.seesaw_speed.0 / TICKS_PER_SECOND as f32;
    let lean = boss.tilting.clamp(-fastest, fastest);
    boss.tilting -= lean;
    boss.tilt += lean;
    let mut highest = f32::MIN;
    for (part, mut slot) in &mut parts {
        if part.orbit != 0.0 {
            slot.home = Rot2::radians(part.orbit * march.haste * pace.time()) * slot.home;
        }
        slot.home.y += part.side * lean;
        highest = highest.max(slot.home.y);
    }
    // No part leaves by the top: a seesaw that has run out of chain sinks instead.
    if march.entering <= 0.0 {
        body.at.y = body.at.y.min(field::TOP - 30.0 - highest);
    }
}

pub(super) fn rally(
    boss: Single<(&mut Boss, &mut March)>,
    parts: Query<&mut Posture, With<BossPart>>,
) {
    let (mut boss, mut march) = boss.into_inner();
    boss.rally = boss.rally.saturating_sub(1);
    march.is_anchored = boss.rally > 0;
    for mut posture in parts {
        posture.rallying = boss.rally > 0 || march.gathering > 0;
    }
}
