//! The playfield, in pixels: x runs from the centre and y up from the bottom of the screen.

use bevy::math::{Vec2, vec2};

pub const WIDTH: f32 = 384.0;
/// The walls stand this far to either side of the centre.
pub const WALL: f32 = WIDTH / 2.0;
pub const TOP: f32 = 360.0;
/// No invader comes to rest higher than this.
pub const CEILING: f32 = TOP - 10.0;
pub const GROUND: f32 = 24.0;
pub const MIDDLE: Vec2 = vec2(0.0, TOP / 2.0);
