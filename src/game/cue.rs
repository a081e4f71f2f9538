//! What the simulation tells the view, the sound and the UI. Nothing inside it reads these.

use bevy::prelude::*;

use super::{Scene, Seat};
use crate::rules::{Band, Enemy, Id, Pickup, Upgrade};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    WaveBegan,
    WaveCleared,
    Fired {
        at: Vec2,
        seat: Seat,
    },
    LanceReady,
    LanceFired {
        at: Vec2,
    },
    Pulled,
    Hurt {
        invader: Entity,
        at: Vec2,
    },
    Deflected {
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Killed {
        at: Vec2,
        kind: Id<Enemy>,
        part: bool,
    },
    Scored {
        at: Vec2,
        points: u64,
        band: Band,
    },
    StreakRose,
    StreakLost,
    ExtraLife,
    Warned {
        at: Vec2,
        /// Of more than a plain bomb.
        is_grave: bool,
    },
    Dived {
        at: Vec2,
    },
    BombsDropped {
        at: Vec2,
    },
    CurtainFell {
        at: Vec2,
    },
    BombStopped {
        at: Vec2,
    },
    RayFired {
        at: Vec2,
    },
    Released {
        at: Vec2,
    },
    ColumnMarked {
        at: Vec2,
    },
    BunkerChipped {
        at: Vec2,
    },
    Collected {
        at: Vec2,
        pickup: Id<Pickup>,
    },
    Shielded {
        at: Vec2,
    },
    CannonLost {
        at: Vec2,
        seat: Seat,
    },
    Landed {
        at: Vec2,
    },
    BossArrived,
    BossEnraged,
    BossDown {
        at: Vec2,
    },
    /// One of the blasts that run through a dead boss.
    Ruptured {
        at: Vec2,
        reach: f32,
    },
    /// The last of them.
    Detonated {
        at: Vec2,
    },
    SceneBegan(Scene),
    Scrapped {
        at: Vec2,
        pieces: f32,
    },
    ScrapFull,
    FeverBegan,
    FeverEnded,
    VolleyWarned {
        at: Vec2,
    },
    ChargeBroken {
        at: Vec2,
    },
    /// Another second of a countdown begins.
    Counted,
    CloseCall {
        points: u64,
    },
    Skewered,
    DomeBroken {
        at: Vec2,
    },
    Torn {
        at: Vec2,
    },
    Raised {
        at: Vec2,
    },
    Arced {
        from: Vec2,
        to: Vec2,
    },
    Shocked {
        at: Vec2,
    },
    Rerolled,
    OfferChanged,
    Upgraded {
        upgrade: Id<Upgrade>,
    },
}
