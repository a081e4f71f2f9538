//! What is left of a boss while it dies.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::{BossRules, Enemy, Id};

/// Its body is where the hull was.
#[derive(Component, Serialize)]
#[require(Name::new("Wreck"))]
pub struct Wreck {
    pub boss: Id<BossRules>,
    /// The parts that stood to the end, each with its place on the field.
    pub pieces: Vec<(Id<Enemy>, Vec2)>,
}

impl Wreck {
    /// The share of its death after which it blows apart.
    pub const DETONATION: f32 = 0.66;
}
