//! Gives a meaning to the buttons of a joystick or arcade stick that no database knows.

use bevy::input::gamepad::GamepadButton::{
    self, East, LeftTrigger, LeftTrigger2, North, Other, RightTrigger, RightTrigger2, Select,
    South, Start, West,
};

/// By number. Even a stick with four buttons can fire, go back, use the lance and pull.
const ARCADE_LAYOUT: [GamepadButton; 10] = [
    South,
    East,
    West,
    LeftTrigger,
    North,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
];

/// `code` is the system's own. On a pad whose layout `is_known`, an unnamed button is an extra one.
pub fn unnamed_button(code: u32, is_known: bool) -> GamepadButton {
    let place = match code & 0xffff {
        // Linux has three blocks: plain buttons, a joystick's first sixteen, and the rest of those.
        code @ 0x100..0x110 => code - 0x100,
        code @ 0x120..0x130 => code - 0x120,
        code @ 0x2c0..0x2e8 => code - 0x2c0 + 16,
        code if cfg!(target_os = "macos") => code.saturating_sub(1),
        code => code,
    };
    let usual = ARCADE_LAYOUT.get(place as usize).filter(|_| !is_known);
    usual.copied().unwrap_or(Other(place + 1))
}
