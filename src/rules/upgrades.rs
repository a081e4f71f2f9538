//! The upgrades and pickups that add to the cannon's stats.

use serde::Deserialize;

use super::stats::StatChanges;
use super::units::{Count, Label, Seconds};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: Option<Label>,
    pub text: Option<Label>,
    pub sprite: String,
    /// Drawn on the cannon.
    pub fitting: Option<String>,
    /// Replaces the look of the shots.
    pub shot: Option<String>,
    pub levels: Count<1, 10>,
    #[serde(default)]
    pub adds: StatChanges,
    #[serde(default)]
    pub in_fever: StatChanges,
    #[serde(default)]
    pub while_pulling: StatChanges,
    /// What makes it a bargain.
    #[serde(default)]
    pub price: StatChanges,
    /// What makes it an evolution: a boss's prize for whoever holds both.
    pub fuses: Option<[String; 2]>,
}

/// What decides which of an upgrade's changes count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    pub fever: bool,
    pub pulling: bool,
}

impl Upgrade {
    /// What it gives, each with the least situation in which it does.
    pub fn gains(&self) -> [(Situation, &StatChanges); 3] {
        let plain = Situation::default();
        [
            (plain, &self.adds),
            (Situation { fever: true, ..plain }, &self.in_fever),
            (Situation { pulling: true, ..plain }, &self.while_pulling),
        ]
    }

    pub fn changes(&self, now: Situation) -> impl Iterator<Item = &StatChanges> {
        let holding = self
            .gains()
            .into_iter()
            .filter(move |(needed, _)| needed.fever <= now.fever && needed.pulling <= now.pulling);
        holding.map(|(_, changes)| changes).chain([&self.price])
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub name: Option<Label>,
    pub sprite: String,
    pub lasts: Seconds,
    pub adds: StatChanges,
}
