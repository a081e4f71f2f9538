//! The city's dome, which takes one landing.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::ModeRules;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Dome {
    pub is_broken: bool,
}

impl Dome {
    pub fn stands(self, mode: &ModeRules) -> bool {
        mode.dome && !self.is_broken
    }
}
