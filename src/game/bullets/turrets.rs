//! Guns on the bunkers.

use bevy::prelude::*;

use super::shots::Shot;
use crate::game::body::{Body, Serials, in_order};
use crate::game::bunkers::Bunker;
use crate::game::{Clock, RunPhase, Seat};
use crate::rules::{Rules, Stat, Stats};

pub(super) fn fire(
    mut commands: Commands,
    bunkers: Query<(&Bunker, &Body)>,
    mut serials: ResMut<Serials>,
    stats: Res<Stats>,
    clock: Res<Clock>,
    phase: Res<RunPhase>,
    rules: Res<Rules>,
) {
    if *phase == RunPhase::Fight && clock.beats(stats[Stat::Turrets]) {
        for (_, body) in
            in_order(bunkers.iter().filter(|(bunker, _)| bunker.cells() > 0), |(bunker, _)| {
                bunker.place
            })
        {
            let muzzle = body.at + Vec2::Y * (body.half.y + rules.cannon.shot_hitbox.half().y);
            commands.spawn(Shot::plain(Seat::First, &stats).at(muzzle, serials.take(), &rules));
        }
    }
}
