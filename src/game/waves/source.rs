//! Where a wave came from, which is what it is named after.

use crate::rules::{BossRules, Enemy, Id, Tables, Wave};

#[derive(Clone, Debug, PartialEq)]
pub enum WaveSource {
    Written(Id<Wave>),
    /// Composed around a boss.
    Boss(Id<BossRules>),
    /// Composed of these kinds. Each is `new` once, alone.
    Kinds {
        kinds: Vec<Id<Enemy>>,
        new: bool,
    },
    Rain,
}

impl WaveSource {
    /// What scripts know it by. A composed wave goes by what it is composed of.
    pub fn key(&self, rules: &Tables) -> String {
        match self {
            &Self::Written(wave) => rules.waves.name(wave).to_owned(),
            &Self::Boss(boss) => rules.bosses.name(boss).to_owned(),
            Self::Kinds { kinds, .. } => {
                Vec::from_iter(kinds.iter().map(|&kind| rules.enemies.name(kind))).join("+")
            }
            Self::Rain => rules.classic.enemy.clone(),
        }
    }
}
