//! What the game runs in, as far as its screens differ.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Host {
    #[default]
    Desktop,
    /// It has no folders to put files in, and a page cannot close itself.
    Browser,
}

impl Host {
    pub fn can_quit(self) -> bool {
        self == Self::Desktop
    }
}
