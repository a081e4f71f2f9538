//! The cannon's stats.

use std::collections::BTreeMap;
use std::ops::{Index, RangeInclusive};

use serde::Deserialize;
use strum::EnumCount;

use super::Amount;
use super::modes::ModeRules;
use crate::toml_file::Word;

/// `assets/rules/cannon.toml` says what each one means.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    EnumCount,
    strum::VariantArray,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    Damage,
    LowDamage,
    SideRange,
    WingRate,
    Swarm,
    BlastRadius,
    Burst,
    Arcs,
    AnyHeight,
    Shock,
    Pulse,
    Undertow,
    PullSpeed,
    Grip,
    Dynamo,
    LanceCharges,
    LanceTrickle,
    LanceDamage,
    LanceTime,
    Builds,
    Spikes,
    Turrets,
    Bare,
    Scrap,
    FeverTime,
    StreakGain,
    Tide,
    Haste,
    Provoke,
    Bulk,
    Shift,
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
            Self::Swarm | Self::AnyHeight | Self::Builds | Self::Bare => 0.0..=1.0,
            Self::Burst
            | Self::Arcs
            | Self::LanceCharges
            | Self::LanceTime
            | Self::Turrets
            | Self::WingRate
            | Self::Scrap
            | Self::StreakGain
            | Self::Haste
            | Self::Provoke
            | Self::Dynamo => 0.0..=10.0,
            Self::Damage
            | Self::LowDamage
            | Self::Spikes
            | Self::Pulse
            | Self::LanceTrickle
            | Self::FeverTime
            | Self::Tide
            | Self::Bulk => 0.0..=100.0,
            Self::SideRange
            | Self::BlastRadius
            | Self::Shock
            | Self::Undertow
            | Self::PullSpeed
            | Self::Grip => 0.0..=400.0,
            Self::LanceDamage => -3000.0..=3000.0,
            Self::Shift => -400.0..=400.0,
        }
    }
}

pub type StatChanges = BTreeMap<Word<Stat>, Amount>;

/// The value of every [`Stat`].
#[derive(Clone, Copy, Debug, bevy::prelude::Resource)]
pub struct Stats([f32; Stat::COUNT]);

impl Stats {
    pub fn sum<'a>(changes: impl IntoIterator<Item = &'a StatChanges>) -> Self {
        let mut stats = Self([0.0; Stat::COUNT]);
        for (&Word(stat), amount) in changes.into_iter().flatten() {
            stats.0[stat as usize] += amount.0;
        }
        for &stat in <Stat as strum::VariantArray>::VARIANTS {
            let (min, max) = stat.limits().into_inner();
            stats.0[stat as usize] = stats[stat].clamp(min, max);
        }
        stats
    }

    pub fn shifted(mut self, by: f32) -> Self {
        self.0[Stat::Shift as usize] += by;
        self
    }

    pub fn or_higher(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|stat| self.0[stat].max(other.0[stat])))
    }

    /// Whether, beside these, the stat changes anything in a mode.
    pub fn is_of_use(&self, stat: Stat, mode: &ModeRules) -> bool {
        match stat {
            Stat::LanceWidth | Stat::LanceDamage | Stat::LanceTime => {
                mode.lance && !self.has(Stat::Builds)
            }
            Stat::LanceCharge | Stat::LanceCharges | Stat::LanceTrickle => mode.lance,
            Stat::Dynamo => mode.lance && mode.pull,
            Stat::Shock | Stat::Undertow | Stat::PullSpeed | Stat::Grip => mode.pull,
            Stat::Mend | Stat::Loopholes | Stat::Spikes | Stat::Turrets => {
                mode.bunkers && !self.has(Stat::Bare) || self.has(Stat::Builds)
            }
            Stat::StreakHold | Stat::StreakTop | Stat::StreakGain => mode.streak,
            Stat::FeverTime => mode.fever,
            _ => true,
        }
    }

    /// The most lance charges that a cannon can hold.
    pub fn lance_charges(&self) -> f32 {
        1.0 + self[Stat::LanceCharges].floor()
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
