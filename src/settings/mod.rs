//! What the player has chosen. [`crate::storage`] keeps it on disk.

mod bindings;
mod control;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{CannonKind, Count, Difficulty, Threat};

pub use bindings::{Action, Bindings, CONTROLS_PER_ACTION, Scheme};
pub use control::Control;

pub type Percent = Count<0, 100>;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    /// A tag such as `pt-BR`. With none, the game follows the system.
    pub language: Option<String>,
    pub difficulty: Difficulty,
    pub threat: Threat,
    pub cannon: CannonKind,
    /// In co-op.
    pub second_cannon: CannonKind,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    pub full_screen: bool,
    /// In logical pixels. With none, the game fits the window to the screen.
    pub window_size: Option<[Count<1, 65_535>; 2]>,
    pub maximised: bool,
    pub whole_scales: bool,
    pub vsync: bool,
    pub screen_shake: Percent,
    pub rumble: Percent,
    pub reduced_flashing: bool,
    pub background_dimming: Percent,
    pub auto_fire: bool,
    pub game_speed: Count<50, 100>,
    /// Every cannon, mode and Threat level, whether or not it has been earned.
    pub open_everything: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            difficulty: Difficulty::Normal,
            threat: Threat(0),
            open_everything: false,
            cannon: default(),
            second_cannon: default(),
            music_volume: Count(70),
            effects_volume: Count(80),
            full_screen: false,
            window_size: None,
            maximised: false,
            whole_scales: false,
            vsync: true,
            screen_shake: Count(100),
            rumble: Count(100),
            reduced_flashing: false,
            background_dimming: Count(0),
            auto_fire: false,
            game_speed: Count(100),
            bindings: default(),
        }
    }
}

impl Settings {
    /// By seat.
    pub fn cannons(&self) -> [CannonKind; 2] {
        [self.cannon, self.second_cannon]
    }
}

/// A percentage as a number from 0 to 1.
pub fn share<const MIN: u32>(percent: Count<MIN, 100>) -> f32 {
    percent.0 as f32 / 100.0
}
