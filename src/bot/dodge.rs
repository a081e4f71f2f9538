//! Finds the safe spot nearest to where the bot wants to be.

use super::aim::Stance;
use super::sight::{Hazard, Sight};
use crate::game::body::{Body, least};
use crate::game::bunkers::Bunker;
use crate::game::player::REACH;

/// Threats more ticks away than this are left for later.
const HORIZON: f32 = 55.0;
/// The gap that it tries to leave, in pixels.
const BERTH: f32 = 11.0;
/// The spots that it considers, in pixels from where it stands.
const STEPS: [f32; 13] =
    [0.0, -10.0, 10.0, -20.0, 20.0, -32.0, 32.0, -46.0, 46.0, -64.0, 64.0, -90.0, 90.0];

// How a spot's risk weighs against each pixel from its wish, and each pixel to walk.
const RISK: f32 = 3.0;
const DETOUR: f32 = 0.3;
const WALK: f32 = 0.2;

/// A threat's passage through the cannon's height, in ticks from now.
pub(super) struct Danger {
    from: f32,
    until: f32,
    /// Where it is now, and its sideways speed.
    x: f32,
    drift: f32,
    reach: f32,
}

impl Danger {
    pub fn of(
        threat: &Hazard,
        cannon: &Body,
        lag: f32,
        misjudged: f32,
        sight: &Sight,
    ) -> Option<Self> {
        let at = threat.at + threat.velocity * lag;
        let reach = threat.half + cannon.half;
        let height = at.y - cannon.at.y;
        let (from, until) = match -threat.velocity.y {
            fall if fall > 0.05 => ((height - reach.y) / fall, (height + reach.y) / fall),
            _ if height.abs() <= reach.y + 2.0 => (0.0, HORIZON),
            _ => return None,
        };
        if until < 0.0 || from > HORIZON {
            return None;
        }
        let end = at + threat.velocity * from.max(0.0);
        let stops = |(bunker, body): (&Bunker, &Body)| {
            let crossing =
                |y: f32| at.lerp(end, ((at.y - y) / (at.y - end.y).max(1.0)).clamp(0.0, 1.0));
            let (top, bottom) = (crossing(body.rect().max.y), crossing(body.bottom()));
            (top.x - body.at.x).abs() < body.half.x
                && bunker.first_solid(body, top, bottom).is_some()
        };
        if threat.stopped_by_bunkers && sight.bunkers.iter().any(stops) {
            return None;
        }
        Some(Self {
            from: from.max(0.0),
            until: until.min(HORIZON),
            x: at.x + misjudged,
            drift: threat.velocity.x,
            reach: reach.x,
        })
    }

    /// Small for what is near in time and place.
    pub fn remoteness(&self, x: f32) -> f32 {
        self.from + ((self.x + self.drift * self.from - x).abs() - self.reach).max(0.0) / 2.0
    }

    fn risk(&self, stance: Stance, goal: f32) -> f32 {
        let gap = |time: f32| {
            let travel = stance.speed * time;
            stance.x + (goal - stance.x).clamp(-travel, travel) - (self.x + self.drift * time)
        };
        let (first, last) = (gap(self.from), gap(self.until));
        let nearest = if first * last < 0.0 { 0.0 } else { first.abs().min(last.abs()) };
        let overlap = (self.reach + BERTH - nearest).max(0.0);
        // Being already inside a lasting danger, it is still better to end up outside it.
        let stays = (self.reach + BERTH - last.abs()).max(0.0);
        (overlap * overlap + stays * stays) * (1.3 - self.from / HORIZON)
    }
}

pub(super) fn safest(dangers: &[Danger], stance: Stance, wish: f32) -> f32 {
    let risk = |goal: f32| dangers.iter().map(|danger| danger.risk(stance, goal)).sum::<f32>();
    if risk(wish) == 0.0 {
        return wish;
    }
    let options = STEPS.iter().map(|step| (stance.x + step).clamp(-REACH, REACH)).chain([wish]);
    let costs = options.map(|goal| {
        (
            risk(goal) * RISK + (goal - wish).abs() * DETOUR + (goal - stance.x).abs() * WALK,
            (),
            goal,
        )
    });
    least(costs).unwrap_or(wish)
}
