//! The Hunter's way around bunkers: the shortest path over their corners.

use bevy::prelude::*;
use pathfinding::directed::dijkstra::dijkstra;

use crate::game::body::{Body, in_order};
use crate::game::bunkers::Bunker;
use crate::game::collision::first_touch;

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
    let legs = |&from: &usize| {
        let (points, is_clear) = (&points, &is_clear);
        let open =
            (1..points.len()).filter(move |&to| to != from && is_clear(points[from], points[to]));
        open.map(move |to| (to, (points[from].distance(points[to]) * PRECISION) as u32))
    };
    dijkstra(&0, legs, |&point| point == 1).map_or(goal, |(path, _)| points[path[1]])
}
