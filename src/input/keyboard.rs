//! Keys become presses.

use std::collections::HashSet;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::press::Origin;
use super::{Controls, Device, KeyLabels, Press};
use crate::settings::Control;
use crate::state::GameState;

pub(super) fn listen(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // `ButtonInput` cannot say what was held in the middle of a frame.
    mut held: Local<HashSet<KeyCode>>,
    labels: Res<KeyLabels>,
    controls: Controls,
    state: Res<State<GameState>>,
    mut device: ResMut<Device>,
    mut presses: MessageWriter<Press>,
) {
    let hands_are_playing = matches!(state.get(), GameState::Playing | GameState::GameOver);
    let modifies = |alt: KeyCode| !(hands_are_playing && controls.is_bound(Control::Key(alt)));
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.remove(&key.key_code);
            continue;
        }
        held.insert(key.key_code);
        device.set_if_neq(Device::Keyboard);
        let code = if key.key_code == KeyCode::NumpadEnter { KeyCode::Enter } else { key.key_code };
        presses.write(Press {
            control: Control::Key(code),
            device: Device::Keyboard,
            letter: labels.shortcut(key),
            typed: match &key.logical_key {
                Key::Character(text) => text.chars().next(),
                Key::Space => Some(' '),
                _ => None,
            },
            alt: [KeyCode::AltLeft, KeyCode::AltRight]
                .into_iter()
                .any(|alt| held.contains(&alt) && modifies(alt)),
            origin: if key.repeat { Origin::Repeated } else { Origin::Pressed },
        });
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}
