//! How a run is staged: the scenes between fights, and the paths that invaders fly in along.

use serde::Deserialize;

use super::units::{Coordinate, List, Seconds};

/// How long each scene lasts. `assets/rules/staging.toml` says what each one is.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct SceneRules {
    pub death: Seconds,
    pub tally: Seconds,
    pub boss_tally: Seconds,
    pub journey: Seconds,
    pub dawn: Seconds,
    pub credits: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    /// The first is outside the field. After the last comes the flyer's own place.
    pub points: List<(Coordinate, Coordinate), 1, 16>,
    pub lasts: Seconds,
    /// Between one flyer and the next.
    #[serde(default)]
    pub gap: Seconds,
    /// Those bound for the right half fly its mirror image.
    #[serde(default)]
    pub both_sides: bool,
}
