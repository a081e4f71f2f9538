//! Which key or button does what during play. Menus use fixed keys, so no binding can lock a player out.

use std::collections::BTreeMap;

use bevy::prelude::*;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Control;
use crate::toml_file::Word;

/// How many controls an action has in each scheme.
pub const CONTROLS_PER_ACTION: usize = 2;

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

    FirstPlayer,

    SecondPlayer,
}

/// Only what differs from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Chosen")]
pub struct Bindings(Chosen);

type Chosen = BTreeMap<Word<Scheme>, BTreeMap<Word<Action>, Vec<Control>>>;

impl TryFrom<Chosen> for Bindings {
    type Error = String;

    fn try_from(chosen: Chosen) -> Result<Self, String> {
        for (&Word(scheme), actions) in &chosen {
            if let Some(&misfit) =
                actions.values().flatten().find(|&&control| !scheme.takes(control))
            {
                let name = String::from(misfit);
                return Err(match scheme {
                    Scheme::Pad => {
                        format!("`{name}` is a key; here, use a pad button such as PadSouth")
                    }
                    _ => format!("`{name}` is a pad button; it belongs under [bindings.pad]"),
                });
            }
        }
        Ok(Self(chosen))
    }
}

impl Scheme {
    pub fn takes(self, control: Control) -> bool {
        matches!(control, Control::Pad(_)) == (self == Self::Pad)
    }
}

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

    /// With each printed letter replaced by the key that has it.
    pub fn on_layout(&self, key_with: impl Fn(char) -> Option<KeyCode>) -> Self {
        let mut placed = self.clone();
        for control in placed.0.values_mut().flat_map(BTreeMap::values_mut).flatten() {
            if let Control::Letter(letter) = *control {
                *control = key_with(letter).map_or(*control, Control::Key);
            }
        }
        placed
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
        (Scheme::SecondPlayer, Action::Fire) => &[Key(Enter), Key(Slash)],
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
