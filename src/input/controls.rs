//! Which controls belong to which cannon in this run, and which are held.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pads::{Joined, STICK_PUSHED};
use super::{ActiveBindings, Device, PadSeats, Press, Thumb};
use crate::game::{Players, RunSetup, Seat};
use crate::settings::{Action, Control, Scheme};

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    bindings: Res<'w, ActiveBindings>,
    setup: Option<Res<'w, RunSetup>>,
    seats: Res<'w, PadSeats>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    thumb: Res<'w, Thumb>,
    pads: Query<'w, 's, (Entity, &'static Gamepad), With<Joined>>,
}

impl Controls<'_, '_> {
    pub fn players(&self) -> Players {
        self.setup.as_ref().map_or(Players::One, |setup| setup.players)
    }

    /// Everything that a press is bound to.
    pub fn actions(&self, press: &Press) -> impl Iterator<Item = (Seat, Action)> {
        let seats = self.players().seats().iter().filter(|_| press.is_fresh());
        let schemes = seats.filter_map(|&seat| match press.device {
            Device::Keyboard => Some((seat, key_scheme(self.players(), seat))),
            Device::Pad(pad) => self.owns(seat, pad).then_some((seat, Scheme::Pad)),
            Device::Touch => None,
        });
        schemes.flat_map(|(seat, scheme)| {
            self.bindings.actions(scheme, press.control).map(move |action| (seat, action))
        })
    }

    pub fn does(&self, press: &Press, action: Action) -> bool {
        self.actions(press).any(|(_, bound)| bound == action)
    }

    /// Whether it ends a scene. A key to play with never does, so hands that are still playing skip nothing.
    pub fn skips(&self, press: &Press) -> bool {
        let is_meant = press.is_key(KeyCode::Enter)
            || press.is_key(KeyCode::Tab)
            || press.is_button(GamepadButton::North);
        is_meant && self.actions(press).next().is_none()
    }

    pub(super) fn is_bound(&self, key: Control) -> bool {
        let mut schemes =
            self.players().seats().iter().map(|&seat| key_scheme(self.players(), seat));
        schemes.any(|scheme| self.bindings.actions(scheme, key).next().is_some())
    }

    pub fn is_held_by_anyone(&self, action: Action) -> bool {
        self.players().seats().iter().any(|&seat| self.is_held(seat, action))
    }

    pub fn owns(&self, seat: Seat, pad: Entity) -> bool {
        self.players() == Players::One || self.seats.of(seat) == Some(pad)
    }

    pub(super) fn is_held(&self, seat: Seat, action: Action) -> bool {
        let pads = || {
            let owned =
                self.pads.iter().filter(|&(pad, _)| !self.seats.elsewhere && self.owns(seat, pad));
            owned.map(|(_, pad)| pad)
        };
        let by_stick = match action {
            Action::Left => pads().any(|pad| pad.left_stick().x < -STICK_PUSHED),
            Action::Right => pads().any(|pad| pad.left_stick().x > STICK_PUSHED),
            _ => false,
        };
        let schemes = [key_scheme(self.players(), seat), Scheme::Pad];
        let mut controls = schemes.into_iter().flat_map(|scheme| self.bindings.get(scheme, action));
        by_stick
            || seat == Seat::First && self.thumb.holds(action)
            || controls.any(|&control| match control {
                Control::Key(KeyCode::Enter) => {
                    self.keys.any_pressed([KeyCode::Enter, KeyCode::NumpadEnter])
                }
                Control::Key(code) => self.keys.pressed(code),
                Control::Pad(button) => pads().any(|pad| pad.pressed(button)),
                Control::Letter(_) => false,
            })
    }
}

pub(super) fn key_scheme(players: Players, seat: Seat) -> Scheme {
    match (players, seat) {
        (Players::One, _) => Scheme::Keyboard,
        (Players::Two, Seat::First) => Scheme::FirstPlayer,
        (Players::Two, Seat::Second) => Scheme::SecondPlayer,
    }
}
