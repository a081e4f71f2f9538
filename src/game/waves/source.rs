//! Where a wave came from, which is what it is named after.

use crate::rules::{BossRules, Enemy, Id, Wave};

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
