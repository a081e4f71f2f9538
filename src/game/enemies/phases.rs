//! What wounds do to a boss: parts fall, phases change, and at last it goes down.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::pace::Pace;
use super::{Boss, BossPart, Invader, March, Posture, Weapon};
use crate::game::Cue;
use crate::game::body::Body;
use crate::game::messages::Wound;
use crate::game::wreck::Wreck;
use crate::rules::{Role, Rules};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Combatant {
    entity: Entity,
    invader: &'static Invader,
    body: &'static Body,
    part: Option<&'static BossPart>,
    posture: &'static mut Posture,
    weapon: &'static mut Weapon,
}

pub(super) fn take_wounds(
    mut commands: Commands,
    mut wounds: MessageReader<Wound>,
    mut bosses: Query<(Entity, &mut Boss, &mut March, &Body)>,
    mut invaders: Query<Combatant>,
    rules: Res<Rules>,
    pace: Pace,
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
        march.dropping -= design.recoil.0 * wound.damage as f32 / pace.pressure.boss_health.0;
        if wound.fatal {
            march.dropping -= design.parts[part].lift.0;
            fallen.push(design.parts.name(part));
        }
    }
    let falls = |part: &BossPart| {
        design.parts[part.id].on.as_deref().is_some_and(|holder| fallen.contains(&holder))
    };
    let standing = || {
        invaders
            .iter()
            .filter_map(|other| Some((other.invader, other.part.filter(|part| !falls(part))?)))
    };
    let health: u32 = standing()
        .filter(|(_, part)| part.role != Role::Armour)
        .map(|(invader, _)| invader.health)
        .sum();
    let guarded = standing().any(|(_, part)| part.role == Role::Vital);
    boss.full_health = boss.full_health.max(health);
    boss.health = health as f32 / boss.full_health.max(1) as f32;

    let phase = design.phases.iter().rposition(|phase| boss.health <= phase.from.0).unwrap_or(0);
    let before = boss.phase.replace(phase);
    let is_new_phase = before != Some(phase);
    if is_new_phase && before.is_some() && health > 0 {
        boss.rally = design.phases[phase].rally.ticks();
        if boss.rally > 0 {
            // A pattern needs room to open.
            march.dropping = (hull.at.y - design.height.0).clamp(-rules.bands.throw_back.0, 0.0);
        }
        cues.write(Cue::BossEnraged);
    }
    let killed = wounds.iter().filter(|(wound, _)| wound.fatal);
    let mut pieces = Vec::from_iter(killed.map(|(wound, part)| (*part, wound.kind, wound.at)));
    march.haste = design.phases[phase].pace.0;
    for CombatantItem { entity: other, invader, body, part, mut posture, mut weapon } in
        &mut invaders
    {
        if health == 0 || part.is_some_and(falls) {
            commands.entity(other).despawn();
            pieces.extend(part.map(|part| (part.id, invader.kind, body.at)));
            cues.write(Cue::Killed { at: body.at, kind: invader.kind, part: part.is_some() });
        } else if let Some(part) = part {
            posture.guarded = guarded && part.role == Role::Core;
            if !is_new_phase {
                continue;
            }
            let named = design.phases[..=phase]
                .iter()
                .rev()
                .find_map(|phase| phase.attacks.get(rules.enemies.name(invader.kind)));
            weapon.attack = named.map(|attack| rules.attacks.id(attack)).or(weapon.attack);
            if boss.rally > 0 {
                weapon.hasten();
            }
        }
    }
    if health == 0 {
        let at = if design.hull.is_some() {
            Some(hull.at)
        } else {
            wounds.last().map(|(wound, _)| wound.at)
        };
        let at = at.unwrap_or(hull.at);
        cues.write(Cue::BossDown { at });
        commands.entity(entity).despawn();
        if rules.scenes.death.ticks() > 0 {
            pieces.sort_by_key(|&(part, _, at)| (part.place(), at.x.to_bits(), at.y.to_bits()));
            let pieces = pieces.into_iter().map(|(_, kind, at)| (kind, at)).collect();
            commands
                .spawn((Body::new(at, vec2(hull.half.x, 0.0)), Wreck { boss: boss.id, pieces }));
        }
    }
}
