//! What a kill sets off: splinters upward, an arc to its neighbours, and the explosion of a kind that bursts.

use bevy::prelude::*;
use serde::Serialize;

use super::shots::Shot;
use crate::game::Seat;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serials};
use crate::game::messages::{Means, Wound};
use crate::rules::{Band, Enemy, Id, Rules, Stat, Stats};

/// Where an arc starts from. It lasts until the next collisions.
#[derive(Component, Serialize)]
#[require(Name::new("Spark"))]
pub struct Spark {
    pub seat: Seat,
    pub arcs: u32,
}

/// An invader that has burst. It lasts until the next collisions.
#[derive(Component, Serialize)]
#[require(Name::new("Explosion"))]
pub struct Explosion {
    pub seat: Seat,
    pub kind: Id<Enemy>,
}

pub(super) fn burst(
    mut commands: Commands,
    mut wounds: PopulatedMessageReader<Wound>,
    mut serials: ResMut<Serials>,
    stats: Res<Stats>,
    rules: Res<Rules>,
) {
    for &Wound { seat, kind, at, .. } in wounds.read().filter(|wound| wound.fatal) {
        if rules.enemies[kind].bursts.is_some() && rules.bands.with(&stats).at(at.y) == Band::Low {
            commands.spawn((serials.take(), Body::new(at, Vec2::ZERO), Explosion { seat, kind }));
        }
    }
}

pub(super) fn follow_kills(
    mut commands: Commands,
    mut wounds: PopulatedMessageReader<Wound>,
    mut serials: ResMut<Serials>,
    arsenal: Res<Arsenal>,
    rules: Res<Rules>,
) {
    // A boss has too few parts to kill, so each hit on one counts. Nothing here sets itself off.
    let counts = |wound: &&Wound| {
        (wound.fatal || wound.part.is_some())
            && matches!(wound.means, Means::Shot { .. } | Means::Lance)
    };
    for &Wound { seat, at, .. } in wounds.read().filter(counts) {
        let stats = &arsenal[seat];
        if rules.bands.with(stats).at(at.y) != Band::Low && !stats.has(Stat::AnyHeight) {
            continue;
        }
        let splinters = stats.count(Stat::Burst);
        for nth in 0..splinters {
            let turn =
                (nth as f32 - (splinters - 1) as f32 / 2.0) * rules.weapons.burst_angle.radians();
            let plain = Shot::plain(seat, stats);
            let ceiling = Some(at.y + rules.weapons.burst_range.0);
            let shot = Shot {
                velocity: Rot2::radians(turn) * plain.velocity / 2.0,
                ceiling,
                is_splinter: true,
                ..plain
            };
            commands.spawn(shot.at(at, serials.take(), &rules));
        }
        if stats.has(Stat::Arcs) {
            commands.spawn((
                serials.take(),
                Body::new(at, Vec2::ZERO),
                Spark { seat, arcs: stats.count(Stat::Arcs) },
            ));
        }
    }
}
