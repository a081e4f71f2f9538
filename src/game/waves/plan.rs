//! What each wave of a run holds.

use bevy::prelude::Resource;
use rand::RngExt;

use super::{WaveSource, endless};
use crate::game::random::Stream;
use crate::game::{RunSetup, WaveNumber};
use crate::rules::{Course, Id, Sector, TICKS_PER_SECOND, Tables, Wave};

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
    /// It is the last of a whole campaign.
    pub is_finale: bool,
    /// Where the run goes next, if this wave ends its sector.
    pub next_sector: Option<Id<Sector>>,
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
                is_finale: false,
                next_sector: None,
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
                    is_finale: false,
                    next_sector: (number.0 as usize)
                        .is_multiple_of(length)
                        .then(|| looping(number.0 as usize / length)),
                }
            }
            Course::Campaign | Course::OneWave | Course::Bosses => {
                let mut rest = rules.places(course).skip(number.index());
                let (sector, place) =
                    rest.next().expect("a run starts within the campaign and ends with it");
                let names = rules.sectors[sector].waves[place].names();
                let drawn =
                    Stream::Course.of(setup.seed, number).random_range(..names.len() as u32);
                let id = rules.waves.id(&names[drawn as usize]);
                let next = rest.next().filter(|_| course != Course::OneWave);
                Self {
                    wave: rules.waves[id].clone(),
                    source: WaveSource::Written(id),
                    sector,
                    place: if course == Course::Bosses { 0 } else { place },
                    is_last: next.is_none(),
                    is_finale: next.is_none() && course != Course::OneWave,
                    next_sector: next
                        .filter(|&(_, place)| place == 0 || course == Course::Bosses)
                        .map(|(sector, _)| sector),
                }
            }
        }
    }

    /// What it pays for being cleared in this many ticks.
    pub fn speed_bonus(&self, ticks: u32, rules: &Tables) -> u64 {
        let spare = self.wave.par.ticks().saturating_sub(ticks) / TICKS_PER_SECOND;
        u64::from(spare) * u64::from(rules.pacing.bonus_per_second.0)
    }
}
