//! The march. A formation and a boss's hull are the same thing here: a carrier with members in slots.

use bevy::math::ops;
use bevy::prelude::*;
use serde::Serialize;

use super::Invader;
use super::invader::furthest_x;
use super::pace::Pace;
use crate::game::Clock;
use crate::game::body::Body;
use crate::rules::{Attack, BossRules, Formation, Rules, TICK, Tables, field};

#[derive(Component)]
#[relationship(relationship_target = Members)]
pub struct MemberOf(pub Entity);

#[derive(Component, Deref)]
#[relationship_target(relationship = MemberOf)]
pub struct Members(Vec<Entity>);

#[derive(Component, Debug, Serialize)]
pub struct Slot {
    /// From the carrier's centre.
    pub home: Vec2,
    pub row: usize,
    pub column: usize,
    /// Where the slot is on the field.
    pub at: Vec2,
    /// Its owner has left it for now.
    pub vacant: bool,
    /// How far a Lifter has raised it.
    pub lifted: f32,
}

impl Slot {
    pub fn new(home: Vec2, row: usize, column: usize) -> Self {
        Self { home, row, column, at: Vec2::ZERO, vacant: false, lifted: 0.0 }
    }
}

#[derive(Component, Debug, Default, Serialize)]
#[require(Name::new("Formation"))]
pub struct March {
    /// Pixels a tick, sideways and down.
    speed: f32,
    sink: f32,
    /// Multiplies both. It rises as a formation thins, or as a boss changes phase.
    pub haste: f32,
    pub heading: f32,
    drop: f32,
    /// Pixels still to come down on entering.
    pub entering: f32,
    /// Ticks until the last of it has flown in.
    pub gathering: u32,
    /// Pixels still to drop, or to rise if negative.
    pub dropping: f32,
    sway: Vec2,
    /// How many set out, if losses make it quicken.
    strength: Option<usize>,
    /// The box around the living members, from the carrier's centre.
    pub extent: Rect,
    /// The underside of the lowest member that can land, from the carrier's centre.
    pub keel: Option<f32>,
    /// Ticks for which it has stood on the floor.
    pub countdown: u32,
    /// Toward a volley, from 0 to 1.
    pub charge: f32,
    /// How far the pull has brought it down, and whether it is doing so now.
    pub(super) dragged: f32,
    pub is_dragged: bool,
    /// A harpoon tore it out of another.
    pub is_torn: bool,
    /// Whether an Anchor or a boss's rally keeps it from being pulled, and whether one hoists its neighbours.
    pub is_anchored: bool,
    pub(super) has_lifter: bool,
}

impl March {
    pub(super) fn of_formation(formation: &Formation, rules: &Tables, start_height: f32) -> Self {
        Self {
            speed: formation.speed.per_tick(),
            haste: 1.0,
            heading: if formation.leftward { -1.0 } else { 1.0 },
            drop: rules.bands.drop.0,
            entering: (start_height - formation.top.0.min(field::CEILING)).max(0.0),
            sway: vec2(formation.weave.0, formation.ripple.0),
            strength: Some(formation.slots().count()),
            ..default()
        }
    }

    pub(super) fn of_boss(boss: &BossRules, start_height: f32) -> Self {
        Self {
            speed: boss.speed.per_tick(),
            sink: boss.sink.per_tick(),
            haste: 1.0,
            heading: 1.0,
            entering: start_height - boss.height.0,
            ..default()
        }
    }

    pub(super) fn of_haul(members: usize, rules: &Tables) -> Self {
        let sink = rules.weapons.torn_sink.0 as f32 * TICK;
        Self { sink, haste: 1.0, heading: 1.0, strength: Some(members), is_torn: true, ..default() }
    }

    pub fn has_arrived(&self) -> bool {
        self.entering <= 0.0 && self.gathering == 0
    }

    pub fn is_boss(&self) -> bool {
        self.strength.is_none()
    }

    /// A rectangle with no height.
    pub fn lower_edge(&self, carrier: &Body) -> Rect {
        Rect {
            min: carrier.at + self.extent.min,
            max: carrier.at + self.extent.max.with_y(self.extent.min.y),
        }
    }

    /// While it is being counted down.
    pub fn ticks_to_land(&self, rules: &Tables) -> Option<u32> {
        (self.countdown > 0).then(|| rules.countdown.lasts.ticks().saturating_sub(self.countdown))
    }

