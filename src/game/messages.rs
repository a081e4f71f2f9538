//! What one part of a tick tells a later one. Each message lives for that tick only.

use bevy::prelude::*;

use super::body::Serial;
use super::{Culprit, Seat};
use crate::rules::{Enemy, Id, Part};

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
    /// Whose lance it charges. The lance does not charge itself.
    pub charges: Option<Seat>,
}

#[derive(Message)]
pub struct CannonLost(pub Culprit);

/// The judge has counted a life as lost, to a hit or to a forgiven landing.
#[derive(Message)]
pub struct LifeLost;
