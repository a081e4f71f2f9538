//! What to call a control on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::key_scheme;
use super::layout::LAST_LATIN;
use super::{ActiveBindings, Device, KeyLabels, PadSeats};
use crate::art;
use crate::game::{Players, Seat};
use crate::host::Host;
use crate::settings::{Action, Control, Scheme};
use crate::words::{Words, fl};

/// On the button that pauses by touch.
pub const PAUSE_SIGN: &str = "| |";

/// Names the current bindings for the device last used.
#[derive(SystemParam)]
pub struct Prompts<'w> {
    bindings: Res<'w, ActiveBindings>,
    labels: Res<'w, KeyLabels>,
    device: Res<'w, Device>,
    seats: Res<'w, PadSeats>,
    words: Res<'w, Words>,
}

/// A run condition for whatever shows a prompt.
pub fn prompts_changed(prompts: Prompts) -> bool {
    let Prompts { bindings, labels, device, seats, words } = prompts;
    bindings.is_changed()
        || labels.is_changed()
        || device.is_changed()
        || seats.is_changed()
        || words.is_changed()
}

impl Prompts<'_> {
    pub fn is_on_pad(&self) -> bool {
        matches!(*self.device, Device::Pad(_))
    }

    pub fn is_on_touch(&self) -> bool {
        *self.device == Device::Touch
    }

    /// A sentence that names a control, or the one that says what to do by touch.
    pub fn or_by_touch(&self, sentence: String, by_touch: String) -> String {
        if self.is_on_touch() { by_touch } else { sentence }
    }

    /// One of two fixed sets of controls, by the device last used. Touch has none.
    pub fn either(&self, keys: &[Control], buttons: &[GamepadButton]) -> String {
        let names: Vec<String> = if self.is_on_touch() {
            Vec::new()
        } else if self.is_on_pad() && !buttons.is_empty() {
            buttons.iter().map(|&button| self.name(Control::Pad(button))).collect()
        } else {
            keys.iter().map(|&key| self.name(key)).collect()
        };
        names.join(" ")
    }

    pub fn action(&self, players: Players, seat: Seat, action: Action) -> String {
        if self.is_on_touch() && seat == Seat::First {
            return match action {
                Action::Pause => PAUSE_SIGN.into(),
                Action::Right => String::new(),
                _ => self.words.term("touch", action),
            };
        }
        let on_pad = self.is_on_pad() && (players == Players::One || self.seats.of(seat).is_some());
        let scheme = if on_pad { Scheme::Pad } else { key_scheme(players, seat) };
        self.binding(scheme, action, 0)
    }

    pub fn binding(&self, scheme: Scheme, action: Action, nth: usize) -> String {
        let control = self.bindings.get(scheme, action).get(nth);
        control.map_or_else(|| fl!(self.words, "unbound"), |&control| self.name(control))
    }

    pub fn quit(&self, host: Host) -> Option<String> {
        (host.can_quit() && !self.is_on_touch()).then(|| fl!(self.words, "q-to-quit"))
    }

    pub fn skip(&self, players: Players) -> String {
        let is_taken = |&seat: &Seat| {
            self.bindings
                .actions(key_scheme(players, seat), Control::Key(KeyCode::Enter))
                .next()
                .is_some()
        };
        let key = if players.seats().iter().any(is_taken) { KeyCode::Tab } else { KeyCode::Enter };
        self.either(&[Control::Key(key)], &[GamepadButton::North])
    }

    pub fn movement(&self, players: Players, seat: Seat) -> String {
        [Action::Left, Action::Right]
            .map(|action| self.action(players, seat, action))
            .join(" ")
            .trim_end()
            .into()
    }

    pub fn name(&self, control: Control) -> String {
        let place = String::from(control);
        let printed = match control {
            Control::Key(code) if !place.starts_with("Numpad") => self.labels.0.get(&code).copied(),
            Control::Letter(letter) => Some(letter),
            Control::Pad(GamepadButton::Other(number)) => {
                return fl!(self.words, "numbered-button", number = number);
            }
            _ => None,
        };
        // A keyboard for another script shows the Latin letters too.
        let printed = printed.filter(|&letter| letter <= LAST_LATIN && art::can_print(letter)).map(
            |letter| {
                Some(letter.to_uppercase())
                    .filter(|capital| capital.len() == 1)
                    .map_or(letter.into(), String::from_iter)
            },
        );
        self.words.find(&format!("control-{place}")).or(printed).unwrap_or_else(|| {
            ["Key", "Digit", "Pad"]
                .iter()
                .fold(&*place, |name, kind| name.trim_start_matches(kind))
                .into()
        })
    }
}
