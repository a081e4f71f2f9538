//! What makes a carrier a boss: moving parts, a health bar and phases.

use bevy::prelude::*;

use super::{Invader, March, Pace, Posture, Slot, Weapon, Wound};
use crate::game::Cue;
use crate::game::body::Body;
use crate::rules::{self, Id, Role, Rules, TICK, field};

/// Pixels a tick at which a seesaw follows its hits.
const SEESAW_SPEED: f32 = 0.8;

#[derive(Component, Debug)]
pub struct Boss {
    pub id: Id<rules::Boss>,
    /// The share of its vital parts' health that is left.
    pub health: f32,
    full_health: u32,
    pub phase: Option<usize>,
    paid_releases: u32,
    /// How far the seesaw leans, and how far its hits have yet to drive it.
    tilt: f32,
    tilting: f32,
}

impl Boss {
    pub(super) fn new(id: Id<rules::Boss>, rules: &rules::Boss) -> Self {
        Self {
            id,
            health: 1.0,
            full_health: 0,
            phase: None,
            paid_releases: rules.paid_releases.0,
            tilt: 0.0,
            tilting: 0.0,
        }
    }

    pub(super) fn take_paid_release(&mut self) -> bool {
        self.paid_releases.checked_sub(1).inspect(|&left| self.paid_releases = left).is_some()
    }
}

#[derive(Component, Clone, Copy, Debug)]
pub struct BossPart {
    pub id: Id<rules::Part>,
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
    pace: Pace,
) {
    let Some((mut boss, march, mut body)) = boss.map(Single::into_inner) else {
        return;
    };
    let hangs = |side: f32| parts.iter().any(|(part, _)| part.side == side);
    if !(hangs(-1.0) && hangs(1.0)) {
        boss.tilting = -boss.tilt;
    }
    let lean = boss.tilting.clamp(-SEESAW_SPEED, SEESAW_SPEED);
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

type Anyone<'a> =
    (Entity, &'a Invader, &'a Body, Option<&'a BossPart>, &'a mut Posture, &'a mut Weapon);

pub(super) fn take_wounds(
    mut commands: Commands,
    mut wounds: MessageReader<Wound>,
    mut bosses: Query<(Entity, &mut Boss, &mut March, &Body)>,
    mut invaders: Query<Anyone>,
    (rules, pace): (Res<Rules>, Pace),
    mut cues: MessageWriter<Cue>,
) {
    let wounds: Vec<_> = wounds.read().filter_map(|wound| Some((wound, wound.part?))).collect();
    let Ok((entity, mut boss, mut march, hull)) = bosses.single_mut() else {
        return;
    };
    if wounds.is_empty() && boss.phase.is_some() {
        return;
    }
    let design = &rules.bosses[boss.id];
    let mut fallen = Vec::new();
    for &(wound, part) in &wounds {
        boss.tilting +=
            design.parts[part].seesaw.0 * wound.damage as f32 / pace.pressure.boss_health.0;
        if wound.fatal {
            march.dropping -= design.parts[part].lift.0;
            fallen.push(design.parts.name(part));
        }
    }
    let falls = |part: &BossPart| {
        design.parts[part.id].on.as_deref().is_some_and(|holder| fallen.contains(&holder))
    };
    let standing = || {
        invaders.iter().filter_map(|(_, invader, _, part, ..)| {
            Some((invader, part.filter(|part| !falls(part))?))
        })
    };
    let health: u32 = standing()
        .filter(|(_, part)| part.role != Role::Armour)
        .map(|(invader, _)| invader.health)
        .sum();
    let guarded = standing().any(|(_, part)| part.role == Role::Vital);
    boss.full_health = boss.full_health.max(health);
    boss.health = health as f32 / boss.full_health.max(1) as f32;

    let phase = design.phases.iter().rposition(|phase| boss.health <= phase.from.0).unwrap_or(0);
    if boss.phase.replace(phase).is_some_and(|before| before != phase) && health > 0 {
        cues.write(Cue::BossEnraged);
    }
    march.haste = design.phases[phase].pace.0;
    for (other, invader, body, part, mut posture, mut weapon) in &mut invaders {
        if health == 0 || part.is_some_and(falls) {
            commands.entity(other).despawn();
            cues.write(Cue::Killed { at: body.at, kind: invader.kind, part: part.is_some() });
        } else if let Some(part) = part {
            posture.guarded = guarded && part.role == Role::Core;
            let named = design.phases[..=phase]
                .iter()
                .rev()
                .find_map(|phase| phase.attacks.get(rules.enemies.name(invader.kind)));
            weapon.attack = named.map(|attack| rules.attacks.id(attack)).or(weapon.attack);
        }
    }
    if health == 0 {
        let at = if design.hull.is_some() {
            Some(hull.at)
        } else {
            wounds.last().map(|(wound, _)| wound.at)
        };
        cues.write(Cue::BossDown { at: at.unwrap_or(hull.at), boss: boss.id });
        commands.entity(entity).despawn();
    }
}
