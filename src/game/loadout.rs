//! The upgrades and running pickups that the cannons share.

use std::iter::{once, repeat_n};

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::{CannonKind, Id, Pickup, Situation, Stats, Tables, Upgrade};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Loadout {
    /// Each upgrade with its level, in the order first taken.
    pub upgrades: Vec<(Id<Upgrade>, u32)>,
    /// Each pickup with the ticks that it has left.
    pub boosts: Vec<(Id<Pickup>, u32)>,
}

impl Loadout {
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

    pub fn with(&self, upgrade: Id<Upgrade>) -> Self {
        let mut raised = self.clone();
        raised.raise(upgrade);
        raised
    }

    /// Starts a pickup, or starts it again.
    pub fn boost(&mut self, rules: &Tables, pickup: Id<Pickup>) {
        self.boosts.retain(|(running, _)| *running != pickup);
        self.boosts.push((pickup, rules.pickups[pickup].lasts.ticks()));
    }

    /// Whether taking this would give it both halves of an evolution for the first time.
    pub fn is_completed_by(&self, rules: &Tables, upgrade: Id<Upgrade>) -> bool {
        self.level(upgrade) == 0
            && rules.evolutions_of(upgrade).any(|(_, partner)| self.level(partner) > 0)
    }

    pub fn evolutions(&self, rules: &Tables) -> usize {
        self.upgrades.iter().filter(|&&(id, _)| rules.upgrades[id].fuses.is_some()).count()
    }

    pub fn stats(&self, rules: &Tables, cannon: CannonKind, now: Situation) -> Stats {
        let held = self
            .upgrades
            .iter()
            .flat_map(|&(id, level)| repeat_n(&rules.upgrades[id], level as usize));
        let upgrades = held.flat_map(|upgrade| upgrade.changes(now));
        let boosts = self.boosts.iter().map(|&(id, _)| &rules.pickups[id].adds);
        let model = rules.cannons.get(&cannon).map(|model| &model.adds);
        let fever = now.fever.then_some(&rules.fever.adds);
        Stats::sum(
            once(&rules.cannon.stats).chain(upgrades).chain(boosts).chain(model).chain(fever),
        )
    }
}
