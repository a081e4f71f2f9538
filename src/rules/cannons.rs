//! The cannons to choose from, and the weapons that some of them and some upgrades bring.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::stats::StatChanges;
use super::units::{Count, Degrees, Offset};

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
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CannonKind {
    #[default]
    Sentinel,
    Scatter,
    Harpoon,
    Prism,
    Mason,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CannonModel {
    /// With `_1` or `_2` after it, for each seat.
    pub sprite: String,
    pub shot: String,
    pub adds: StatChanges,
}

/// `assets/rules/cannon.toml` says what each key means.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct WeaponRules {
    pub burst_angle: Degrees,
    pub burst_range: Offset,
    pub arc_reach: Offset,
    pub shock_speed: Count<30, 3000>,
    pub shock_strain: Offset,
    pub undertow_reach: Offset,
    pub torn_sink: Count<1, 3000>,
    pub most_raised: Count<1, 12>,
}
