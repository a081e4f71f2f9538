//! One stream of presses from every device, with none lost or doubled however frames fall.

use bevy::prelude::*;

use crate::settings::Control;

#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub control: Control,
    pub device: Device,
    /// The Latin letter that it stands for in a shortcut, in lower case.
    pub letter: Option<char>,
    /// What it would put into a text.
    pub typed: Option<char>,
    /// Alt is held as a modifier, and not as a key to play with.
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
    Touch,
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

    pub fn is_repeat(&self) -> bool {
        self.origin == Origin::Repeated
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

    /// Whether it is one of the keys that always pause.
    pub fn is_escape(&self) -> bool {
        self.is_key(KeyCode::Escape) || self.is_button(GamepadButton::Start)
    }

    pub fn nav(&self) -> Option<Nav> {
        use Control::{Key, Pad};
        match self.control {
            _ if self.alt => None,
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
