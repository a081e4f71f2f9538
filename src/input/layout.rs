//! What is printed on the keys, and so which key a letter means.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::settings::{Bindings, Control, Settings};

/// The end of Latin Extended-B.
pub(super) const LAST_LATIN: char = '\u{24f}';

/// What each key prints, in lower case, as far as the layout is known.
#[derive(Resource, Default, PartialEq)]
pub struct KeyLabels(pub HashMap<KeyCode, char>);

/// The player's bindings on the layout in use.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct ActiveBindings(Bindings);

impl KeyLabels {
    /// The printed letter. A layout in another script has none, so there it goes by the key's place.
    pub(super) fn shortcut(&self, key: &KeyboardInput) -> Option<char> {
        let printed = printed(key);
        if printed.is_some_and(|letter| letter.is_ascii_alphabetic()) {
            return printed;
        }
        // Greek has this where others have Q, and it may be the first key that is pressed.
        let greek_q = printed == Some(';') && !self.0.values().any(char::is_ascii_alphabetic);
        let other_script =
            self.0.values().any(|&letter| letter.is_alphabetic() && letter > LAST_LATIN);
        letter_on_qwerty(key.key_code).filter(|_| other_script || greek_q)
    }

    fn key_with(&self, letter: char) -> Option<KeyCode> {
        let printed = self.0.iter().filter(|&(_, &label)| label == letter).map(|(&key, _)| key);
        printed.min().or_else(|| key_on_qwerty(letter))
    }
}

fn printed(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(text) => text.chars().flat_map(char::to_lowercase).next(),
        _ => None,
    }
}

fn letter_on_qwerty(key: KeyCode) -> Option<char> {
    format!("{key:?}").strip_prefix("Key")?.to_lowercase().parse().ok()
}

fn key_on_qwerty(letter: char) -> Option<KeyCode> {
    match format!("Key{letter}").try_into() {
        Ok(Control::Key(key)) => Some(key),
        _ => None,
    }
}

pub(super) fn learn_labels(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut labels: ResMut<KeyLabels>,
) {
    let shifted = held.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltRight]);
    for key in keys.read().filter(|key| key.state.is_pressed() && !shifted) {
        let (Some(label), known) = (printed(key), labels.0.get(&key.key_code).copied()) else {
            continue;
        };
        if known != Some(label) {
            if known.is_some_and(char::is_alphabetic) {
                // The player has switched to another layout.
                labels.0.clear();
            }
            labels.0.insert(key.key_code, label);
        }
    }
}

pub(super) fn place_bindings(
    settings: Res<Settings>,
    labels: Res<KeyLabels>,
    mut active: ResMut<ActiveBindings>,
) {
    active
        .set_if_neq(ActiveBindings(settings.bindings.on_layout(|letter| labels.key_with(letter))));
}
