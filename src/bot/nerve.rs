//! When the bot pulls, and when it spends a lance charge.

use bevy::prelude::*;

use super::aim::Stance;
use super::sight::{Glance, Sight, Target};
use crate::game::body::Body;
use crate::game::enemies::Grip;
use crate::rules::{Speed, Stat, Stats};

/// How far into the lowest band it pulls a wave that takes no more than `EASY_WORK` hits, in pixels.
const PULL_DEPTH: f32 = 32.0;
/// A boss fires and releases from its underside, so it is pulled only just into the band.
const BOSS_DEPTH: f32 = 6.0;
const EASY_WORK: f32 = 20.0;
const ROOM_PER_HIT: f32 = 1.2;
const ROOM_PER_LOOSE_INVADER: f32 = 14.0;
/// The most hits that it takes on in one haul of the harpoon.
const HAUL: u32 = 14;
/// The hits that a lance must be worth.
const LANCE_WORTH: u32 = 3;

pub(super) fn may_pull(
    seen: &Glance,
    stance: Stance,
    reaction: u32,
    stats: &Stats,
    sight: &Sight,
) -> bool {
    let grip = Grip::of(stats, &Body::new(Vec2::X * stance.x, Vec2::ZERO));
    let landers = || seen.targets.iter().filter(|target| target.lands);
    let gripped = || landers().filter(|target| grip.holds(target.at.x, 0.0));
    // What hides up high has to come down before anything else can be done.
    if landers().any(|target| target.is_aloof)
        && landers().all(|target| target.at.y > sight.rules.bands.low_below.0)
    {
        return true;
    }
    // It cannot tell how low a formation is until that has formed.
    if landers().any(|target| target.is_arriving) || gripped().all(|target| target.is_anchored) {
        return false;
    }
    if stats.has(Stat::Grip) {
        // It finishes one haul before it tears out another.
        let has_a_haul = landers().any(|target| target.is_torn);
        let is_too_much = gripped()
            .filter(|target| target.role.is_none())
            .map(|target| target.health)
            .sum::<u32>()
            > HAUL;
        if if has_a_haul { !gripped().any(|target| target.is_torn) } else { is_too_much } {
            return false;
        }
    }

    // The more there is left to clear, the more room it keeps above the ground.
    let bands = sight.rules.bands.with(stats);
    let loose = gripped().filter(|target| !target.in_slot).count() as f32;
    let hits = gripped()
        .map(|target| target.health as f32 * if target.role.is_some() { 0.5 } else { 1.0 });
    let work = hits.sum::<f32>()
        * sight
            .rules
            .cannon
            .stats
            .get(&Stat::FireRate)
            .map_or(1.0, |usual| usual.0 / stats[Stat::FireRate]);
    let depth = PULL_DEPTH + if stats.has(Stat::Spikes) { PULL_DEPTH / 2.0 } else { 0.0 };
    let depth = if gripped().any(|target| target.role.is_some()) { BOSS_DEPTH } else { depth };
    let floor = bands.low_below.0 - depth
        + (work - EASY_WORK).max(0.0) * ROOM_PER_HIT
        + loose * ROOM_PER_LOOSE_INVADER;
    let overshoot = Speed(bands.pull_speed.0 + stats[Stat::PullSpeed]).per_tick() * reaction as f32;
    gripped()
        .map(|target| target.at.y)
        .reduce(f32::min)
        .is_some_and(|lowest| lowest - overshoot > floor)
}

pub(super) fn lance_pays(seen: &Glance, stance: Stance, stats: &Stats, sight: &Sight) -> bool {
    if stats.has(Stat::Builds) {
        return !sight.is_sheltered(stance.x);
    }
    let reach = stats[Stat::LanceWidth] / 2.0;
    let under = |target: &&Target| {
        (target.at.x + target.velocity.x * stance.lag - stance.x).abs()
            < reach + target.half.x - 3.0
    };
    let damage = sight.rules.lance.damage_with(stats);
    let hits: u32 = seen.targets.iter().filter(under).map(|target| target.health.min(damage)).sum();
    // Charges that come by themselves are wasted on a full meter.
    hits >= if stats.has(Stat::LanceTrickle) && seen.lance >= stats.lance_charges() {
        1
    } else {
        LANCE_WORTH
    }
}
