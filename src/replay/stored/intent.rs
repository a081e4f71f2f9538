//! What a player wanted from one tick.

use serde::{Deserialize, Serialize};

use crate::game::{Intent, Steer};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredIntent {
    pub steer: Steer,
    pub fire: bool,
    pub lance: bool,
    pub pull: bool,
    pub pick: Option<u8>,
    pub reroll: bool,
    pub skip: bool,
}

impl From<Intent> for StoredIntent {
    fn from(Intent { steer, fire, lance, pull, pick, reroll, skip }: Intent) -> Self {
        Self { steer, fire, lance, pull, pick, reroll, skip }
    }
}

impl From<StoredIntent> for Intent {
    fn from(StoredIntent { steer, fire, lance, pull, pick, reroll, skip }: StoredIntent) -> Self {
        Self { steer, fire, lance, pull, pick, reroll, skip }
    }
}
