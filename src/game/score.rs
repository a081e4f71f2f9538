//! The points so far.

use bevy::prelude::*;
use serde::Serialize;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub points: u64,
    /// How many of the rules' extra lives have been given.
    pub extra_lives: usize,
}

impl Score {
    pub fn add(&mut self, points: u64) {
        self.points = self.points.saturating_add(points);
    }
}
