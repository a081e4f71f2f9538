//! The cannon's gun, its wing drones, and their shots in flight.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, Serials, in_order};
use crate::game::climate::Climate;
use crate::game::enemies::{Invader, Posture};
use crate::game::grid::TargetGrid;
use crate::game::messages::ShotFired;
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, LastIntent, Seat};
use crate::rules::{CannonRules, Rules, Seconds, Stat, Stats, TICK, Tables, field};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Gun {
    /// Ticks until it can fire again.
    pub reload: f32,
    pub wing_reload: u32,
    /// Ticks for which a tap that came too early still counts.
    pub tap: u32,
    /// Each shot adds its stat to these. The shot that fills one is heavy, or explodes.
    pub heavy: f32,
    pub blast: f32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
#[require(Name::new("Shot"))]
pub struct Shot {
    pub seat: Seat,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub damage: u32,
    pub pierce: u32,
    pub ricochet: u32,
    pub explosive: bool,
    /// From the main barrel and yet to hit: it counts against the cap, and toward accuracy.
    pub aimed: bool,
    /// The height at which it fizzles out.
    pub ceiling: Option<f32>,
    /// Thrown up by a kill.
    pub is_splinter: bool,
}

impl Shot {
    /// How many of these count against a cannon's cap.
    pub fn in_flight<'a>(shots: impl IntoIterator<Item = &'a Self>, seat: Seat) -> u32 {
        shots.into_iter().filter(|shot| shot.seat == seat && shot.aimed).count() as u32
    }

    pub fn plain(seat: Seat, stats: &Stats) -> Self {
        let velocity = Vec2::Y * stats[Stat::ShotSpeed] * TICK;
        Self {
            seat,
            velocity,
            damage: 1,
            pierce: 0,
            ricochet: 0,
            explosive: false,
            aimed: false,
            ceiling: None,
            is_splinter: false,
        }
    }

    pub(super) fn at(self, at: Vec2, serial: Serial, rules: &Tables) -> impl Bundle + use<> {
        (serial, Body::new(at, rules.cannon.shot_hitbox.half()), self)
    }
}

/// Where a wing drone flies, from its cannon: left, right, then further out.
pub fn wing_offset(rules: &CannonRules, wing: u32) -> Vec2 {
    let side = if wing.is_multiple_of(2) { -1.0 } else { 1.0 };
    vec2(side * rules.wing_offset.0 * (1 + wing / 2) as f32, 10.0)
}

pub(super) fn fire(
    mut commands: Commands,
    mut cannons: Query<(&Seat, &Cannon, &Body, &Intent, &LastIntent, &mut Gun)>,
    shots: Query<&Shot>,
    mut serials: ResMut<Serials>,
    mut fired: MessageWriter<ShotFired>,
    tables: Res<Rules>,
    arsenal: Res<Arsenal>,
    mut cues: MessageWriter<Cue>,
) {
    let rules = &tables.cannon;
    for (&seat, cannon, body, intent, last, mut gun) in in_order(&mut cannons, |&(&seat, ..)| seat)
    {
        let stats = &arsenal[seat];
        gun.reload -= 1.0;
        gun.wing_reload = gun.wing_reload.saturating_sub(1);
        gun.tap = if intent.fire && !last.fire {
            rules.tap_memory.ticks()
        } else {
            gun.tap.saturating_sub(1)
        };
        let wants = (intent.fire || gun.tap > 0) && !cannon.out;
        let in_flight = || Shot::in_flight(shots, seat);

        let muzzle = body.at + Vec2::Y * body.half.y;
        let plain = Shot::plain(seat, stats);
        let mut launch = |at, shot: Shot| {
            commands.spawn(shot.at(at, serials.take(), &tables));
        };
        if wants && gun.wing_reload == 0 {
            gun.wing_reload = Seconds(rules.wing_reload.0 / (1.0 + stats[Stat::WingRate])).ticks();
            (0..stats.count(Stat::Wings))
                .for_each(|wing| launch(body.at + wing_offset(rules, wing), plain));
        }
        if !wants || gun.reload > 0.0 || in_flight() >= stats.count(Stat::ShotCap) {
            gun.reload = gun.reload.max(0.0);
            continue;
        }
        gun.reload += 1.0 / (stats[Stat::FireRate] * TICK);
        gun.tap = 0;
        let main = Shot {
            damage: if fills(&mut gun.heavy, stats[Stat::Heavy]) {
                rules.heavy_damage.0
            } else {
                1
            } + stats.count(Stat::Damage),
            explosive: fills(&mut gun.blast, stats[Stat::Blast]),
            pierce: stats.count(Stat::Pierce),
            ricochet: stats.count(Stat::Ricochet),
            aimed: true,
            ..plain
        };
        launch(muzzle, main);
        let ceiling = stats.has(Stat::SideRange).then(|| muzzle.y + stats[Stat::SideRange]);
        for pair in 1..=stats.count(Stat::SideShots) {
            for side in [-1.0, 1.0] {
                let turn = Rot2::radians(side * pair as f32 * rules.side_shot_angle.radians());
                launch(muzzle, Shot { velocity: turn * plain.velocity, ceiling, ..plain });
            }
        }
        fired.write(ShotFired);
        cues.write(Cue::Fired { at: muzzle, seat });
    }
}

fn fills(meter: &mut f32, gain: f32) -> bool {
    *meter += gain;
    let full = *meter >= 1.0;
    *meter = meter.fract();
    full
}

pub(super) fn fly(
    mut commands: Commands,
    mut shots: Query<(Entity, &Shot, &mut Body), Without<Invader>>,
    invaders: Query<(&Serial, &Body, &Posture), With<Invader>>,
    rules: Res<Rules>,
    arsenal: Res<Arsenal>,
    climate: Res<Climate>,
) {
    let sight = rules.cannon.seeker_sight.half() * 2.0;
    let homes = |shot: &Shot| {
        arsenal[shot.seat].has(Stat::Homing) && (shot.aimed || arsenal[shot.seat].has(Stat::Swarm))
    };
    let seekers = shots.iter().filter(|(_, shot, _)| homes(shot)).count();
    let open = invaders
        .iter()
        .take(if seekers > 0 { usize::MAX } else { 0 })
        .filter(|(.., posture)| posture.is_vulnerable());
    let open = in_order(open.map(|(&serial, body, _)| (serial, body.at)), |&(serial, _)| serial);
    let points = Vec::from_iter(open.into_iter().map(|(_, at)| Body::new(at, Vec2::ZERO)));
    let grid = (seekers > 0).then(|| TargetGrid::new(&points, seekers));

    for (entity, shot, mut body) in &mut shots {
        // Checked before the move, so that its last stretch is still swept for hits.
        if !(field::GROUND..shot.ceiling.unwrap_or(field::TOP).min(field::TOP)).contains(&body.at.y)
            || body.at.x.abs() > field::WALL + body.half.x
        {
            commands.entity(entity).despawn();
            continue;
        }
        body.at += shot.velocity + Vec2::X * climate.wind;
        if let Some(way) =
            grid.as_ref().filter(|_| homes(shot)).and_then(|grid| grid.least_detour(body.at, sight))
        {
            let most = arsenal[shot.seat][Stat::Homing] * TICK;
            body.at.x += way.x.clamp(-most, most);
        }
    }
}
