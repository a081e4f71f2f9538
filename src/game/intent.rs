//! What a player wants from one tick, whoever or whatever is playing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Which cannon.
#[derive(
    Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    /// As players count.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[require(LastIntent)]
pub struct Intent {
    pub steer: Steer,
    pub fire: bool,
    pub lance: bool,
    pub pull: bool,
    /// Takes one of the three offered upgrades outright.
    pub pick: Option<u8>,
    pub reroll: bool,
    /// Ends a scene, or a boss's entrance.
    pub skip: bool,
}

/// The intent of the tick before, which tells a press from a hold.
#[derive(Component, Default, Deref)]
pub struct LastIntent(pub Intent);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    #[default]
    Still,
    Left,
    Right,
}

impl Steer {
    pub fn sign(self) -> f32 {
        match self {
            Self::Still => 0.0,
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}
