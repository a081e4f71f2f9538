//! The flight into the field, along a curve that ends in the flyer's own place.

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use serde::Serialize;

use super::boss::{Boss, BossPart};
use super::formation::{March, Slot};
use crate::game::Intent;
use crate::game::body::Body;
use crate::rules::{Id, Path, Rules, Tables, field};

/// However low a path dips, nothing on it can land or ram a cannon.
const CLEARANCE: f32 = field::GROUND + 30.0;

#[derive(Component, Clone, Copy, Debug, Serialize)]
pub struct Approach {
    path: Id<Path>,
    /// -1 for the mirror image, or 1.
    side: f32,
    /// Ticks until it has arrived. Beyond the path's own time, it has yet to set out.
    left: u32,
    /// Where it is bound for, unless it has a slot.
    end: Vec2,
}

/// Sends flyers along a path, one after another.
pub(super) struct Convoy<'a> {
    rules: &'a Tables,
    path: Id<Path>,
    side: f32,
    /// On the left, and on the right.
    sent: [u32; 2],
    /// Ticks until the last has arrived.
    pub takes: u32,
}

impl<'a> Convoy<'a> {
    pub fn along(path: Option<&String>, is_mirrored: bool, rules: &'a Tables) -> Option<Self> {
        let side = if is_mirrored { -1.0 } else { 1.0 };
        Some(Self { rules, path: rules.paths.id(path?), side, sent: [0; 2], takes: 0 })
    }

    /// The next flyer, which is bound for `offset` from `centre`, and where it starts.
    pub fn send(&mut self, centre: Vec2, offset: Vec2) -> (Approach, Vec2) {
        let path = &self.rules.paths[self.path];
        let side = match path.both_sides {
            true if offset.x > 0.0 => -1.0,
            true => 1.0,
            false => self.side,
        };
        let sent = &mut self.sent[usize::from(side < 0.0)];
        let left = path.lasts.ticks().max(1) + *sent * path.gap.ticks();
        (*sent, self.takes) = (*sent + 1, self.takes.max(left));
        let approach = Approach { path: self.path, side, left, end: centre + offset };
        (approach, approach.place(path, approach.end))
    }
}

impl Approach {
    /// On a Catmull-Rom spline, which takes the same time from each point to the next.
    fn place(&self, path: &Path, end: Vec2) -> Vec2 {
        let point =
            |nth: usize| path.points.get(nth).map_or(end, |(x, y)| vec2(x.0 * self.side, y.0));
        let share = 1.0 - (self.left as f32 / path.lasts.ticks().max(1) as f32).min(1.0);
        let along = share * path.points.len() as f32;
        let (leg, t) = (along as usize, along.fract());
        let [before, from, to, after] = [leg.saturating_sub(1), leg, leg + 1, leg + 2].map(point);
        let (way, outset, arrival) = (to - from, (to - before) / 2.0, (after - from) / 2.0);
        from + (outset
            + (way * 3.0 - outset * 2.0 - arrival + (outset + arrival - way * 2.0) * t) * t)
            * t
    }
}

/// Hulls fly before their parts are placed, and members after their slots are.
pub(super) fn fly<F: QueryFilter>(
    mut commands: Commands,
    flyers: Query<(Entity, &mut Approach, &mut Body, Option<&Slot>), F>,
    rules: Res<Rules>,
) {
    for (entity, mut approach, mut body, slot) in flyers {
        approach.left = approach.left.saturating_sub(1);
        let end = slot.map_or(approach.end, |slot| slot.at);
        let at = approach.place(&rules.paths[approach.path], end);
        body.at = at.with_y(at.y.max(end.y.min(CLEARANCE + body.half.y)));
        if approach.left == 0 {
            commands.entity(entity).remove::<Approach>();
        }
    }
}

pub(super) fn skip_entrance(
    intents: Query<&Intent>,
    bosses: Query<&mut March, With<Boss>>,
    flyers: Query<&mut Approach, Or<(With<Boss>, With<BossPart>)>>,
) {
    if intents.iter().any(|intent| intent.skip) {
        bosses.into_iter().for_each(|mut march| march.gathering = march.gathering.min(1));
        flyers.into_iter().for_each(|mut approach| approach.left = 1);
    }
}
