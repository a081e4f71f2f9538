//! What a run's Threat or its day changes: the rules, the cannon and the final score.

use bevy::prelude::*;
use rand::RngExt;
use strum::VariantArray;

use super::random::Stream;
use super::run::{RunSetup, WaveNumber};
use super::score::Score;
use crate::rules::{CannonKind, Id, Rules, Twist};

impl RunSetup {
    pub fn twists(&self, rules: &Rules) -> Vec<Id<Twist>> {
        let rules = rules.untwisted();
        let mode = rules.modes.get(&self.mode).copied().unwrap_or_default();
        let (mut generator, mut deck) = (
            Stream::Twists.of(self.seed, WaveNumber(1)),
            Vec::from_iter(rules.daily.twists.iter()),
        );
        let drawn = (0..deck.len().min(mode.drawn_twists.0 as usize))
            .map(|_| deck.remove(generator.random_range(..deck.len() as u32) as usize));
        let threats =
            rules.threat.levels.iter().take(if mode.threats { self.threat.0.into() } else { 0 });
        threats.chain(drawn).map(|name| rules.twists.id(name)).collect()
    }

    /// The rules that this run is played on. If any twist does not fit a player's own rules, all are left out.
    pub fn twisted(&self, rules: &Rules) -> Rules {
        let twisted = rules.with_twists(&self.twists(rules));
        twisted.or_else(|_| rules.with_twists(&[])).expect("no twist always fits")
    }

    /// In a mode that draws it, the cannon that this seed gives.
    pub fn with_drawn_cannon(self, rules: &Rules) -> Self {
        let drawn = Stream::Twists
            .of(self.seed, WaveNumber(0))
            .random_range(..CannonKind::VARIANTS.len() as u32);
        let cannon =
            rules.mode(self.mode).draws_cannon.then_some(CannonKind::VARIANTS[drawn as usize]);
        Self { cannons: [cannon.unwrap_or(self.cannons[0]), self.cannons[1]], ..self }
    }
}

/// Only once the run is over, so that it buys no lives.
pub(super) fn add_threat_bonus(mut score: ResMut<Score>, setup: Res<RunSetup>, rules: Res<Rules>) {
    if rules.mode(setup.mode).threats {
        let bonus =
            score.points.saturating_mul(rules.threat.bonus_percent(setup.threat).into()) / 100;
        score.add(bonus);
    }
}
