//! Each cannon's stats as they are in this tick.

use std::ops::Index;

use bevy::prelude::*;

use super::climate::Climate;
use super::loadout::Loadout;
use super::streak::Streak;
use super::{Intent, Players, RunSetup, Seat};
use crate::rules::{ModeRules, Rules, Situation, Stats, Tables};

/// By seat. Whatever concerns the whole field reads the [`Stats`] resource, which has the higher of each.
#[derive(Resource, Clone, Copy)]
pub struct Arsenal {
    stats: [Stats; 2],
    situations: [Situation; 2],
    eclipse: f32,
}

impl Arsenal {
    pub fn new(
        rules: &Tables,
        setup: &RunSetup,
        loadout: &Loadout,
        situations: [Situation; 2],
        eclipse: f32,
    ) -> Self {
        let of = |seat: usize| {
            loadout.stats(rules, setup.cannons[seat], situations[seat]).shifted(eclipse)
        };
        let first = of(0);
        Self {
            stats: [first, if setup.players == Players::Two { of(1) } else { first }],
            situations,
            eclipse,
        }
    }

    pub fn shared(&self) -> Stats {
        self.stats[0].or_higher(&self.stats[1])
    }
}

impl Index<Seat> for Arsenal {
    type Output = Stats;

    fn index(&self, seat: Seat) -> &Stats {
        &self.stats[seat as usize]
    }
}

pub(super) fn refit(
    cannons: Query<(&Seat, &Intent)>,
    mut arsenal: ResMut<Arsenal>,
    mut shared: ResMut<Stats>,
    loadout: Res<Loadout>,
    streak: Res<Streak>,
    climate: Res<Climate>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
) {
    let mut situations = [streak.situation(); 2];
    for (&seat, intent) in cannons {
        situations[seat as usize].pulling = intent.pull && mode.pull;
    }
    if loadout.is_changed()
        || situations != arsenal.situations
        || climate.eclipse != arsenal.eclipse
    {
        *arsenal = Arsenal::new(&rules, &setup, &loadout, situations, climate.eclipse);
        *shared = arsenal.shared();
    }
}
