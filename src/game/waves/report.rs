//! How the wave in play has gone, for its tally and the HUD. It decides nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::Plan;
use super::source::WaveSource;
use super::start::WaveStart;
use super::timeline::Timeline;
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::rules::{Band, Medal, MedalTargets, Rules};

#[derive(SystemParam)]
pub struct WaveReport<'w> {
    start: Res<'w, WaveStart>,
    timeline: Res<'w, Timeline>,
    plan: Res<'w, Plan>,
    score: Res<'w, Score>,
    tally: Res<'w, Tally>,
    rules: Res<'w, Rules>,
}

/// Each raises a boss's grade by one.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Merit {
    UnderPar,
    Unharmed,
    MostlyLow,
}

impl WaveReport<'_> {
    pub fn ticks(&self) -> u32 {
        self.timeline.fought
    }

    pub fn par(&self) -> u32 {
        self.plan.wave.par.ticks()
    }

    pub fn speed_bonus(&self) -> u64 {
        self.plan.speed_bonus(self.ticks(), &self.rules)
    }

    pub fn points(&self) -> u64 {
        self.score.points.saturating_sub(self.start.score.points)
    }

    pub fn kills(&self, band: Band) -> u32 {
        self.tally.kills_by_band[band as usize]
            .saturating_sub(self.start.tally.kills_by_band[band as usize])
    }

    pub fn targets(&self) -> Option<MedalTargets> {
        let WaveSource::Written(wave) = self.plan.source else { return None };
        self.rules.medals.get(self.rules.waves.name(wave)).copied()
    }

    /// For a cleared wave that has targets.
    pub fn medal(&self) -> Option<Medal> {
        let has_pulled = self.tally.pulled_hits > self.start.tally.pulled_hits;
        self.targets().map(|MedalTargets { silver, gold }| match self.points() {
            points if points >= gold.0.into() && has_pulled => Medal::Gold,
            points if points >= silver.0.into() => Medal::Silver,
            _ => Medal::Bronze,
        })
    }

    pub fn has(&self, merit: Merit) -> bool {
        match merit {
            Merit::UnderPar => self.ticks() <= self.par(),
            Merit::Unharmed => self.tally.lives_lost == self.start.tally.lives_lost,
            Merit::MostlyLow => {
                self.kills(Band::Low) > self.kills(Band::High) + self.kills(Band::Middle)
            }
        }
    }
}
