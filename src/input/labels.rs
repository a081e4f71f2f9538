//! What to call a control on screen.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cannon::key_scheme;
use super::{Device, Helm};
use crate::game::{Players, Seat};
use crate::settings::{Action, Control, Scheme, Settings};

/// The letter printed on each key, as far as the layout is known.
#[derive(Resource, Default)]
pub struct KeyLabels(pub HashMap<KeyCode, char>);

/// Names the current bindings for the device last used.
#[derive(SystemParam)]
pub struct Prompts<'w> {
    settings: Res<'w, Settings>,
    labels: Res<'w, KeyLabels>,
    device: Res<'w, Device>,
    helm: Res<'w, Helm>,
}

impl Prompts<'_> {
    pub fn is_changed(&self) -> bool {
        self.settings.is_changed() || self.labels.is_changed() || self.device.is_changed()
    }

    /// One of two fixed controls, by the device last used.
    pub fn either(&self, key: &'static str, pad: &'static str) -> &'static str {
        if *self.device == Device::Keyboard { key } else { pad }
    }

    pub fn action(&self, players: Players, seat: Seat, action: Action) -> String {
        let on_pad = *self.device != Device::Keyboard
            && (players == Players::One || self.helm.has_pad(seat));
        let scheme = if on_pad { Scheme::Pad } else { key_scheme(players, seat) };
        self.settings
            .bindings
            .get(scheme, action)
            .first()
            .map_or("-".to_owned(), |&control| self.name(control))
    }

    pub fn movement(&self, players: Players, seat: Seat) -> String {
        format!(
            "{} {}",
            self.action(players, seat, Action::Left),
            self.action(players, seat, Action::Right)
        )
    }

    pub fn name(&self, control: Control) -> String {
        use Control::{Key, Pad};
        let fixed = match control {
            Key(KeyCode::ArrowLeft) => "←",
            Key(KeyCode::ArrowRight) => "→",
            Key(KeyCode::ArrowUp) => "↑",
            Key(KeyCode::ArrowDown) => "↓",
            Key(KeyCode::Escape) => "Esc",
            Key(KeyCode::Space) => "Space",
            Key(KeyCode::ControlLeft) => "Left Ctrl",
            Key(KeyCode::ControlRight) => "Right Ctrl",
            Key(KeyCode::ShiftLeft) => "Left Shift",
            Key(KeyCode::ShiftRight) => "Right Shift",
            Pad(GamepadButton::DPadLeft) => "◀",
            Pad(GamepadButton::DPadRight) => "▶",
            Pad(GamepadButton::DPadUp) => "D-pad ↑",
            Pad(GamepadButton::DPadDown) => "D-pad ↓",
            Pad(GamepadButton::LeftTrigger) => "LB",
            Pad(GamepadButton::RightTrigger) => "RB",
            Pad(GamepadButton::LeftTrigger2) => "LT",
            Pad(GamepadButton::RightTrigger2) => "RT",
            Pad(button) => return format!("{button:?}"),
            Key(code) => {
                let position = String::from(control);
                let printed = self
                    .labels
                    .0
                    .get(&code)
                    .filter(|letter| **letter <= 'ÿ' && !position.starts_with("Numpad"));
                return match printed {
                    Some(letter) => letter.to_ascii_uppercase().to_string(),
                    None => {
                        position.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
                    }
                };
            }
        };
        fixed.to_owned()
    }
}
