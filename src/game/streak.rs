//! The multiplier that quick kills raise, and the Fever at its top.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::{Band, ModeRules, Seconds, Situation, Stat, Stats, TICK, Tables};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Streak {
    /// Steps above x1. The fraction is the progress toward the next.
    pub steps: f32,
    /// Seconds since the last kill or the last step lost.
    pub lull: f32,
    /// Ticks of Fever that are left.
    pub fever: u32,
}

impl Streak {
    pub fn multiplier(&self) -> u32 {
        (self.steps as u32).saturating_add(1)
    }

    pub fn is_fever(&self) -> bool {
        self.fever > 0
    }

    pub fn situation(&self) -> Situation {
        Situation { fever: self.is_fever(), pulling: false }
    }

    /// Whether the next low kill starts Fever. No upgrade moves this.
    pub fn is_primed(&self, rules: &Tables, mode: &ModeRules) -> bool {
        mode.fever && !self.is_fever() && self.multiplier() >= rules.streak.top.0
    }

    pub fn fever_ticks(rules: &Tables, stats: &Stats) -> u32 {
        Seconds(rules.fever.lasts.0 + stats[Stat::FeverTime]).ticks()
    }

    pub(super) fn feed(
        &mut self,
        kills: f32,
        band: Band,
        rules: &Tables,
        mode: &ModeRules,
        stats: &Stats,
    ) {
        // Without the nudge, rounding can leave a full step a hair short.
        let gain =
            kills * (1.0 + stats[Stat::StreakGain]) / rules.streak.kills_per_step.0 as f32 + 1e-4;
        let mut most = (rules.streak.top.0 - 1 + stats.count(Stat::StreakTop)) as f32;
        if mode.fever && band == Band::High {
            most = most.min(self.steps.max((rules.fever.high_top.0 - 1) as f32));
        }
        (self.steps, self.lull) = ((self.steps + gain).min(most), 0.0);
        if band == Band::Low && self.is_primed(rules, mode) {
            self.fever = Self::fever_ticks(rules, stats);
        }
    }

    /// A tick has passed in which there was something to shoot.
    pub(super) fn cool(&mut self, is_held: bool, rules: &Tables, stats: &Stats) {
        let hold = stats[Stat::StreakHold];
        match self.fever {
            0 if is_held => {}
            0 => self.lull += TICK,
            1 => *self = Self { steps: (rules.fever.high_top.0 - 1) as f32, ..default() },
            _ => self.fever -= 1,
        }
        if self.lull > hold {
            (self.steps, self.lull) =
                ((self.steps.floor() - 1.0).max(0.0), hold - hold / rules.streak.decay.0);
        }
    }
}
