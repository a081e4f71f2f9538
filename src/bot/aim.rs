//! Which invader to shoot, and where to stand for it.

use super::sight::{Glance, Target};
use crate::game::body::Serial;
use crate::game::player::{CANNON_Y, REACH};
use crate::rules::{Role, field};

/// The cannon as the bot feels it: its own place is known now, not late.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub x: f32,
    /// Pixels a tick.
    pub speed: f32,
    pub shot_speed: f32,
    /// Ticks since the glance that it is acting on.
    pub lag: f32,
}

impl Stance {
    pub fn flight_time(&self, target: &Target) -> f32 {
        let gap = target.at.y - target.half.y - CANNON_Y + target.velocity.y * self.lag;
        (gap / (self.shot_speed - target.velocity.y).max(1.0)).max(0.0)
    }

    /// Where a shot fired `wait` ticks from now has to leave from.
    pub fn lead(&self, target: &Target, wait: f32) -> f32 {
        let x = target.at.x + target.velocity.x * (self.lag + wait + self.flight_time(target));
        // Whatever meets a wall comes back.
        2.0 * x.clamp(-REACH, REACH) - x
    }
}

/// The open target that is cheapest to reach and most urgent to kill.
pub(super) fn best_target(
    glance: &Glance,
    stance: Stance,
    current: Option<Serial>,
    is_wanted: impl Fn(&Target) -> bool,
    is_roofed: impl Fn(f32, f32) -> bool,
) -> Option<&Target> {
    let cost = |target: &Target| {
        let x = stance.lead(target, 0.0);
        let height = target.at.y - field::GROUND;
        let mut cost = (x - stance.x).abs() / stance.speed + height * 0.35;
        if target.lands && !target.in_slot && target.velocity.y < 0.0 {
            let ticks_to_land = height / -target.velocity.y;
            cost -= (420.0 - ticks_to_land).max(0.0) * 0.5;
        }
        if target.lands {
            cost -= (90.0 - height).max(0.0);
        }
        cost += match target.role {
            Some(Role::Armour) => 30.0,
            _ if target.pressing => -12.0,
            _ => 0.0,
        };
        cost += if is_roofed(x, target.at.y) { 22.0 } else { 0.0 };
        cost -= if current == Some(target.serial) { 10.0 } else { 0.0 };
        cost + if glance.partner.is_some_and(|partner| (partner - x).abs() < (stance.x - x).abs()) {
            60.0
        } else {
            0.0
        }
    };
    let open = glance.targets.iter().filter(|target| target.vulnerable && is_wanted(target));
    let costs = open.map(|target| (cost(target) + if target.covered { 8.0 } else { 0.0 }, target));
    costs
        .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.serial.cmp(&b.1.serial)))
        .map(|(_, target)| target)
}

/// What a shot fired now would meet first, by the bot's own reckoning.
pub(super) fn in_line(
    glance: &Glance,
    stance: Stance,
    is_there: impl Fn(&Target) -> bool,
) -> impl Iterator<Item = &Target> {
    const FURTHEST_LEAD: f32 = 130.0;
    glance.targets.iter().filter(move |target| {
        (target.at.x - stance.x).abs() < FURTHEST_LEAD
            && (stance.lead(target, 0.0) - stance.x).abs() <= target.half.x
            && is_there(target)
    })
}
