//! What each wave of a run holds.

use bevy::prelude::Resource;

use super::{WaveSource, endless};
use crate::game::{RunSetup, WaveNumber};
use crate::rules::{Course, Id, Sector, Tables, Wave};

/// What a wave holds, which depends on the setup and its number alone. As a resource, the wave in play.
#[derive(Resource, Debug)]
pub struct Plan {
    pub wave: Wave,
    pub source: WaveSource,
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
        let course = rules.mode(setup.mode).course;
        match course {
            Course::Rain => Self {
                wave: Wave::default(),
                source: WaveSource::Rain,
                sector: looping(0),
                place: number.index(),
                is_last: false,
            },
            Course::Endless => {
                let length = rules.endless.boss_every.0 as usize;
                let (wave, source) = endless::compose(rules, setup.seed, number);
                Self {
                    wave,
                    source,
                    sector: looping(number.index() / length),
                    place: number.index() % length,
                    is_last: false,
                }
            }
            Course::Campaign | Course::OneWave => {
                let places = (0..sectors.len()).map(looping).flat_map(|id| {
                    (0..rules.sectors[id].waves.len()).map(move |place| (id, place))
                });
                let mut rest = places.skip(number.index());
                let (sector, place) =
                    rest.next().expect("a run starts within the campaign and ends with it");
                let id = rules.waves.id(&rules.sectors[sector].waves[place]);
                Self {
                    wave: rules.waves[id].clone(),
                    source: WaveSource::Written(id),
                    sector,
                    place,
                    is_last: course == Course::OneWave || rest.next().is_none(),
                }
            }
        }
    }
}
