//! The campaign's sectors: which waves each can play, and the rule that sets it apart.

use std::f32::consts::TAU;

use bevy::math::ops;
use serde::Deserialize;

use super::units::{Label, List, Offset, Seconds};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub sectors: List<String, 1, 50>,
    /// A sector behind the last, which Boss rush always ends with.
    pub hidden: Option<String>,
    #[serde(default)]
    pub plays_hidden: bool,
}

impl CampaignRules {
    /// The names of the sectors that a run goes through.
    pub fn route(&self, with_hidden: bool) -> impl Iterator<Item = &String> + Clone {
        self.sectors
            .iter()
            .chain(self.hidden.iter().filter(move |_| with_hidden || self.plays_hidden))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sector {
    pub name: Option<Label>,
    /// One line that says what its rule is.
    pub hint: Option<Label>,
    pub backdrop: String,
    pub music: String,
    pub waves: List<Candidates, 1, 100>,
    #[serde(default)]
    pub overgrowth: Overgrowth,
    /// Carries the bunkers sideways.
    #[serde(default)]
    pub belt: Swing,
    /// The speed at which shots and bombs drift.
    #[serde(default)]
    pub wind: Swing,
    /// Moves the bands up and down.
    #[serde(default)]
    pub eclipse: Swing,
}

/// The waves that one place in a sector is drawn from.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "use a wave's name, or a list of 1 to 100 names to draw one from")]
pub enum Candidates {
    One(String),
    Several(List<String, 1, 100>),
}

impl Candidates {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }
}

/// Bunkers grow back, and on upward.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Overgrowth {
    /// Each row gains a cell this often. At 0 nothing grows.
    pub every: Seconds,
    /// What grows on top of a bunker.
    pub shape: List<String, 0, 32>,
}

/// A value that goes to and fro about zero.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    pub reach: Offset,
    pub every: Seconds,
}

impl Swing {
    pub fn is_on(self) -> bool {
        self.reach.0 != 0.0 && self.every.ticks() > 0
    }

    pub fn at(self, tick: u32) -> f32 {
        if !self.is_on() {
            return 0.0;
        }
        let period = self.every.ticks();
        self.reach.0 * ops::sin(TAU * (tick % period) as f32 / period as f32)
    }
}
