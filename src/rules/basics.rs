//! The rules that hold in every wave: the cannon, scoring, lives, bunkers and difficulty.

use std::ops::Mul;

use serde::{Deserialize, Serialize};

use super::stats::{Stat, Stats};
use super::{
    Count, Degrees, Factor, Length, List, Offset, Points, Seconds, Share, Size, Speed, StatChanges,
    field,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CannonRules {
    pub hitbox: Size,
    pub shot_hitbox: Size,
    pub tap_memory: Seconds,
    pub side_shot_angle: Degrees,
    pub wing_offset: Length,
    pub wing_reload: Seconds,
    pub blast_radius: Length,
    pub pickup_hitbox: Size,
    pub pickup_speed: Speed,
    pub heavy_damage: Count<1, 100_000>,
    pub seeker_sight: Size,
    pub stats: StatChanges,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanceRules {
    pub lasts: Seconds,
    pub damage: Count<1, 100_000>,
    pub charge_per_kill: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BandRules {
    pub low_below: Length,
    pub middle_below: Length,
    pub multipliers: [Count<1, 100>; 3],
    pub drop: Length,
    pub drop_speed: Speed,
    pub pull_speed: Speed,
    pub throw_back: Length,
}

/// One of the three strips of sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    High,
    Middle,
    Low,
}

impl Band {
    pub const ALL: [Self; 3] = [Self::High, Self::Middle, Self::Low];
}

impl BandRules {
    /// As upgrades and an eclipse have moved them.
    pub fn with(self, stats: &Stats) -> Self {
        Self {
            low_below: Length(self.low_below.0 + stats[Stat::Tide] + stats[Stat::Shift]),
            middle_below: Length(self.middle_below.0 + stats[Stat::Shift]),
            ..self
        }
    }

    /// Where the pull stops, and a formation waits out its countdown.
    pub fn floor(&self) -> f32 {
        field::GROUND + self.drop.0
    }

    pub fn at(&self, height: f32) -> Band {
        match height {
            y if y < self.low_below.0 => Band::Low,
            y if y < self.middle_below.0 => Band::Middle,
            _ => Band::High,
        }
    }

    pub fn multiplier(&self, band: Band) -> u32 {
        self.multipliers[band as usize].0
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StreakRules {
    pub kills_per_step: Count<1, 1000>,
    pub top: Count<1, 100>,
    pub boss_hit: Share,
    pub decay: Factor,
    #[serde(default)]
    pub held_by_pull: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifeRules {
    pub start: Count<1, 99>,
    pub most: Count<1, 99>,
    pub extra_at: List<Points, 0, 100>,
    pub safety: Seconds,
    #[serde(default)]
    pub keeps_start: bool,
    #[serde(default)]
    pub revives: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BunkerRules {
    pub at: List<Offset, 0, 12>,
    pub height: Length,
    pub crater: Length,
    pub mend_every: Seconds,
    pub shape: List<String, 1, 32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PacingRules {
    pub intro: Seconds,
    pub life_lost: Seconds,
    pub pick_guard: Seconds,
    pub pick_every: Count<1, 1000>,
    pub offers: Count<1, 3>,
    pub breather: Seconds,
    pub entry_speed: Speed,
    pub quickening: Factor,
    pub bonus_per_second: Points,
    pub salvage_points: Points,
}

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
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    easy: DifficultyRules,
    normal: DifficultyRules,
    hard: DifficultyRules,
}

impl LanceRules {
    pub fn damage_with(&self, stats: &Stats) -> u32 {
        self.damage.0.saturating_add_signed(stats[Stat::LanceDamage] as i32).max(1)
    }

    pub fn ticks_with(&self, stats: &Stats) -> u32 {
        Seconds(self.lasts.0 + stats[Stat::LanceTime]).ticks()
    }
}

impl Difficulties {
    pub fn get(&self, difficulty: Difficulty) -> &DifficultyRules {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRules {
    pub pressure: Pressure,
    /// Scales the number of bombs in a fan.
    pub fans: Factor,
    /// How far aimed bombs lead a moving cannon.
    pub lead: Share,
    pub forgives_landing: bool,
    /// Each sector begins with a whole dome.
    #[serde(default)]
    pub mends_dome: bool,
    #[serde(default)]
    pub volley_rate: Factor,
}

/// How hard the invaders push. The difficulty, co-op and the wave each have one, and they multiply.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Pressure {
    pub speed: Factor,
    pub attack_rate: Factor,
    pub bomb_speed: Factor,
    pub boss_health: Factor,
}

impl Mul for Pressure {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let times = |a: Factor, b: Factor| Factor(a.0 * b.0);
        Self {
            speed: times(self.speed, other.speed),
            attack_rate: times(self.attack_rate, other.attack_rate),
            bomb_speed: times(self.bomb_speed, other.bomb_speed),
            boss_health: times(self.boss_health, other.boss_health),
        }
    }
}
