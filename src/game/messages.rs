//! What one part of a tick tells a later one. Each message lives for that tick only.

use bevy::prelude::*;

use super::body::Serial;
use super::{Culprit, Seat};
use crate::rules::{Enemy, Id, Part, Tables};

/// A cannon's main barrel fired.
#[derive(Message)]
pub struct ShotFired;

/// Something of the player's reached an invader that it can hurt. Written in a fixed order.
#[derive(Message, Clone, Copy)]
pub struct Strike {
    pub invader: Entity,
    pub at: Vec2,
    pub damage: u32,
    pub seat: Seat,
    pub means: Means,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    /// The first hit of a shot from the main barrel is `aimed`.
    Shot {
        aimed: bool,
    },
    Blast,
    Lance,
    /// A splinter, an arc, an invader's explosion, a shock wave or a spike.
    Aftermath,
}

/// A bomb, ray or invader reached a cannon.
#[derive(Message, Clone, Copy)]
pub struct CannonHit {
    pub cannon: Entity,
    pub seat: Seat,
    pub by: Serial,
    pub culprit: Culprit,
    /// The invader, if it hit with its own body.
    pub rammer: Option<Entity>,
}

#[derive(Message)]
pub enum Erosion {
    Crater { bunker: Entity, at: Vec2 },
    Grind { bunker: Entity, area: Rect },
}

/// Damage that was really done. Written in a fixed order.
#[derive(Message, Clone, Copy)]
pub struct Wound {
    pub kind: Id<Enemy>,
    pub at: Vec2,
    pub damage: u32,
    pub fatal: bool,
    pub pays: bool,
    pub diving: bool,
    pub part: Option<Id<Part>>,
    pub seat: Seat,
    pub means: Means,
    /// How far the pull has brought it down.
    pub dragged: f32,
}

impl Wound {
    /// What it is worth, in kills: a boss pays for each point of damage, and anything else for its death.
    pub fn kills(&self, rules: &Tables) -> f32 {
        match self.part {
            _ if !self.pays => 0.0,
            Some(_) => self.damage as f32 * rules.streak.boss_hit.0,
            None => f32::from(u8::from(self.fatal)),
        }
    }
}

/// Two weapons may report the same one.
#[derive(Message)]
pub struct BombShot {
    pub bomb: Entity,
    pub at: Vec2,
}

#[derive(Message)]
pub struct CannonLost(pub Culprit);

/// What the judge has counted against the player.
#[derive(Message, PartialEq)]
pub enum Setback {
    /// To a hit or to a forgiven landing.
    LifeLost,
    DomeBroken,
}
