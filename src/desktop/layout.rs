//! Asks X11 or XWayland what is printed on the keys, so that prompts are right before any is pressed.
//!
//! Elsewhere, each key's letter is learned from its first press.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy::winit::converters::convert_physical_key_code;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

use crate::input::KeyLabels;

/// X11 numbers keys this much higher than the kernel does.
const X11_OFFSET: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_layout.run_if(on_message::<WindowFocused>));
}

fn read_layout(mut labels: ResMut<KeyLabels>) {
    labels.0.extend(printed_letters().unwrap_or_default());
}

fn printed_letters() -> Option<Vec<(KeyCode, char)>> {
    let (x11, _) = x11rb::connect(None).ok()?;
    let (first, last) = (x11.setup().min_keycode, x11.setup().max_keycode);
    let mapping = x11.get_keyboard_mapping(first, last - first).ok()?.reply().ok()?;
    let keys = (first..last).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.into()));
    let letters = keys.filter_map(|(key, symbols)| {
        // Key symbols below 256 are Latin-1.
        let letter = char::from(u8::try_from(symbols[0]).ok().filter(|&symbol| symbol > b' ')?);
        Some((
            convert_physical_key_code(PhysicalKey::from_scancode(
                key.checked_sub(X11_OFFSET)?.into(),
            )),
            letter,
        ))
    });
    Some(letters.collect())
}
