//! The vocabulary of moves and attacks that every enemy and boss part is made of.

use serde::Deserialize;

use super::{Count, Degrees, Label, Length, List, Points, Seconds, Share, Size, Speed};

/// What holds for every kind of invader. `assets/rules/basics.toml` says what each key means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvaderRules {
    pub bomb_hitbox: Size,
    pub widest_aim: Degrees,
    pub fair_fall: Seconds,
    pub hover: Length,
    pub sway: Degrees,
    pub dive_bonus: Count<1, 100>,
    pub dive_agility: Share,
    pub slither_agility: Share,
    pub hunter_rest: Share,
    pub seesaw_speed: Speed,
    pub split_offset: Length,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub name: Option<Label>,
    pub sprite: String,
    pub size: Size,
    /// Stands for this enemy in the rows of a formation.
    pub letter: Option<char>,
    #[serde(default)]
    pub health: Count<1, 100_000>,
    /// For a kill or, on a boss, for each point of damage.
    pub points: Points,
    #[serde(default)]
    pub movement: Movement,
    pub attack: Option<String>,
    /// Replaces `attack` in the low band.
    pub low_attack: Option<String>,
    #[serde(default)]
    pub splits_into: List<String, 0, 8>,
    #[serde(default)]
    pub wards: bool,
    /// While it lives, its formation cannot be pulled.
    #[serde(default)]
    pub anchors: bool,
    /// At this speed it hoists its own column and the two beside it back from the pull.
    pub lifts: Option<Speed>,
    /// What it does to its neighbours when it is killed in the low band.
    pub bursts: Option<Burst>,
    /// It cannot be hurt in the high band.
    #[serde(default)]
    pub shy: bool,
    #[serde(default)]
    pub drops_pickup: bool,
    /// Throws each shot that hits it back as a bomb at this speed.
    pub reflects: Option<Speed>,
    pub hatch: Option<Hatch>,
    /// What it takes from an Endless wave's budget. Without one it stays out of Endless.
    pub cost: Option<Count<1, 1000>>,
}

impl Enemy {
    pub fn is_large(&self) -> bool {
        self.size.0.0 > 20.0
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    pub radius: Length,
    pub damage: Count<1, 100_000>,
}

/// Doors that keep an enemy from being hurt, and from attacking, while they are shut.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hatch {
    pub open: Seconds,
    pub shut: Seconds,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Movement {
    /// Keeps its slot in a formation or on a boss.
    #[default]
    March,
    Fall {
        speed: Speed,
        warning: Seconds,
    },
    Zigzag {
        speed: Speed,
        sink: Speed,
    },
    Cross {
        speed: Speed,
        height: Length,
    },
    Dive(SortieRules),
    Hunt(SortieRules),
    Slither {
        speed: Speed,
        drop: Length,
        gap: Length,
    },
}

/// A trip out of the formation, at the cannon and back up.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SortieRules {
    /// The average wait before setting out.
    pub every: Seconds,
    pub warning: Seconds,
    pub speed: Speed,
    pub strike_speed: Speed,
    /// This close to the cannon it commits to a straight line.
    pub commit: Length,
    /// It never rests lower than this.
    pub perch: Length,
}

impl Movement {
    /// Whether reaching the ground ends the run. Only these are pulled.
    pub fn lands(self) -> bool {
        !matches!(self, Self::Cross { .. } | Self::Dive(_) | Self::Hunt(_))
    }

    pub fn needs_a_slot(self) -> bool {
        matches!(self, Self::March | Self::Dive(_) | Self::Hunt(_))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub every: Seconds,
    pub warning: Seconds,
    pub fires: Fires,
    /// The attack that takes its place once it has been fired.
    pub then: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Fires {
    Bombs(Volley),
    Curtain(Curtain),
    Ray { width: Length, lasts: Seconds },
    Release { enemy: String },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub speed: Speed,
    #[serde(default)]
    pub aimed: bool,
    #[serde(default)]
    pub count: Count<1, 64>,
    /// The angle between neighbours in a fan.
    #[serde(default)]
    pub spread: Degrees,
    #[serde(default)]
    pub bursts: Count<1, 64>,
    #[serde(default)]
    pub burst_gap: Seconds,
    /// How far the fan turns between bursts.
    #[serde(default)]
    pub sweep: Degrees,
    pub range: Option<Length>,
    #[serde(default)]
    pub shape: BombShape,
}

/// A row of bombs that spreads across the field, with one gap.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curtain {
    /// How long it takes to arrive, from any height.
    pub falls: Seconds,
    pub spacing: Count<4, 400>,
    pub gap: Length,
    /// How far the gap is from the nearest cannon.
    pub stray: Length,
}

impl Fires {
    /// Whether it takes more than a step aside to get out of its way.
    pub fn is_grave(&self) -> bool {
        match self {
            Self::Bombs(volley) => volley.count.0 * volley.bursts.0 > 5,
            Self::Curtain(_) | Self::Ray { .. } => true,
            Self::Release { .. } => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BombShape {
    #[default]
    Round,
    Needle,
    Spit,
    Pearl,
}
