//! The course of a run: what each wave holds, when it arrives, and when it is over.

mod classic;
mod endless;
mod judge;
mod pick;
mod start;
mod timeline;

use bevy::prelude::*;

pub use start::WaveStart;

use super::{Mode, RunSetup, Tick, TickSystems, WaveNumber, enemies};
use crate::rules::{Id, Sector, Tables, Wave};

#[derive(Default)]
pub struct WavesPlugin;

impl Plugin for WavesPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            Tick,
            timeline::arrive.in_set(TickSystems::Spawn).after_ignore_deferred(enemies::Arming),
        )
        .add_systems(
            Tick,
            (judge::losses, judge::progress, pick::choose).chain().in_set(TickSystems::Judge),
        );
    }
}

#[derive(Resource, Debug)]
pub struct CurrentWave {
    pub start: WaveStart,
    pub plan: Plan,
}

/// What a wave holds, which depends on the setup and its number alone.
#[derive(Debug)]
pub struct Plan {
    pub wave: Wave,
    pub sector: Id<Sector>,
    /// How many waves of its sector come before it.
    pub place: usize,
    /// Clearing it wins the run.
    pub is_last: bool,
}

impl Plan {
    pub fn new(rules: &Tables, setup: &RunSetup, number: WaveNumber) -> Self {
        let sectors = &rules.campaign.sectors;
        let looping = |index: usize| rules.sectors.id(&sectors[index % sectors.len()]);
        match setup.mode {
            Mode::Classic => Self {
                wave: Wave::default(),
                sector: looping(0),
                place: number.index(),
                is_last: false,
            },
            Mode::Endless | Mode::Daily => {
                let length = rules.endless.boss_every.0 as usize;
                let wave = endless::compose(rules, setup.seed, number);
                Self {
                    wave,
                    sector: looping(number.index() / length),
                    place: number.index() % length,
                    is_last: false,
                }
            }
            Mode::Campaign | Mode::Practice => {
                let places = (0..sectors.len()).map(looping).flat_map(|id| {
                    (0..rules.sectors[id].waves.len()).map(move |place| (id, place))
                });
                let mut rest = places.skip(number.index());
                let (sector, place) =
                    rest.next().expect("a run starts within the campaign and ends with it");
                let wave = rules.waves[&rules.sectors[sector].waves[place]].clone();
                Self {
                    wave,
                    sector,
                    place,
                    is_last: setup.mode == Mode::Practice || rest.next().is_none(),
                }
            }
        }
    }
}
