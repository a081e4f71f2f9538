//! When two moving boxes first touch, so that nothing tunnels.

use bevy::prelude::*;

use crate::game::body::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The target's place in the list that was searched.
    pub index: usize,
    /// How far through the tick, from 0 to 1.
    pub along: f32,
}

/// How far through the tick the two first touch, from 0 to 1.
pub fn first_touch(a: &Body, b: &Body) -> Option<f32> {
    let (start, way, reach) = (a.was - b.was, a.velocity() - b.velocity(), a.half + b.half);
    let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        if way[axis] == 0.0 {
            if start[axis].abs() > reach[axis] {
                return None;
            }
            continue;
        }
        let near = (-reach[axis] - start[axis]) / way[axis];
        let far = (reach[axis] - start[axis]) / way[axis];
        enter = enter.max(near.min(far));
        leave = leave.min(near.max(far));
    }
    // A zero of either sign is the same moment.
    (enter <= leave).then_some(enter.abs())
}

/// Touching edges count.
pub fn overlaps(a: Rect, b: Rect) -> bool {
    (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y)
}
