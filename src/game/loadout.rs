//! The upgrades and running pickups that the cannons share.

use std::iter::{once, repeat_n};

use bevy::prelude::*;
use rand::seq::IteratorRandom;
use rand::seq::SliceRandom;
use serde::Serialize;

use super::random::Stream;
use super::{Seed, WaveNumber};
use crate::rules::{Id, Pickup, Stats, Tables, Upgrade};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Loadout {
    /// Each upgrade with its level, in the order first taken.
    pub upgrades: Vec<(Id<Upgrade>, u32)>,
    /// Each pickup with the ticks that it has left.
    pub boosts: Vec<(Id<Pickup>, u32)>,
}

impl Loadout {
    /// What a player could have picked before `wave`, for a run that starts there.
    pub fn fitting(rules: &Tables, seed: Seed, wave: WaveNumber) -> Self {
        let mut loadout = Self::default();
        for cleared in (1..wave.0).filter(|cleared| cleared % rules.pacing.pick_every.0 == 0) {
            let offers = offers(rules, seed, WaveNumber(cleared));
            if let Some(upgrade) = offers.into_iter().find(|&offer| !loadout.is_maxed(rules, offer))
            {
                loadout.raise(upgrade);
            }
        }
        loadout
    }

    pub fn level(&self, upgrade: Id<Upgrade>) -> u32 {
        self.upgrades.iter().find(|(held, _)| *held == upgrade).map_or(0, |&(_, level)| level)
    }

    pub fn is_maxed(&self, rules: &Tables, upgrade: Id<Upgrade>) -> bool {
        self.level(upgrade) >= rules.upgrades[upgrade].levels.0
    }

    pub fn raise(&mut self, upgrade: Id<Upgrade>) {
        match self.upgrades.iter_mut().find(|(held, _)| *held == upgrade) {
            Some((_, level)) => *level += 1,
            None => self.upgrades.push((upgrade, 1)),
        }
    }

    /// Starts a pickup, or starts it again.
    pub fn boost(&mut self, rules: &Tables, pickup: Id<Pickup>) {
        self.boosts.retain(|(running, _)| *running != pickup);
        self.boosts.push((pickup, rules.pickups[pickup].lasts.ticks()));
    }

    pub fn stats(&self, rules: &Tables) -> Stats {
        let upgrades = self
            .upgrades
            .iter()
            .flat_map(|&(id, level)| repeat_n(&rules.upgrades[id].adds, level as usize));
        let boosts = self.boosts.iter().map(|&(id, _)| &rules.pickups[id].adds);
        Stats::sum(once(&rules.cannon.stats).chain(upgrades).chain(boosts))
    }
}

/// The upgrades on offer after a wave. They depend on nothing that the player did.
pub fn offers(rules: &Tables, seed: Seed, cleared: WaveNumber) -> Vec<Id<Upgrade>> {
    let mut generator = Stream::Offers.of(seed, cleared);
    let mut offers = rules
        .upgrades
        .iter()
        .map(|(id, _)| id)
        .sample(&mut generator, rules.pacing.offers.0 as usize);
    offers.shuffle(&mut generator);
    offers
}
