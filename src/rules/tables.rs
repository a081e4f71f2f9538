//! Every table of a rules file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::cannons::{CannonKind, CannonModel, WeaponRules};
use super::stakes::{CountdownRules, FeverRules, ScrapRules, VolleyRules};
use super::{
    Attack, BandRules, BossRules, BunkerRules, CampaignRules, CannonRules, Catalog, ClassicRules,
    Course, Difficulties, EndlessRules, Enemy, Id, InvaderRules, LanceRules, LifeRules, Mode,
    ModeRules, PacingRules, Pickup, Pressure, Sector, StreakRules, Upgrade, Wave,
};
use crate::toml_file::Word;

/// The latest wave that a mode with no end may start from.
const LATEST_START: u32 = 999;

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
    pub invaders: InvaderRules,
    pub difficulty: Difficulties,
    pub co_op: Pressure,
    /// A recording lacks the modes that came after it.
    pub modes: BTreeMap<Word<Mode>, ModeRules>,
    pub classic: ClassicRules,
    pub endless: EndlessRules,
    pub campaign: CampaignRules,
    pub sectors: Catalog<Sector>,
    pub waves: Catalog<Wave>,
    pub enemies: Catalog<Enemy>,
    pub attacks: Catalog<Attack>,
    pub bosses: Catalog<BossRules>,
    pub pickups: Catalog<Pickup>,
    pub upgrades: Catalog<Upgrade>,
    #[serde(default)]
    pub cannons: BTreeMap<Word<CannonKind>, CannonModel>,
    #[serde(default)]
    pub weapons: WeaponRules,
    #[serde(default)]
    pub scrap: ScrapRules,
    #[serde(default)]
    pub fever: FeverRules,
    #[serde(default)]
    pub volleys: VolleyRules,
    #[serde(default)]
    pub countdown: CountdownRules,
    /// Pixel grids that a player's file adds. Only the art knows how to read them.
    #[serde(default)]
    pub sprites: toml::Table,
}

impl Tables {
    pub fn mode(&self, mode: Mode) -> ModeRules {
        self.modes[&mode]
    }

    /// The highest wave that a run may start from.
    pub fn last_start(&self, mode: Mode) -> u32 {
        match self.mode(mode).course {
            Course::Campaign | Course::OneWave => self.campaign_waves().count() as u32,
            Course::Endless | Course::Rain => LATEST_START,
        }
    }

    /// Every wave of the campaign in order, each with its sector.
    pub fn campaign_waves(&self) -> impl Iterator<Item = (Id<Sector>, Id<Wave>)> {
        self.campaign.sectors.iter().flat_map(move |name| {
            let sector = self.sectors.id(name);
            self.sectors[sector].waves.iter().map(move |wave| (sector, self.waves.id(wave)))
        })
    }

    /// Each evolution that an upgrade is half of, with the other half.
    pub fn evolutions_of(
        &self,
        half: Id<Upgrade>,
    ) -> impl Iterator<Item = (Id<Upgrade>, Id<Upgrade>)> {
        let name = self.upgrades.name(half);
        self.upgrades.iter().filter_map(move |(id, upgrade)| {
            let halves = upgrade.fuses.as_ref()?;
            let place = halves.iter().position(|half| half == name)?;
            Some((id, self.upgrades.id(&halves[1 - place])))
        })
    }

    pub fn enemy_by_letter(&self, letter: char) -> Option<Id<Enemy>> {
        let mut enemies = self.enemies.iter();
        enemies.find(|(_, enemy)| enemy.letter == Some(letter)).map(|(id, _)| id)
    }
}
