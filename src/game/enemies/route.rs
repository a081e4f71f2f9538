//! The Hunter's way around bunkers: the shortest path over their corners.

use bevy::prelude::*;

use super::frontier::Frontier;
use crate::game::body::{Body, in_order};
use crate::game::bunkers::Bunker;
use crate::game::sweep::first_touch;

/// How wide a berth it gives each corner.
const BERTH: f32 = 2.0;
/// Path lengths are whole numbers of these, in a pixel.
const PRECISION: f32 = 16.0;

/// The next point to head for on the way to `goal`. With no way round, it is the goal itself.
pub(super) fn next_waypoint<'a>(
    mover: &Body,
    goal: Vec2,
    bunkers: impl IntoIterator<Item = (&'a Bunker, &'a Body)>,
) -> Vec2 {
    let standing =
        in_order(bunkers.into_iter().filter(|(bunker, _)| bunker.cells() > 0), |(bunker, _)| {
            bunker.place
        });
    let is_clear = |was: Vec2, at: Vec2| {
        let leg = Body { was, at, half: mover.half };
        standing.iter().all(|(_, bunker)| first_touch(&leg, bunker).is_none())
    };
    if is_clear(mover.at, goal) {
        return goal;
    }
    let corners = standing.iter().flat_map(|(_, bunker)| {
        let reach = bunker.half + mover.half + BERTH;
        [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)]
            .map(|side| bunker.at + side * reach)
    });
    let points: Vec<Vec2> = [mover.at, goal]
        .into_iter()
        .chain(corners.filter(|corner| corner.distance(mover.at) > 0.1))
        .collect();
    let leg = |from: usize, to: usize| {
        let (from, to) = (points[from], points[to]);
        is_clear(from, to).then(|| (from.distance(to) * PRECISION) as u32)
    };
    first_leg(points.len(), leg).map_or(goal, |point| points[point])
}

/// Dijkstra's search from point 0 to point 1. Returns the point after 0 on the way.
fn first_leg(points: usize, leg: impl Fn(usize, usize) -> Option<u32>) -> Option<usize> {
    let (mut lengths, mut first_legs) = (vec![u32::MAX; points], vec![0; points]);
    let mut frontier = Frontier::default();
    frontier.push(0, 0);
    while let Some((length, from)) = frontier.pop() {
        if length > lengths[from] {
            continue;
        } else if from == 1 {
            return Some(first_legs[from]);
        }
        for to in (1..points).filter(|&to| to != from) {
            if let Some(further) = leg(from, to).map(|leg| length + leg)
                && further < lengths[to]
            {
                lengths[to] = further;
                first_legs[to] = if from == 0 { to } else { first_legs[from] };
                frontier.push(further, to);
            }
        }
    }
    None
}