    pub fn is_about_to_volley(&self, attack: &Attack) -> bool {
        self.charge * (attack.every.0 + attack.warning.0) > attack.every.0
    }

    /// How low its members will get with no further turn, if that can end the run.
    pub(super) fn committed_bottom(&self, carrier: &Body) -> Option<f32> {
        self.keel.map(|_| carrier.at.y + self.extent.min.y - self.entering - self.dropping.max(0.0))
    }
}

type Member<'a> = (&'a Invader, &'a Slot, &'a Body);

pub(super) fn march(
    mut commands: Commands,
    mut carriers: Query<(Entity, &mut March, &mut Body, Option<Ref<Members>>), Without<Slot>>,
    members: Query<Member>,
    rules: Res<Rules>,

    pace: Pace,
) {
    for (entity, mut march, mut body, living) in &mut carriers {
        march.gathering = march.gathering.saturating_sub(1);
        let Some(living) = living else {
            // A serpent's boss has no members, and outlives them.
            if !march.is_boss() {
                commands.entity(entity).despawn();
            }
            continue;
        };
        // Unless they move in their slots, its edge changes only with its members.
        if living.is_changed() || march.is_boss() || march.has_lifter {
            measure(&mut march, body.half.x, members.iter_many(living.iter()).matched());
            if let Some(strength) = march.strength {
                let lost = 1.0 - living.len() as f32 / strength as f32;
                march.haste = 1.0 + (rules.pacing.quickening.0 - 1.0) * lost * lost;
            }
        }
        advance(&mut march, &mut body, &rules, pace.movement());
    }
}

pub(super) fn place_members(
    carriers: Query<(&March, &Body, &Members), Without<Slot>>,
    mut members: Query<(&mut Slot, &mut Body)>,
    rules: Res<Rules>,
    clock: Res<Clock>,
) {
    let phase = clock.tick as f32 * (rules.invaders.sway.radians() * TICK);
    for (march, body, living) in carriers {
        let mut found = members.iter_many_mut(living.iter()).matched();
        while let Some((mut slot, mut member)) = found.fetch_next() {
            slot.at = body.at + slot.home;
            if march.sway != Vec2::ZERO {
                let wave = vec2(
                    ops::sin(phase + slot.row as f32 * 0.8),
                    ops::sin(phase + slot.column as f32 * 0.7),
                );
                slot.at += march.sway * wave;
            }
            if !slot.vacant {
                member.at = slot.at;
            }
        }
    }
}

fn measure<'a>(march: &mut March, hull: f32, members: impl Iterator<Item = Member<'a>>) {
    (march.extent, march.keel) = (Rect::EMPTY, None);
    for (invader, slot, body) in members {
        let half = vec2(field::WALL - furthest_x(body.half.x), body.half.y) + march.sway.abs();
        march.extent = march.extent.union(Rect { min: slot.home - half, max: slot.home + half });
        let underside = invader.lands.then_some(slot.home.y - half.y);
        march.keel = march.keel.into_iter().chain(underside).reduce(f32::min);
    }
    if hull > 0.0 {
        march.extent.min.x = march.extent.min.x.min(-hull);
        march.extent.max.x = march.extent.max.x.max(hull);
    }
}

fn advance(march: &mut March, body: &mut Body, rules: &Tables, pace: f32) {
    let (left, right) = (-field::WALL - march.extent.min.x, field::WALL - march.extent.max.x);
    if march.gathering > 0 {
        // It waits for its members.
    } else if march.entering > 0.0 {
        let step = march.entering.min(rules.pacing.entry_speed.per_tick());
        march.entering -= step;
        body.at.y -= step;
    } else {
        body.at += vec2(march.heading * march.speed, -march.sink) * march.haste * pace;
        let at_wall = if march.heading > 0.0 { body.at.x >= right } else { body.at.x <= left };
        if at_wall {
            march.heading = -march.heading;
            march.dropping += march.drop;
        }
    }
    body.at.x = body.at.x.max(left).min(right);

    let most = rules.bands.drop_speed.per_tick();
    let step = march.dropping.clamp(-most, most);
    march.dropping -= step;
    body.at.y -= step;
    if march.keel.is_none() {
        let short = rules.invaders.hover.0 - (body.at.y + march.extent.min.y);
        body.at.y += short.clamp(0.0, 2.0 * most + rules.bands.pull_speed.per_tick());
    }
}
