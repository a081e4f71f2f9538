//! One stream of presses from every device, with none lost or doubled however frames fall.

use std::collections::{HashMap, HashSet};

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::KeyLabels;
use crate::settings::Control;

/// A stick counts as pushed beyond this, far outside any drift.
pub(super) const STICK_PUSHED: f32 = 0.4;
/// In menus it has to be pushed further, and come back before it counts again.
const STICK_FLICKED: f32 = 0.65;

#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub control: Control,
    pub device: Device,
    /// The letter printed on the key, in lower case.
    pub letter: Option<char>,
    pub alt: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Pressed,
    /// The keyboard repeats a key that is held.
    Repeated,
    /// A flick of the stick, which stands in for the d-pad in menus.
    Stick,
}

/// As a resource, the device last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

/// What a press means in a menu. These are fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}

impl Press {
    pub fn is_fresh(&self) -> bool {
        self.origin == Origin::Pressed
    }

    pub fn is_key(&self, code: KeyCode) -> bool {
        self.is_fresh() && !self.alt && self.control == Control::Key(code)
    }

    pub fn is_button(&self, button: GamepadButton) -> bool {
        self.is_fresh() && self.control == Control::Pad(button)
    }

    pub fn is_letter(&self, letter: char) -> bool {
        self.is_fresh() && self.letter == Some(letter)
    }

    pub fn nav(&self) -> Option<Nav> {
        use Control::{Key, Pad};
        match self.control {
            _ if self.alt || self.letter == Some('q') => None,
            Key(KeyCode::ArrowUp | KeyCode::KeyW) | Pad(GamepadButton::DPadUp) => Some(Nav::Up),
            Key(KeyCode::ArrowDown | KeyCode::KeyS) | Pad(GamepadButton::DPadDown) => {
                Some(Nav::Down)
            }
            Key(KeyCode::ArrowLeft | KeyCode::KeyA) | Pad(GamepadButton::DPadLeft) => {
                Some(Nav::Left)
            }
            Key(KeyCode::ArrowRight | KeyCode::KeyD) | Pad(GamepadButton::DPadRight) => {
                Some(Nav::Right)
            }
            _ if !self.is_fresh() => None,
            Key(KeyCode::Enter) | Pad(GamepadButton::South) => Some(Nav::Accept),
            Key(KeyCode::Escape) | Pad(GamepadButton::East) => Some(Nav::Back),
            _ => None,
        }
    }
}

/// A press lives for one frame, so the systems of the state that it leads to never see it.
pub(super) fn expire(mut presses: ResMut<Messages<Press>>) {
    presses.clear();
}

pub(super) fn from_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HashSet<KeyCode>>,
    (mut device, mut labels): (ResMut<Device>, ResMut<KeyLabels>),
    mut presses: MessageWriter<Press>,
) {
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.remove(&key.key_code);
            continue;
        }
        held.insert(key.key_code);
        let letter = match &key.logical_key {
            Key::Character(text) => text.chars().flat_map(char::to_lowercase).next(),
            _ => None,
        };
        let plain = !held
            .iter()
            .any(|key| matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight | KeyCode::AltRight));
        if let Some(letter) =
            letter.filter(|&letter| plain && labels.0.get(&key.key_code) != Some(&letter))
        {
            labels.0.insert(key.key_code, letter);
        }
        device.set_if_neq(Device::Keyboard);
        presses.write(Press {
            control: Control::Key(if key.key_code == KeyCode::NumpadEnter {
                KeyCode::Enter
            } else {
                key.key_code
            }),
            device: Device::Keyboard,
            letter,
            alt: held.contains(&KeyCode::AltLeft) || held.contains(&KeyCode::AltRight),
            origin: if key.repeat { Origin::Repeated } else { Origin::Pressed },
        });
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}

pub(super) fn from_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    mut flicked: Local<HashMap<Entity, bool>>,
    mut device: ResMut<Device>,
    mut presses: MessageWriter<Press>,
) {
    let mut press = |pad, button, origin| {
        device.set_if_neq(Device::Pad(pad));
        presses.write(Press {
            control: Control::Pad(button),
            device: Device::Pad(pad),
            letter: None,
            alt: false,
            origin,
        });
    };
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        press(change.entity, change.button, Origin::Pressed);
    }
    for (entity, pad) in &pads {
        let (stick, flicked) = (pad.left_stick(), flicked.entry(entity).or_default());
        let push = stick.abs().max_element();
        if push > STICK_FLICKED && !*flicked {
            let button = match (stick.x.abs() > stick.y.abs(), stick.x + stick.y > 0.0) {
                (true, true) => GamepadButton::DPadRight,
                (true, false) => GamepadButton::DPadLeft,
                (false, true) => GamepadButton::DPadUp,
                (false, false) => GamepadButton::DPadDown,
            };
            press(entity, button, Origin::Stick);
        }
        *flicked = push > if *flicked { STICK_PUSHED } else { STICK_FLICKED };
    }
}
