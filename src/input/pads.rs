//! Pads become presses. A device joins by pressing a button, so an idle wheel steers nothing.

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::press::Origin;
use super::{Device, Press};
use crate::game::Seat;
use crate::settings::Control;

/// A stick counts as pushed beyond this, far outside any drift.
pub(super) const STICK_PUSHED: f32 = 0.4;
/// In menus it has to be pushed further, and come back before it counts again.
const STICK_FLICKED: f32 = 0.65;

/// On a pad that has joined.
#[derive(Component, Default)]
pub(super) struct Joined {
    flicked: bool,
}

/// Each seat's pad in co-op. A seat keeps its pad when the other is unplugged.
#[derive(Resource, Default)]
pub struct PadSeats {
    pads: [Option<Entity>; 2],
    /// Pads report whatever window has the focus.
    pub(super) elsewhere: bool,
}

impl PadSeats {
    pub fn of(&self, seat: Seat) -> Option<Entity> {
        self.pads[seat as usize]
    }

    pub fn has(&self, pad: Entity) -> bool {
        self.pads.contains(&Some(pad))
    }

    /// A lone pad goes to the second player, which leaves the first the keyboard.
    fn seat(&mut self, pad: Entity, is_connected: impl Fn(Entity) -> bool) {
        if let Some(free) =
            self.pads.iter_mut().rev().find(|seated| !seated.is_some_and(&is_connected))
        {
            *free = Some(pad);
        }
    }
}

pub(super) fn note_focus(mut focus: MessageReader<WindowFocused>, mut seats: ResMut<PadSeats>) {
    if let Some(change) = focus.read().last() {
        seats.elsewhere = !change.focused;
    }
}

pub(super) fn listen(
    mut commands: Commands,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut pads: Query<(Entity, &Gamepad, Option<&mut Joined>)>,
    mut seats: ResMut<PadSeats>,
    mut device: ResMut<Device>,
    mut presses: MessageWriter<Press>,
) {
    for unplugged in connections.read().filter(|change| change.disconnected()) {
        commands.entity(unplugged.gamepad).try_remove::<Joined>();
    }
    if seats.elsewhere {
        return buttons.clear();
    }
    let mut press = |pad, button, origin| {
        let device_used = Device::Pad(pad);
        device.set_if_neq(device_used);
        presses.write(Press {
            control: Control::Pad(button),
            device: device_used,
            letter: None,
            typed: None,
            alt: false,
            origin,
        });
    };
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        let has_joined = pads.get(change.entity).is_ok_and(|(.., joined)| joined.is_some());
        // Pedals report as triggers, and may rest half way down.
        if !has_joined
            && matches!(change.button, GamepadButton::LeftTrigger2 | GamepadButton::RightTrigger2)
        {
            continue;
        }
        commands.entity(change.entity).try_insert_if_new(Joined::default());
        if !seats.has(change.entity) {
            seats.seat(change.entity, |pad| pads.contains(pad));
        }
        press(change.entity, change.button, Origin::Pressed);
    }
    for (entity, pad, joined) in &mut pads {
        if let Some(button) =
            joined.and_then(|mut joined| flick(pad.left_stick(), &mut joined.flicked))
        {
            press(entity, button, Origin::Stick);
        }
    }
}

fn flick(stick: Vec2, flicked: &mut bool) -> Option<GamepadButton> {
    let was_flicked = *flicked;
    *flicked = stick.abs().max_element() > if was_flicked { STICK_PUSHED } else { STICK_FLICKED };
    (*flicked && !was_flicked).then(|| {
        match (stick.x.abs() > stick.y.abs(), stick.x + stick.y > 0.0) {
            (true, true) => GamepadButton::DPadRight,
            (true, false) => GamepadButton::DPadLeft,
            (false, true) => GamepadButton::DPadUp,
            (false, false) => GamepadButton::DPadDown,
        }
    })
}
