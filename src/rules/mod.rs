//! The game's numbers and behaviour patterns: typed, validated and read from `assets/rules`.

mod basics;
mod bosses;
mod catalog;
mod enemies;
pub mod field;
mod load;
mod stats;
mod units;
mod validate;
mod waves;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::{Deref, Resource};
use serde::Deserialize;

pub use basics::*;
pub use bosses::*;
pub use catalog::*;
pub use enemies::*;
pub use load::{BUILT_IN_TEXT, RulesFileError};
pub use stats::*;
pub use units::*;
pub use waves::*;

use crate::art::Grid;

/// A validated set of rules. Cloning is cheap.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Rules {
    #[deref]
    tables: Arc<Tables>,
    /// The fully merged TOML, which is what a recording carries.
    text: Arc<str>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {
    pub cannon: CannonRules,
    pub lance: LanceRules,
    pub bands: BandRules,
    pub streak: StreakRules,
    pub lives: LifeRules,
    pub bunkers: BunkerRules,
    pub pacing: PacingRules,
    pub difficulty: Difficulties,
    pub co_op: Pressure,
    pub classic: ClassicRules,
    pub endless: EndlessRules,
    pub campaign: CampaignRules,
    pub sectors: Catalog<Sector>,
    pub waves: Catalog<Wave>,
    pub enemies: Catalog<Enemy>,
    pub attacks: Catalog<Attack>,
    pub bosses: Catalog<Boss>,
    pub pickups: Catalog<Pickup>,
    pub upgrades: Catalog<Upgrade>,
    /// Pixel grids that a player's file adds to the built-in ones.
    #[serde(default)]
    pub sprites: BTreeMap<String, Grid>,
}

impl Tables {
    /// Every wave of the campaign in order, each with its sector.
    pub fn campaign_waves(&self) -> impl Iterator<Item = (&Sector, &Wave)> {
        self.campaign.sectors.iter().flat_map(move |name| {
            let sector = &self.sectors[name];
            sector.waves.iter().map(move |wave| (sector, &self.waves[wave]))
        })
    }

    pub fn enemy_by_letter(&self, letter: char) -> Option<Id<Enemy>> {
        let mut enemies = self.enemies.iter();
        enemies.find(|(_, enemy)| enemy.letter == Some(letter)).map(|(id, _)| id)
    }
}
