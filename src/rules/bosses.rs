//! A boss: a hull that carries enemies as its parts, and the phases that it goes through.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Catalog, Count, Degrees, Factor, Label, Length, List, Offset, Seconds, Share, Speed};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    pub name: Option<Label>,
    /// Drawn behind the parts. Shots pass over it.
    pub hull: Option<String>,
    pub width: Length,
    pub height: Length,
    pub speed: Speed,
    pub sink: Speed,
    /// How many released enemies pay, so that none can be farmed.
    #[serde(default)]
    pub paid_releases: Count<0, 1000>,
    pub music: String,
    /// How far each point of damage knocks it upward.
    #[serde(default)]
    pub recoil: Offset,
    /// It stays out of Endless.
    #[serde(default)]
    pub secret: bool,
    /// The path that it flies in along, and one on which its parts fly in to join it.
    pub enters: Option<String>,
    pub parts_enter: Option<String>,
    pub parts: Catalog<Part>,
    pub phases: List<Phase, 1, 8>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub enemy: String,
    pub at: (Offset, Offset),
    /// Copies stand evenly around the hull's centre, or follow each other if they slither.
    #[serde(default)]
    pub copies: Count<1, 100>,
    #[serde(default)]
    pub orbit: Degrees,
    #[serde(default)]
    pub role: Role,
    /// How far this part rises for each point of damage. Parts on the other side sink as far.
    #[serde(default)]
    pub seesaw: Offset,
    /// How far the whole boss rises when this part is destroyed.
    #[serde(default)]
    pub lift: Offset,
    /// The part that this one hangs on, and falls with.
    pub on: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Counts toward the health bar.
    #[default]
    Vital,
    /// Vital, and cannot be hurt until every other vital part is gone.
    Core,
    /// Need not be destroyed.
    Armour,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The share of the health bar at which it begins.
    pub from: Share,
    #[serde(default)]
    pub pace: Factor,
    /// For this long after it begins, the boss cannot be hurt or pulled. It rises, and attacks at once.
    #[serde(default)]
    pub rally: Seconds,
    /// New attacks for the parts, by the name of their enemy.
    #[serde(default)]
    pub attacks: BTreeMap<String, String>,
}
