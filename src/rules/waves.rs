//! Waves, and how each mode strings them together.

use serde::{Deserialize, Serialize};

use super::{Count, Factor, Label, Length, List, Offset, Points, Pressure, Seconds, Share, Speed};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub name: Option<Label>,
    /// One line under the name that says what to watch for.
    pub hint: Option<Label>,
    /// Each second to spare pays a bonus.
    pub par: Seconds,
    #[serde(default)]
    pub pressure: Pressure,
    #[serde(default)]
    pub formations: List<Formation, 0, 64>,
    #[serde(default)]
    pub singles: List<Singles, 0, 64>,
    pub boss: Option<String>,
    /// For this long nothing attacks, and no formation lands.
    #[serde(default)]
    pub grace: Seconds,
    /// In meters.
    pub most_scrap: Option<Factor>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formation {
    /// One enemy letter for each slot, and `.` for a gap.
    pub rows: List<String, 1, 64>,
    pub speed: Speed,
    #[serde(default)]
    pub after: Seconds,
    #[serde(default)]
    pub x: Offset,
    /// The height of the top row once it has come in.
    #[serde(default = "Formation::usual_top")]
    pub top: Length,
    #[serde(default = "Formation::usual_spacing")]
    pub spacing: (Length, Length),
    #[serde(default)]
    pub leftward: bool,
    /// How far each row snakes from side to side.
    #[serde(default)]
    pub weave: Offset,
    /// How far each column bobs up and down.
    #[serde(default)]
    pub ripple: Offset,
    /// The path that its members fly in along. Without one it comes down as a block.
    pub enters: Option<String>,
}

impl Formation {
    pub fn usual_top() -> Length {
        Length(326.0)
    }

    pub fn usual_spacing() -> (Length, Length) {
        (Length(26.0), Length(20.0))
    }

    pub fn columns(&self) -> usize {
        self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
    }

    /// The row, column and letter of every slot that is filled.
    pub fn slots(&self) -> impl Iterator<Item = (usize, usize, char)> {
        self.rows.iter().enumerate().flat_map(|(row, letters)| {
            let filled = letters.chars().enumerate().filter(|&(_, letter)| letter != '.');
            filled.map(move |(column, letter)| (row, column, letter))
        })
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The points that a wave itself must pay.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MedalTargets {
    pub silver: Points,
    pub gold: Points,
}

/// Enemies that arrive one at a time.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Singles {
    pub enemy: String,
    pub after: Seconds,
    #[serde(default)]
    pub count: Count<1, 1000>,
    #[serde(default)]
    pub every: Seconds,
    /// Used in turn. With none, each takes a random column.
    #[serde(default)]
    pub columns: List<Offset, 0, 100>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassicRules {
    pub enemy: String,
    pub speed: Factor,
    pub speed_gain: Share,
    pub per_second: Factor,
    pub per_second_gain: Share,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessRules {
    pub staple: String,
    pub bonus_enemy: String,
    pub boss_every: Count<2, 100>,
    pub budget: Count<1, 1000>,
    pub budget_gain: Count<0, 100>,
    pub formation_budget: Count<10, 1000>,
    pub formation_gap: Seconds,
    pub speed: Speed,
    pub speed_gain: Share,
    pub attack_gain: Share,
    pub boss_speed_gain: Share,
    pub boss_health_gain: Share,
    pub par_per_cost: Seconds,
    pub boss_par: Seconds,
    pub most_formations: Count<1, 64>,
    pub kinds_mixed: Count<1, 10>,
    pub special_rows: Count<0, 100>,
    pub sway: Offset,
    pub most_singles: Count<1, 1000>,
    pub singles_after: Seconds,
    pub singles_every: Seconds,
    pub bonus_between: (Seconds, Seconds),
    pub shapes: super::Catalog<List<String, 1, 12>>,
    #[serde(default)]
    pub paths: List<String, 0, 100>,
}
