//! What is in the air as a wave starts.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::Seat;
use crate::game::body::{Body, Serial};
use crate::game::bullets::Shot;
use crate::game::enemies::{Flight, Invader};
use crate::game::waves::Airborne;
use crate::rules::Id;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredBody {
    pub serial: u32,
    pub at: Vec2,
    pub was: Vec2,
    pub half: Vec2,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredInvader {
    pub body: StoredBody,
    pub kind: u16,
    pub health: u32,
    pub full_health: u32,
    pub pays: bool,
    pub lands: bool,
    pub velocity: Vec2,
    pub wait: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredShot {
    pub body: StoredBody,
    pub seat: Seat,
    pub velocity: Vec2,
    pub damage: u32,
    pub pierce: u32,
    pub ricochet: u32,
    pub explosive: bool,
    pub aimed: bool,
    pub ceiling: Option<f32>,
    pub is_splinter: bool,
}

impl StoredBody {
    fn of(Serial(serial): Serial, Body { at, was, half }: Body) -> Self {
        Self { serial, at, was, half }
    }

    fn carrying<B>(self, what: B) -> Airborne<B> {
        let Self { serial, at, was, half } = self;
        Airborne { serial: Serial(serial), body: Body { at, was, half }, what }
    }
}

impl From<&Airborne<(Invader, Flight)>> for StoredInvader {
    fn from(&Airborne { serial, body, what }: &Airborne<(Invader, Flight)>) -> Self {
        let (Invader { kind, health, full_health, pays, lands }, Flight { velocity, wait }) = what;
        let (body, kind) = (StoredBody::of(serial, body), kind.place());
        Self { body, kind, health, full_health, pays, lands, velocity, wait }
    }
}

impl From<StoredInvader> for Airborne<(Invader, Flight)> {
    fn from(stored: StoredInvader) -> Self {
        let StoredInvader { body, kind, health, full_health, pays, lands, velocity, wait } = stored;
        let invader = Invader { kind: Id::at(kind), health, full_health, pays, lands };
        body.carrying((invader, Flight { velocity, wait }))
    }
}

impl From<&Airborne<Shot>> for StoredShot {
    fn from(&Airborne { serial, body, what }: &Airborne<Shot>) -> Self {
        let Shot {
            seat,
            velocity,
            damage,
            pierce,
            ricochet,
            explosive,
            aimed,
            ceiling,
            is_splinter,
        } = what;
        let body = StoredBody::of(serial, body);
        Self {
            body,
            seat,
            velocity,
            damage,
            pierce,
            ricochet,
            explosive,
            aimed,
            ceiling,
            is_splinter,
        }
    }
}

impl From<StoredShot> for Airborne<Shot> {
    fn from(stored: StoredShot) -> Self {
        let StoredShot {
            body,
            seat,
            velocity,
            damage,
            pierce,
            ricochet,
            explosive,
            aimed,
            ceiling,
            is_splinter,
        } = stored;
        body.carrying(Shot {
            seat,
            velocity,
            damage,
            pierce,
            ricochet,
            explosive,
            aimed,
            ceiling,
            is_splinter,
        })
    }
}
