//! The cannon's gun, its wing drones, and their shots in flight.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::body::{Body, Serial, Serials, in_order, least};
use crate::game::enemies::{Invader, Posture};
use crate::game::messages::ShotFired;
use crate::game::player::Cannon;
use crate::game::{Cue, Intent, LastIntent, Seat};
use crate::rules::{CannonRules, Rules, Stat, Stats, TICK, field};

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
    rules: Res<Rules>,
    stats: Res<Stats>,
    mut cues: MessageWriter<Cue>,
) {
    let rules = &rules.cannon;
    for (&seat, cannon, body, intent, last, mut gun) in in_order(&mut cannons, |&(&seat, ..)| seat)
    {
        gun.reload -= 1.0;
        gun.wing_reload = gun.wing_reload.saturating_sub(1);
        gun.tap = if intent.fire && !last.fire {
            rules.tap_memory.ticks()
        } else {
            gun.tap.saturating_sub(1)
        };
        let wants = (intent.fire || gun.tap > 0) && !cannon.out;
        let in_flight =
            || shots.iter().filter(|shot| shot.seat == seat && shot.aimed).count() as u32;

        let muzzle = body.at + Vec2::Y * body.half.y;
        let plain = Shot {
            seat,
            velocity: Vec2::Y * stats[Stat::ShotSpeed] * TICK,
            damage: 1,
            pierce: 0,
            ricochet: 0,
            explosive: false,
            aimed: false,
        };
        let mut launch = |at, shot: Shot| {
            commands.spawn((serials.take(), Body::new(at, rules.shot_hitbox.half()), shot));
        };
        if wants && gun.wing_reload == 0 {
            gun.wing_reload = rules.wing_reload.ticks();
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
            },
            explosive: fills(&mut gun.blast, stats[Stat::Blast]),
            pierce: stats.count(Stat::Pierce),
            ricochet: stats.count(Stat::Ricochet),
            aimed: true,
            ..plain
        };
        launch(muzzle, main);
        for pair in 1..=stats.count(Stat::SideShots) {
            for side in [-1.0, 1.0] {
                let turn = Rot2::radians(side * pair as f32 * rules.side_shot_angle.radians());
                launch(muzzle, Shot { velocity: turn * plain.velocity, ..plain });
            }
        }
        fired.write(ShotFired);
        cues.write(Cue::Fired { at: muzzle });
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
    stats: Res<Stats>,
) {
    let sight = rules.cannon.seeker_sight.half() * 2.0;
    for (entity, shot, mut body) in &mut shots {
        // Checked before the move, so that its last stretch is still swept for hits.
        if !(field::GROUND..field::TOP).contains(&body.at.y)
            || body.at.x.abs() > field::WALL + body.half.x
        {
            commands.entity(entity).despawn();
            continue;
        }
        body.at += shot.velocity;
        if shot.aimed && stats.has(Stat::Homing) {
            let in_sight = invaders.iter().filter_map(|(serial, target, posture)| {
                let way = target.at - body.at;
                let seen = way.y > 0.0 && way.abs().cmplt(sight).all() && posture.is_vulnerable();
                seen.then(|| (way.x.abs() * 2.0 + way.y, serial, way.x))
            });
            if let Some(aside) = least(in_sight) {
                let most = stats[Stat::Homing] * TICK;
                body.at.x += aside.clamp(-most, most);
            }
        }
    }
}
