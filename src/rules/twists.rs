//! Twists: named changes to the rules, which Threat levels stack and Daily draws.

use serde::{Deserialize, Serialize};

use super::units::{Count, Label, List};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub name: Option<Label>,
    pub text: Option<Label>,
    /// Merged into the rules as a player's file is.
    pub changes: toml::Table,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ThreatRules {
    /// The twist that each level adds to those before it.
    pub levels: List<String, 0, 20>,
    /// The percentage that each level adds to the final score.
    pub bonus: Count<0, 1000>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct DailyRules {
    pub twists: List<String, 0, 40>,
}

/// How many of the Threat levels are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Threat(pub u8);

impl ThreatRules {
    pub fn highest(&self) -> Threat {
        Threat(self.levels.len() as u8)
    }

    pub fn bonus_percent(&self, threat: Threat) -> u32 {
        self.bonus.0 * u32::from(threat.min(self.highest()).0)
    }
}
