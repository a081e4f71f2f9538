//! What every invader has.

use bevy::prelude::*;
use rand::Rng;
use serde::{Serialize, Serializer};

use crate::game::player;
use crate::game::random::Generator;
use crate::rules::{Enemy, Id, field};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
#[require(Posture, Name::new("Invader"))]
pub struct Invader {
    pub kind: Id<Enemy>,
    pub health: u32,
    pub full_health: u32,
    /// False once its source has been milked dry.
    pub pays: bool,
    /// Whether it ends the run by reaching the ground.
    pub lands: bool,
}

/// An invader's own random stream.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Dice(pub Generator);

impl Serialize for Dice {
    /// Its next roll stands for its state.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0.clone().next_u64())
    }
}

#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
pub struct Posture {
    /// Another invader is below it in its column, or ahead of it in its chain.
    pub covered: bool,
    /// A Warden's shield stops shots, though not the lance.
    pub warded: bool,
    /// Its hatch is shut.
    pub shut: bool,
    /// A core that other parts still protect.
    pub guarded: bool,
    /// Its boss is making its entrance, or opening a phase.
    pub rallying: bool,
    /// Pixels a tick at which a Lifter hoists it.
    pub lift: f32,
    /// It is shy, and in the high band.
    pub aloof: bool,
    pub diving: bool,
    /// How far the pull has brought it down by itself. A carrier keeps its own count.
    pub dragged: f32,
}

impl Posture {
    pub fn is_sealed(&self) -> bool {
        self.shut || self.guarded || self.rallying || self.aloof
    }

    pub fn is_vulnerable(&self) -> bool {
        !self.warded && !self.is_sealed()
    }
}

/// How far from the middle an invader's centre may go, so that it stays in view and in the line of fire.
pub(super) fn furthest_x(half_width: f32) -> f32 {
    (field::WALL - half_width).clamp(0.0, player::REACH)
}
