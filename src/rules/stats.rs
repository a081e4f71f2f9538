//! The cannon's stats, and the upgrades and pickups that add to them.

use std::collections::BTreeMap;
use std::ops::{Index, RangeInclusive};

use serde::Deserialize;
use strum::EnumCount;

use super::{Amount, Count, Label, Seconds};
use crate::toml_file::Word;

/// `assets/rules/cannon.toml` says what each one means.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumCount, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    MoveSpeed,
    ShotSpeed,
    ShotCap,
    FireRate,
    Pierce,
    Ricochet,
    Homing,
    SideShots,
    Wings,
    Heavy,
    Blast,
    Flak,
    LanceWidth,
    LanceCharge,
    StreakHold,
    StreakTop,
    Barrier,
    Mend,
    Loopholes,
    Shield,
    Slow,
}

impl Stat {
    /// What the sum of all changes is held to, however many are stacked.
    fn limits(self) -> RangeInclusive<f32> {
        match self {
            Self::MoveSpeed | Self::ShotSpeed => 30.0..=3000.0,
            Self::ShotCap | Self::LanceWidth => 1.0..=400.0,
            Self::FireRate | Self::LanceCharge | Self::StreakHold => 0.1..=60.0,
            Self::Pierce | Self::Ricochet | Self::SideShots | Self::Wings => 0.0..=10.0,
            Self::Homing | Self::Flak | Self::Barrier | Self::Mend | Self::StreakTop => 0.0..=400.0,
            Self::Heavy | Self::Blast | Self::Loopholes | Self::Shield => 0.0..=1.0,
            Self::Slow => 0.0..=0.9,
        }
    }
}

pub type StatChanges = BTreeMap<Word<Stat>, Amount>;

/// The value of every [`Stat`].
#[derive(Clone, Copy, Debug, Default, bevy::prelude::Resource)]
pub struct Stats([f32; Stat::COUNT]);

impl Stats {
    pub fn sum<'a>(changes: impl IntoIterator<Item = &'a StatChanges>) -> Self {
        let mut stats = Self::default();
        for (&Word(stat), amount) in changes.into_iter().flatten() {
            stats.0[stat as usize] += amount.0;
        }
        for &stat in <Stat as strum::VariantArray>::VARIANTS {
            let (min, max) = stat.limits().into_inner();
            stats.0[stat as usize] = stats[stat].clamp(min, max);
        }
        stats
    }

    pub fn count(&self, stat: Stat) -> u32 {
        self[stat] as u32
    }

    pub fn has(&self, stat: Stat) -> bool {
        self[stat] > 0.0
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: Option<Label>,
    pub text: Option<Label>,
    pub sprite: String,
    pub levels: Count<1, 10>,
    pub adds: StatChanges,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub name: Option<Label>,
    pub sprite: String,
    pub lasts: Seconds,
    pub adds: StatChanges,
}
