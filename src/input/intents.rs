//! Turns what is held and what was pressed into each cannon's intent.

use bevy::prelude::*;

use super::{Controls, Press, Thumb};
use crate::game::arsenal::Arsenal;
use crate::game::body::Body;
use crate::game::player::REACH;
use crate::game::{Intent, LastIntent, Pick, Players, RunPhase, Seat, Steer};
use crate::rules::{Stat, TICK};
use crate::settings::{Action, Settings};

/// What the players' hands have done since the last tick.
#[derive(Resource, Default)]
pub struct PlayerInput {
    /// Presses that no tick has seen. A frame may hold no tick, and a tap may be shorter than a frame.
    latched: [Intent; 2],
    /// When left and right are both held, the later press wins.
    latest: [Steer; 2],
    /// The upgrade card that has the focus, and the one that has been taken.
    pub card_in_focus: Option<usize>,
    pub card_taken: Option<usize>,
    pub rerolls: bool,
    /// Q lies beside the letter keys, so it asks twice of a player who steers with them.
    pub steers_with_letters: bool,
}

impl PlayerInput {
    pub fn skip(&mut self) {
        self.latched[0].skip = true;
    }

    /// The screen does the choosing. Steering to its focus lets a replay and a save show that too.
    fn choose(&mut self, pick: &Pick, last: &Intent) -> Intent {
        let steer = match self.card_in_focus.filter(|_| last.steer == Steer::Still) {
            Some(card) if card < pick.cursor => Steer::Left,
            Some(card) if card > pick.cursor => Steer::Right,
            _ => Steer::Still,
        };
        Intent {
            steer,
            reroll: std::mem::take(&mut self.rerolls),
            pick: self.card_taken.take().map(|card| card as u8),
            ..default()
        }
    }
}

pub(super) fn forget_presses(mut input: ResMut<PlayerInput>, mut thumb: ResMut<Thumb>) {
    input.latched = default();
    thumb.forget();
}

pub(super) fn latch(
    mut presses: MessageReader<Press>,
    mut input: ResMut<PlayerInput>,
    controls: Controls,
) {
    for press in presses.read() {
        input.latched[0].skip |= controls.skips(press);
        for (seat, action) in controls.actions(press) {
            let latched = &mut input.latched[seat as usize];
            match action {
                Action::Left => latched.steer = Steer::Left,
                Action::Right => latched.steer = Steer::Right,
                Action::Fire => latched.fire = true,
                Action::Lance => latched.lance = true,
                Action::Pull => latched.pull = true,
                Action::Pause => {}
            }
            if matches!(action, Action::Left | Action::Right) {
                input.latest[seat as usize] = latched.steer;
                input.steers_with_letters =
                    press.letter.is_some() || controls.players() == Players::Two;
            }
        }
    }
}

pub(super) fn fill(
    mut cannons: Query<(&Seat, &mut Intent, &LastIntent)>,
    mut input: ResMut<PlayerInput>,
    controls: Controls,
    settings: Res<Settings>,
    phase: Res<RunPhase>,
) {
    for (&seat, mut intent, last) in &mut cannons {
        let latched = std::mem::take(&mut input.latched[seat as usize]);
        let held = |action| controls.is_held(seat, action);
        *intent = match &*phase {
            RunPhase::Pick(pick) if pick.chooser == seat => input.choose(pick, last),
            RunPhase::Pick(_) => Intent::default(),
            _ => Intent {
                steer: match (held(Action::Left), held(Action::Right)) {
                    (true, true) => input.latest[seat as usize],
                    (true, false) => Steer::Left,
                    (false, true) => Steer::Right,
                    (false, false) => latched.steer,
                },
                fire: latched.fire || held(Action::Fire) || settings.auto_fire,
                lance: latched.lance || held(Action::Lance),
                pull: latched.pull || held(Action::Pull),
                skip: latched.skip,
                ..default()
            },
        };
    }
}

pub(super) fn follow_thumb(
    cannons: Query<(&Seat, &Body, &mut Intent)>,
    mut thumb: ResMut<Thumb>,
    arsenal: Res<Arsenal>,
    phase: Res<RunPhase>,
) {
    if matches!(*phase, RunPhase::Pick(_)) {
        return thumb.forget();
    }
    for (&seat, body, mut intent) in cannons.into_iter().filter(|(seat, ..)| **seat == Seat::First)
    {
        let stride = arsenal[seat][Stat::MoveSpeed] * TICK;
        let steer = thumb.steer(stride, (REACH + body.at.x, REACH - body.at.x));
        if intent.steer == Steer::Still {
            intent.steer = steer;
        }
        intent.lance |= thumb.take_flick();
    }
}
