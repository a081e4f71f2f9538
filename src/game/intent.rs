//! What a player wants from one tick, whoever or whatever is playing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Which cannon.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    /// As players count.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
#[require(LastIntent)]
pub struct Intent {
    pub steer: Steer,
    pub fire: bool,
    pub lance: bool,
    pub pull: bool,
    /// Takes one of the three offered upgrades outright.
    pub pick: Option<u8>,
}

/// The intent of the tick before, which tells a press from a hold.
#[derive(Component, Default, Deref)]
pub struct LastIntent(pub Intent);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl From<Intent> for u8 {
    fn from(intent: Intent) -> Self {
        intent.steer as u8
            | u8::from(intent.fire) << 2
            | u8::from(intent.lance) << 3
            | u8::from(intent.pull) << 4
            | intent.pick.map_or(0, |offer| offer + 1) << 5
    }
}

impl TryFrom<u8> for Intent {
    type Error = &'static str;

    fn try_from(bits: u8) -> Result<Self, Self::Error> {
        let steer = match bits & 0b1000_0011 {
            0 => Steer::Still,
            1 => Steer::Left,
            2 => Steer::Right,
            _ => return Err("not an intent"),
        };
        let bit = |index: u8| bits >> index & 1 == 1;
        Ok(Self {
            steer,
            fire: bit(2),
            lance: bit(3),
            pull: bit(4),
            pick: (bits >> 5).checked_sub(1),
        })
    }
}
