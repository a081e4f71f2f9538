//! What the bot can see: positions, motion and the warnings that are drawn, and nothing hidden.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, in_order};
use crate::game::bomb::Bomb;
use crate::game::bullets::Shot;
use crate::game::bunkers::Bunker;
use crate::game::climate::Climate;
use crate::game::enemies::{
    BossPart, Flight, Invader, March, MemberOf, Posture, Sortie, SortieStep, Weapon,
};
use crate::game::loadout::Loadout;
use crate::game::pickups::Capsule;
use crate::game::player::Cannon;
use crate::game::scrap::Scrap;
use crate::game::streak::Streak;
use crate::game::{Clock, Seat};
use crate::rules::{BombShape, ModeRules, Role, Rules, Stat, field};

#[derive(QueryData)]
struct Visible {
    serial: &'static Serial,
    body: &'static Body,
    invader: &'static Invader,
    posture: &'static Posture,
    weapon: Option<&'static Weapon>,
    sortie: Option<&'static Sortie>,
    flight: Option<&'static Flight>,
    part: Option<&'static BossPart>,
    carrier: Option<&'static MemberOf>,
}

#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    invaders: Query<'w, 's, Visible>,
    carriers: Query<'w, 's, &'static March>,
    bombs: Query<'w, 's, (&'static Serial, &'static Body, &'static Bomb)>,
    capsules: Query<'w, 's, (&'static Serial, &'static Body), With<Capsule>>,
    cannons: Query<'w, 's, (&'static Seat, &'static Cannon, &'static Body)>,
    pub bunkers: Query<'w, 's, (&'static Bunker, &'static Body)>,
    shots: Query<'w, 's, &'static Shot>,
    pub clock: Res<'w, Clock>,
    pub climate: Res<'w, Climate>,
    pub rules: Res<'w, Rules>,
    pub arsenal: Res<'w, Arsenal>,
    pub mode: Res<'w, ModeRules>,
    pub scrap: Res<'w, Scrap>,
    pub streak: Res<'w, Streak>,
    pub loadout: Res<'w, Loadout>,
}

/// One look at the screen.
#[derive(Default)]
pub(super) struct Glance {
    pub tick: u32,
    pub targets: Vec<Target>,
    pub threats: Vec<Hazard>,
    pub capsule: Option<Vec2>,
    pub partner: Option<f32>,
    pub lance: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub serial: Serial,
    pub at: Vec2,
    pub velocity: Vec2,
    pub half: Vec2,
    /// Damage shows on the sprite.
    pub health: u32,
    pub vulnerable: bool,
    /// Behind another invader of its column.
    pub covered: bool,
    pub lands: bool,
    pub in_slot: bool,
    pub is_torn: bool,
    /// Its formation is still flying in.
    pub is_arriving: bool,
    pub is_anchored: bool,
    pub is_lifted: bool,
    pub is_aloof: bool,
    pub role: Option<Role>,
    /// A kind worth killing first: one that aims, shields, resists the pull or pays a bonus.
    pub pressing: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Hazard {
    pub serial: Serial,
    pub at: Vec2,
    pub velocity: Vec2,
    pub half: Vec2,
    pub stopped_by_bunkers: bool,
}

impl Sight<'_, '_> {
    pub fn has_a_shot_to_spare(&self, seat: Seat) -> bool {
        Shot::in_flight(self.shots, seat) < self.arsenal[seat].count(Stat::ShotCap)
    }

    /// Whether a bunker would stop a shot from `x` before it is at `height`.
    pub fn is_roofed(&self, seat: Seat, x: f32, height: f32) -> bool {
        !self.arsenal[seat].has(Stat::Loopholes) && self.has_bunker_below(x, height)
    }

    pub fn is_sheltered(&self, x: f32) -> bool {
        self.has_bunker_below(x, field::TOP)
    }

    fn has_bunker_below(&self, x: f32, height: f32) -> bool {
        let stops = |(bunker, body): (&Bunker, &Body)| {
            let (from, to) = (vec2(x, body.bottom()), vec2(x, body.rect().max.y));
            (x - body.at.x).abs() < body.half.x
                && height > from.y
                && bunker.first_solid(body, from, to).is_some()
        };
        self.bunkers.iter().any(stops)
    }

    pub fn look(&self, seat: Seat) -> Glance {
        let targets = Vec::with_capacity(self.invaders.iter().len());
        let mut glance = Glance { tick: self.clock.tick, targets, ..default() };
        let threat = |serial, body: &Body| Hazard {
            serial,
            at: body.at,
            velocity: body.velocity(),
            half: body.half,
            stopped_by_bunkers: false,
        };
        for VisibleItem {
            serial: &serial,
            body,
            invader,
            posture,
            weapon,
            sortie,
            flight,
            part,
            carrier,
        } in &self.invaders
        {
            let in_slot = carrier.is_some();
            if !body.is_on_screen() {
                continue;
            }
            let kind = &self.rules.enemies[invader.kind];
            let march = carrier.and_then(|of| self.carriers.get(of.0).ok());
            glance.targets.push(Target {
                serial,
                at: body.at,
                velocity: body.velocity(),
                half: body.half,
                health: invader.health,
                vulnerable: posture.is_vulnerable(),
                covered: posture.covered && in_slot,
                lands: invader.lands,
                in_slot,
                is_torn: march.is_some_and(|march| march.is_torn),
                is_arriving: march.is_some_and(|march| march.gathering > 0),
                is_anchored: march.is_some_and(|march| march.is_anchored),
                is_lifted: posture.lift > 0.0,
                is_aloof: posture.aloof,
                role: part.map(|part| part.role),
                pressing: kind.attack.is_some() && kind.low_attack.is_none()
                    || kind.wards
                    || kind.anchors
                    || kind.lifts.is_some()
                    || flight.is_some_and(Flight::is_passing),
            });
            if let Some(ray) = weapon.and_then(|weapon| weapon.ray(&self.rules, body)) {
                glance.threats.push(Hazard {
                    velocity: body.velocity().with_y(0.0),
                    ..threat(serial, &ray.body)
                });
            }
            match sortie.map(|sortie| (sortie.hunts, sortie.step)) {
                Some((true, SortieStep::Warning { aim, .. } | SortieStep::Striking { aim })) => {
                    glance.threats.push(threat(serial, &Body::new(aim, body.half + 4.0)));
                }
                _ if posture.diving || body.bottom() < field::GROUND + 24.0 => {
                    glance.threats.push(threat(serial, body))
                }
                _ => {}
            }
        }
        let is_pearl = |bomb: &Bomb| bomb.shape == BombShape::Pearl;
        let bombs = self.bombs.iter().filter(|(.., bomb)| !is_pearl(bomb));
        glance.threats.extend(
            bombs.map(|(&serial, body, _)| Hazard {
                stopped_by_bunkers: true,
                ..threat(serial, body)
            }),
        );
        let pearls = self.bombs.iter().filter(|(.., bomb)| is_pearl(bomb) && bomb.spreading == 0);
        glance.threats.extend(walls(pearls.map(|(&serial, body, _)| threat(serial, body))));
        // Query order must not change what the bot does.
        glance.threats.sort_by_key(|threat| threat.serial);
        glance.capsule =
            self.capsules.iter().min_by_key(|&(serial, _)| serial).map(|(_, body)| body.at);
        for (&owner, cannon, body) in &self.cannons {
            if owner == seat {
                glance.lance = cannon.lance;
            } else if !cannon.out {
                glance.partner = Some(body.at.x);
            }
        }
        glance
    }
}

/// A row of bombs with no room between them is one thing to keep track of.
fn walls(pearls: impl Iterator<Item = Hazard>) -> Vec<Hazard> {
    const TOO_NARROW: f32 = 24.0;
    let pearls = in_order(pearls, |pearl| pearl.serial);
    let rows = pearls.chunk_by(|a, b| a.at.y == b.at.y && (b.at.x - a.at.x).abs() < TOO_NARROW);
    rows.map(|row| {
        // There is no way round by the edge of the field.
        let [from, to] = [row[0], row[row.len() - 1]].map(|end| match end.at.x {
            x if x.abs() > field::WALL - TOO_NARROW => x.signum() * field::WIDTH,
            x => x,
        });
        Hazard {
            at: row[0].at.with_x((from + to) / 2.0),
            half: row[0].half + Vec2::X * (to - from).abs() / 2.0,
            ..row[0]
        }
    })
    .collect()
}
