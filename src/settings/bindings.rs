//! Which key or button does what during play. Menus use fixed keys, so no binding can lock a player out.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::toml_file::Word;

/// How many controls an action has in each scheme.
pub const SLOTS: usize = 2;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Fire,
    Lance,
    Pull,
    Pause,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    #[default]
    Keyboard,
    Pad,
    #[strum(to_string = "Co-op keys, player 1")]
    FirstPlayer,
    #[strum(to_string = "Co-op keys, player 2")]
    SecondPlayer,
}

/// A key by its position, or a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Control {
    Key(KeyCode),
    Pad(GamepadButton),
}

/// Only what differs from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Word<Scheme>, BTreeMap<Word<Action>, Vec<Control>>>);

impl Bindings {
    pub fn get(&self, scheme: Scheme, action: Action) -> &[Control] {
        let chosen = self.0.get(&Word(scheme)).and_then(|actions| actions.get(&Word(action)));
        chosen.map_or(defaults(scheme, action), Vec::as_slice)
    }

    pub fn actions(&self, scheme: Scheme, control: Control) -> impl Iterator<Item = Action> {
        Action::VARIANTS
            .iter()
            .copied()
            .filter(move |&action| self.get(scheme, action).contains(&control))
    }

    /// Puts a control in one of the action's slots, or empties the slot.
    pub fn set(&mut self, scheme: Scheme, action: Action, slot: usize, control: Option<Control>) {
        let mut controls = self.get(scheme, action).to_vec();
        controls.splice(slot.min(controls.len())..(slot + 1).min(controls.len()), control);
        controls.dedup();
        self.0.entry(Word(scheme)).or_default().insert(Word(action), controls);
    }

    pub fn restore(&mut self, scheme: Scheme) {
        self.0.remove(&Word(scheme));
    }

    /// Another action that the same control sets off. The two co-op schemes share one keyboard.
    pub fn conflict(
        &self,
        scheme: Scheme,
        action: Action,
        control: Control,
    ) -> Option<(Scheme, Action)> {
        let partner = match scheme {
            Scheme::FirstPlayer => Some(Scheme::SecondPlayer),
            Scheme::SecondPlayer => Some(Scheme::FirstPlayer),
            Scheme::Keyboard | Scheme::Pad => None,
        };
        let schemes = [scheme].into_iter().chain(partner);
        let mut uses = schemes
            .flat_map(|scheme| self.actions(scheme, control).map(move |action| (scheme, action)));
        uses.find(|&other| {
            other != (scheme, action) && (other.1, action) != (Action::Pause, Action::Pause)
        })
    }
}

fn defaults(scheme: Scheme, action: Action) -> &'static [Control] {
    use Control::{Key, Pad};
    use GamepadButton as Button;
    use KeyCode::*;

    match (scheme, action) {
        (Scheme::Keyboard, Action::Left) => &[Key(ArrowLeft), Key(KeyA)],
        (Scheme::Keyboard, Action::Right) => &[Key(ArrowRight), Key(KeyD)],
        (Scheme::Keyboard, Action::Lance) => &[Key(ArrowUp), Key(KeyW)],
        (Scheme::Keyboard, Action::Pull) => &[Key(ArrowDown), Key(KeyS)],
        (Scheme::Keyboard | Scheme::FirstPlayer, Action::Fire) => &[Key(Space)],
        (Scheme::FirstPlayer, Action::Left) => &[Key(KeyA)],
        (Scheme::FirstPlayer, Action::Right) => &[Key(KeyD)],
        (Scheme::FirstPlayer, Action::Lance) => &[Key(KeyW)],
        (Scheme::FirstPlayer, Action::Pull) => &[Key(KeyS)],
        (Scheme::SecondPlayer, Action::Left) => &[Key(ArrowLeft)],
        (Scheme::SecondPlayer, Action::Right) => &[Key(ArrowRight)],
        (Scheme::SecondPlayer, Action::Fire) => &[Key(Enter), Key(ControlRight)],
        (Scheme::SecondPlayer, Action::Lance) => &[Key(ArrowUp)],
        (Scheme::SecondPlayer, Action::Pull) => &[Key(ArrowDown)],
        (Scheme::Pad, Action::Left) => &[Pad(Button::DPadLeft)],
        (Scheme::Pad, Action::Right) => &[Pad(Button::DPadRight)],
        (Scheme::Pad, Action::Fire) => &[Pad(Button::South)],
        (Scheme::Pad, Action::Lance) => &[Pad(Button::West), Pad(Button::RightTrigger)],
        (Scheme::Pad, Action::Pull) => &[Pad(Button::LeftTrigger), Pad(Button::DPadDown)],
        (Scheme::Pad, Action::Pause) => &[Pad(Button::Start)],
        (_, Action::Pause) => &[Key(Escape)],
    }
}

const PAD_PREFIX: &str = "Pad";

impl From<Control> for String {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(code) => format!("{code:?}"),
            Control::Pad(button) => format!("{PAD_PREFIX}{button:?}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let word = |word| -> StrDeserializer<Error> { IntoDeserializer::into_deserializer(word) };
        let control = match name.strip_prefix(PAD_PREFIX) {
            Some(button) => GamepadButton::deserialize(word(button)).map(Self::Pad),
            None => KeyCode::deserialize(word(&name)).map(Self::Key),
        };
        control.map_err(|_| {
            format!("`{name}` is no key or button; names look like KeyA, ArrowLeft and PadSouth")
        })
    }
}

impl Control {
    /// Whether it has a name that the settings file can hold.
    pub fn is_nameable(self) -> bool {
        Self::try_from(String::from(self)).is_ok()
    }
}
