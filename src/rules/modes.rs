//! A mode is a course of waves and a set of features. The simulation never asks for its name.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Count;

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
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Campaign,
    Classic,
    Endless,
    Daily,
    Practice,
    Rush,
}

/// Scores compete only with those of the same edition of their mode.
pub type Edition = Count<1, 10_000>;

/// As a resource, the mode in play. `assets/rules/modes.toml` says what each feature is.
#[derive(Resource, Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ModeRules {
    pub edition: Edition,
    pub course: Course,
    pub attacks: bool,
    pub bands: bool,
    pub streak: bool,
    pub pull: bool,
    pub lance: bool,
    pub bunkers: bool,
    pub lives: bool,
    pub upgrades: bool,
    pub co_op: bool,
    pub cannons: bool,
    pub scrap: bool,
    pub fever: bool,
    pub volleys: bool,
    pub countdown: bool,
    pub dome: bool,
    pub threats: bool,
    pub draws_cannon: bool,
    pub drawn_twists: Count<0, 5>,
    pub free_picks: Count<0, 9>,
}

/// Where a mode's waves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    #[default]
    Campaign,
    /// A single wave of the campaign.
    OneWave,
    /// The campaign's bosses alone.
    Bosses,
    Endless,
    /// Single invaders without a break, so the player notices no waves.
    Rain,
}
