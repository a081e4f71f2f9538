//! Every table of a rules file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::cannons::{CannonKind, CannonModel, WeaponRules};
use super::staging::{Path, SceneRules};
use super::stakes::{BarrageRules, CountdownRules, FeverRules, ScrapRules, VolleyRules};
use super::twists::{DailyRules, ThreatRules, Twist};
use super::{
    Attack, BandRules, BossRules, BunkerRules, CampaignRules, CannonRules, Catalog, ClassicRules,
    Course, Difficulties, EndlessRules, Enemy, Id, InvaderRules, LanceRules, LifeRules,
    MedalTargets, Mode, ModeRules, PacingRules, Pickup, Pressure, Sector, StreakRules, Upgrade,
    Wave,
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
    pub barrage: BarrageRules,
    #[serde(default)]
    pub countdown: CountdownRules,
    #[serde(default)]
    pub scenes: SceneRules,
    #[serde(default)]
    pub paths: Catalog<Path>,
    #[serde(default)]
    pub twists: Catalog<Twist>,
    #[serde(default)]
    pub threat: ThreatRules,
    #[serde(default)]
    pub daily: DailyRules,
    /// By the name of the wave.
    #[serde(default)]
    pub medals: BTreeMap<String, MedalTargets>,
    /// Pixel grids that a player's file adds. Only the art knows how to read them.
    #[serde(default)]
    pub sprites: toml::Table,
}

/// A wave, and where the campaign can play it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    /// From 1.
    pub number: u32,
    pub sector: Id<Sector>,
    pub place: usize,
    pub wave: Id<Wave>,
}

impl Tables {
    pub fn mode(&self, mode: Mode) -> ModeRules {
        self.modes[&mode]
    }

    /// The highest wave that a run may start from.
    pub fn last_start(&self, mode: Mode) -> u32 {
        match self.mode(mode).course {
            course @ (Course::Campaign | Course::OneWave | Course::Bosses) => {
                self.places(course).count() as u32
            }
            Course::Endless | Course::Rain => LATEST_START,
        }
    }

    /// Each sector of the campaign with each of its places that a course plays, in order.
    pub fn places(&self, course: Course) -> impl Iterator<Item = (Id<Sector>, usize)> {
        let only_bosses = course == Course::Bosses;
        self.campaign.route(only_bosses).flat_map(move |name| {
            let sector = self.sectors.id(name);
            let places = self.sectors[sector].waves.iter().enumerate();
            let played = places.filter(move |(_, waves)| {
                !only_bosses || waves.names().iter().all(|wave| self.waves[wave].boss.is_some())
            });
            played.map(move |(place, _)| (sector, place))
        })
    }

    /// Every wave that the campaign can draw, in order.
    pub fn campaign_waves(&self) -> impl Iterator<Item = Listing> {
        (1..).zip(self.places(Course::Campaign)).flat_map(move |(number, (sector, place))| {
            let names = self.sectors[sector].waves[place].names().iter();
            names.map(move |name| Listing { number, sector, place, wave: self.waves.id(name) })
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

    /// The kinds that stand for themselves, and are no part of a boss or of another. The cheapest first.
    pub fn cast(&self) -> Vec<Id<Enemy>> {
        let kinds =
            self.enemies.iter().filter(|(_, enemy)| enemy.cost.is_some() || enemy.drops_pickup);
        let mut kinds = Vec::from_iter(kinds.map(|(id, _)| id));
        kinds.sort_by_key(|&id| self.enemies[id].points);
        kinds
    }

    pub fn enemy_by_letter(&self, letter: char) -> Option<Id<Enemy>> {
        let mut enemies = self.enemies.iter();
        enemies.find(|(_, enemy)| enemy.letter == Some(letter)).map(|(id, _)| id)
    }
}
