//! One number that differs whenever two runs differ.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::body::{Body, Serial};
use super::enemies::Invader;
use super::{RunPhase, WaveStart};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub u32);

impl Checksum {
    pub fn of(value: &impl Serialize) -> Self {
        Self(crc32fast::hash(&postcard::to_stdvec(value).expect("run state is plain data")))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// Covers all that outlives a wave, the phase, and the place and health of everything in the air.
pub fn checksum(world: &mut World) -> Checksum {
    let mut things = world.query::<(&Serial, &Body, Option<&Invader>)>();
    // A sum is the same in any query order.
    let field =
        things.iter(world).fold(0_u32, |sum, thing| sum.wrapping_add(Checksum::of(&thing).0));
    let lasting = WaveStart::capture(world);
    Checksum::of(&(lasting, world.resource::<RunPhase>(), field))
}
