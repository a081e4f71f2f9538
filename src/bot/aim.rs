//! Which invader to shoot, and where to stand for it.

use super::sight::{Glance, Target};
use crate::game::body::{Serial, least};
use crate::game::player::{CANNON_Y, REACH};
use crate::rules::{Role, field};

// What a target costs is counted in ticks of travel. Each of these adds to that.
const PER_PIXEL_OF_HEIGHT: f32 = 0.35;
const ARMOUR: f32 = 30.0;
const PRESSING: f32 = -12.0;
const BEHIND_A_BUNKER: f32 = 22.0;
const BEHIND_ANOTHER: f32 = 8.0;
const FLYING_IN: f32 = 80.0;
const NEARER_THE_PARTNER: f32 = 60.0;
/// Keeps it from dithering between two equal targets.
const ALREADY_CHOSEN: f32 = -10.0;

// Nearer than these to a landing, a target grows urgent.
const WORRYING_TICKS: f32 = 420.0;
const WORRYING_HEIGHT: f32 = 90.0;

/// The cannon as the bot feels it: its own place is known now, not late.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub x: f32,
    /// Pixels a tick.
    pub speed: f32,
    pub shot_speed: f32,
    pub wind: f32,
    /// Ticks since the glance that it is acting on.
    pub lag: f32,
}

impl Stance {
    pub fn flight_time(&self, target: &Target) -> f32 {
        let gap = target.at.y - target.half.y - CANNON_Y + target.velocity.y * self.lag;
        (gap / (self.shot_speed - target.velocity.y).max(1.0)).max(0.0)
    }

    /// Where a shot fired now has to leave from.
    pub fn lead(&self, target: &Target) -> f32 {
        let x = target.at.x + target.velocity.x * (self.lag + self.flight_time(target));
        // Whatever meets a wall comes back.
        2.0 * x.clamp(-REACH, REACH) - x - self.wind * self.flight_time(target)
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
        let x = stance.lead(target);
        let way = (x - stance.x).abs();
        let armour = target.role == Some(Role::Armour);
        let leanings = [
            (armour, ARMOUR),
            (target.pressing && !armour, PRESSING),
            (is_roofed(x, target.at.y), BEHIND_A_BUNKER),
            (current == Some(target.serial), ALREADY_CHOSEN),
            (glance.partner.is_some_and(|partner| (partner - x).abs() < way), NEARER_THE_PARTNER),
            (target.covered, BEHIND_ANOTHER),
            (target.velocity.length() > stance.speed && target.is_arriving, FLYING_IN),
        ];
        let leanings = leanings.into_iter().filter(|&(applies, _)| applies);
        leanings.fold(with_urgency(way / stance.speed, target), |cost, (_, ticks)| cost + ticks)
    };
    let open = glance.targets.iter().filter(|target| target.vulnerable && is_wanted(target));
    least(open.map(|target| (cost(target), target.serial, target)))
}

/// A low target is worth a longer way, and most of all one that is about to land.
fn with_urgency(travel: f32, target: &Target) -> f32 {
    let height = target.at.y - field::GROUND;
    let mut cost = travel + height * PER_PIXEL_OF_HEIGHT;
    if target.lands && !target.in_slot && target.velocity.y < 0.0 {
        let ticks_to_land = height / -target.velocity.y;
        cost -= (WORRYING_TICKS - ticks_to_land).max(0.0) / 2.0;
    }
    if target.lands {
        cost -= (WORRYING_HEIGHT - height).max(0.0);
    }
    cost
}

/// What lies in the way of a shot fired now, by the bot's own reckoning.
pub(super) fn in_line(
    glance: &Glance,
    stance: Stance,
    is_there: impl Fn(&Target) -> bool,
) -> impl Iterator<Item = &Target> {
    const FURTHEST_LEAD: f32 = 130.0;
    glance.targets.iter().filter(move |target| {
        (target.at.x - stance.x).abs() < FURTHEST_LEAD
            && (stance.lead(target) - stance.x).abs() <= target.half.x
            && is_there(target)
    })
}
