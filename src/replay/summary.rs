//! All that a list of runs needs. It is stored first, so that it can be read alone.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Lineage, Owner, Sitting};
use crate::game::{Checksum, Outcome, RunSetup, WaveNumber};
use crate::platform;
use crate::rules::Edition;

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub setup: RunSetup,
    pub edition: Edition,
    /// Why the run is unranked, if it is.
    pub marks: BTreeSet<Mark>,
    pub lineage: Lineage,
    /// The run that it races.
    pub rival: Option<Sitting>,
    /// A run with none belongs to whoever has it in their folder.
    pub owner: Option<Owner>,
    /// Higher for each run that its owner stores, whatever the clock says.
    pub written: u64,
    pub played: Timestamp,
    pub ticks: u32,
    pub wave: WaveNumber,
    pub score: u64,
    /// None while the run goes on.
    pub outcome: Option<Outcome>,
    /// The player left it by restarting.
    pub abandoned: bool,
    /// Of the state after the last tick. Version 1 has none that can still be checked, and nor has a
    /// run that was saved as the game was torn down.
    pub checksum: Option<Checksum>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    Bot,
    Practice,
    OwnRules,
    TakenOver,
    Retried,
    LateStart,
    ChosenSeed,
    Slowed,
    Race,
    /// With a cannon, a mode or a Threat that has yet to be earned.
    Locked,
}

impl Summary {
    pub fn is_ranked(&self) -> bool {
        self.marks.is_empty()
    }

    /// As its owner gave it, and empty if they gave none.
    pub fn name(&self) -> &str {
        self.owner.as_ref().map_or("", |owner| &owner.name)
    }

    /// Whether it will never be played on.
    pub fn is_closed(&self) -> bool {
        self.outcome.is_some() || self.abandoned
    }

    /// The local day on which it was last played. A Daily run keeps the UTC day of its waves.
    pub fn date(&self) -> Date {
        self.setup.day().unwrap_or_else(|| platform::local_time(self.played).date())
    }
}
