//! Turns what is held and what was pressed into each cannon's intent.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::presses::STICK_PUSHED;
use super::{Device, Press};
use crate::game::{Intent, Players, RunPhase, RunSetup, Seat, Steer};
use crate::settings::{Action, Control, Scheme, Settings};

/// What the players' hands have done since the last tick.
#[derive(Resource, Default)]
pub struct Helm {
    /// Presses that no tick has seen. A frame may hold no tick, and a tap may be shorter than a frame.
    latched: [Intent; 2],
    /// When left and right are both held, the later press wins.
    latest: [Steer; 2],
    /// Each seat's pad in co-op. A seat keeps its pad when the other is unplugged.
    pads: [Option<Entity>; 2],
    /// Q lies beside the letter keys, so it asks twice of a player who steers with them.
    pub steers_with_letters: bool,
}

impl Helm {
    /// Takes an offered upgrade outright, as a click does.
    pub fn pick(&mut self, seat: Seat, offer: usize) {
        self.latched[seat as usize].pick = Some(offer as u8);
    }

    pub(super) fn has_pad(&self, seat: Seat) -> bool {
        self.pads[seat as usize].is_some()
    }

    pub fn seats_pad(&self, pad: Entity) -> bool {
        self.pads.contains(&Some(pad))
    }
}

/// Which controls belong to which cannon.
#[derive(SystemParam)]
pub struct Seating<'w, 's> {
    settings: Res<'w, Settings>,
    setup: Res<'w, RunSetup>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
}

impl Seating<'_, '_> {
    /// Everything that a press is bound to in this run.
    pub fn actions(&self, press: &Press, helm: &Helm) -> Vec<(Seat, Action)> {
        let seats = self.setup.players.seats().iter().filter_map(|&seat| match press.device {
            Device::Keyboard => Some((seat, key_scheme(self.setup.players, seat))),
            Device::Pad(pad) => self.owns(seat, pad, helm).then_some((seat, Scheme::Pad)),
        });
        let bound = seats.flat_map(|(seat, scheme)| {
            self.settings.bindings.actions(scheme, press.control).map(move |action| (seat, action))
        });
        bound.filter(|_| press.is_fresh()).collect()
    }

    pub fn is_held_by_anyone(&self, action: Action, helm: &Helm) -> bool {
        self.setup.players.seats().iter().any(|&seat| self.is_held(seat, action, helm))
    }

    fn owns(&self, seat: Seat, pad: Entity, helm: &Helm) -> bool {
        self.setup.players == Players::One || helm.pads[seat as usize] == Some(pad)
    }

    fn is_held(&self, seat: Seat, action: Action, helm: &Helm) -> bool {
        let pads =
            || self.pads.iter().filter(|&(pad, _)| self.owns(seat, pad, helm)).map(|(_, pad)| pad);
        let bindings = &self.settings.bindings;
        let mut controls = bindings
            .get(key_scheme(self.setup.players, seat), action)
            .iter()
            .chain(bindings.get(Scheme::Pad, action));
        let by_stick = match action {
            Action::Left => pads().any(|pad| pad.left_stick().x < -STICK_PUSHED),
            Action::Right => pads().any(|pad| pad.left_stick().x > STICK_PUSHED),
            _ => false,
        };
        by_stick
            || controls.any(|&control| match control {
                Control::Key(KeyCode::Enter) => {
                    self.keys.any_pressed([KeyCode::Enter, KeyCode::NumpadEnter])
                }
                Control::Key(code) => self.keys.pressed(code),
                Control::Pad(button) => pads().any(|pad| pad.pressed(button)),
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

/// A lone pad goes to the second player, which leaves the first the keyboard.
pub(super) fn seat_pads(mut helm: ResMut<Helm>, pads: Query<Entity, With<Gamepad>>) {
    for pad in &pads {
        if !helm.seats_pad(pad)
            && let Some(free) = helm
                .pads
                .iter_mut()
                .rev()
                .find(|seated| !seated.is_some_and(|seated| pads.contains(seated)))
        {
            *free = Some(pad);
        }
    }
}

pub(super) fn forget_presses(mut helm: ResMut<Helm>) {
    helm.latched = default();
}

pub(super) fn latch(mut presses: MessageReader<Press>, mut helm: ResMut<Helm>, seating: Seating) {
    for press in presses.read() {
        for (seat, action) in seating.actions(press, &helm) {
            let latched = &mut helm.latched[seat as usize];
            match action {
                Action::Left => latched.steer = Steer::Left,
                Action::Right => latched.steer = Steer::Right,
                Action::Fire => latched.fire = true,
                Action::Lance => latched.lance = true,
                Action::Pull => latched.pull = true,
                Action::Pause => {}
            }
            if matches!(action, Action::Left | Action::Right) {
                helm.latest[seat as usize] = latched.steer;
                helm.steers_with_letters =
                    press.letter.is_some() || seating.setup.players == Players::Two;
            }
        }
    }
}

pub(super) fn fill_intents(
    mut cannons: Query<(&Seat, &mut Intent)>,
    mut helm: ResMut<Helm>,
    seating: Seating,
    phase: Res<RunPhase>,
) {
    for (&seat, mut intent) in &mut cannons {
        let latched = std::mem::take(&mut helm.latched[seat as usize]);
        let held = |action| seating.is_held(seat, action, &helm);
        let auto_fire = seating.settings.auto_fire && !matches!(*phase, RunPhase::Pick(_));
        *intent = Intent {
            steer: match (held(Action::Left), held(Action::Right)) {
                (true, true) => helm.latest[seat as usize],
                (true, false) => Steer::Left,
                (false, true) => Steer::Right,
                (false, false) => latched.steer,
            },
            fire: latched.fire || held(Action::Fire) || auto_fire,
            lance: latched.lance || held(Action::Lance),
            pull: latched.pull || held(Action::Pull),
            pick: latched.pick,
        };
    }
}
