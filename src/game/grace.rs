//! The start of a teaching wave, in which nothing attacks and no formation lands.

use bevy::prelude::*;
use serde::Serialize;

#[derive(Resource, Clone, Copy, Serialize)]
pub struct Grace {
    pub ticks_left: u32,
}

impl Grace {
    pub fn holds(self) -> bool {
        self.ticks_left > 0
    }
}
