//! What height pays and threatens. `assets/rules/stakes.toml` says what each key means, and a
//! mode's features turn each part on.

use serde::Deserialize;

use super::stats::StatChanges;
use super::units::{Count, Factor, Offset, Points, Seconds, Share};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ScrapRules {
    pub by_band: [Factor; 3],
    pub unpulled: Share,
    pub start: Share,
    pub full: Count<1, 100_000>,
    pub full_gain: Count<0, 100_000>,
    pub favour: Factor,
    pub rerolls: Count<0, 9>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct FeverRules {
    pub high_top: Count<1, 100>,
    pub lasts: Seconds,
    pub bomb_points: Points,
    pub adds: StatChanges,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct VolleyRules {
    pub attack: Option<String>,
    pub from_wave: Count<1, 100_000>,
    pub slack: Offset,
    pub muzzle_gap: Count<20, 400>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct BarrageRules {
    pub attack: Option<String>,
    pub from_wave: Count<1, 100_000>,
    pub headroom: Offset,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CountdownRules {
    pub lasts: Seconds,
    pub loose_floor: Offset,
    pub close_call: Count<1, 1000>,
    pub close_call_points: Points,
    pub skewer: Count<1, 1000>,
}
