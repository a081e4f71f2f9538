//! One key or button, and its name in the settings file.

use bevy::prelude::*;
use bevy::reflect::{TypeInfo, Typed};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use serde::{Deserialize, Serialize};

const PAD: &str = "Pad";
/// What people call keys, with Bevy's name for each.
const NICKNAMES: [(&str, &str); 12] = [
    ("esc", "Escape"),
    ("return", "Enter"),
    ("spacebar", "Space"),
    ("shift", "ShiftLeft"),
    ("leftshift", "ShiftLeft"),
    ("rightshift", "ShiftRight"),
    ("ctrl", "ControlLeft"),
    ("leftctrl", "ControlLeft"),
    ("rightctrl", "ControlRight"),
    ("alt", "AltLeft"),
    ("leftalt", "AltLeft"),
    ("rightalt", "AltRight"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Control {
    /// A key by its position.
    Key(KeyCode),
    /// Whichever key has this printed on it, in lower case.
    Letter(char),
    Pad(GamepadButton),
}

impl Control {
    /// Whether it has a name that the settings file can hold.
    pub fn is_nameable(self) -> bool {
        Self::try_from(String::from(self)) == Ok(self)
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(code) => format!("{code:?}"),
            Control::Letter(letter) => letter.into(),
            Control::Pad(GamepadButton::Other(number)) => format!("{PAD}{number}"),
            Control::Pad(button) => format!("{PAD}{button:?}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let lower = written.trim().to_lowercase();
        let name = lower.replace([' ', '_', '-'], "");
        let control = match (lower.parse::<char>(), name.strip_prefix(&PAD.to_lowercase())) {
            _ if written == " " => Some(Self::Key(KeyCode::Space)),
            (Ok('0'..='9'), _) => variant(&format!("Digit{name}")).map(Self::Key),
            (Ok(letter), _) => Some(Self::Letter(letter)),
            (_, Some(button)) => {
                variant(button).or(button.parse().ok().map(GamepadButton::Other)).map(Self::Pad)
            }
            _ => {
                let nickname = NICKNAMES.iter().find(|(nickname, _)| *nickname == name);
                let proper = nickname.map_or(name.as_str(), |&(_, proper)| proper);
                variant(proper).or_else(|| variant(&format!("Arrow{name}"))).map(Self::Key)
            }
        };
        control.ok_or_else(|| {
            format!("`{written}` is no key or button; names look like z, Space, Left and PadSouth")
        })
    }
}

/// The variant with this name, in any letter case.
fn variant<T: Typed + DeserializeOwned>(name: &str) -> Option<T> {
    let TypeInfo::Enum(variants) = T::type_info() else {
        return None;
    };
    let proper =
        variants.variant_names().iter().find(|proper| proper.eq_ignore_ascii_case(name))?;
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(*proper)).ok()
}
