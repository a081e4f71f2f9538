//! A run that someone has asked for.

use std::collections::BTreeSet;

use bevy::prelude::Resource;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::bot::Skill;
use crate::game::waves::{Plan, WaveSource};
use crate::game::{Players, RunSetup, Seed, WaveNumber};
use crate::replay::{Mark, Recording};
use crate::rules::{CannonKind, Course, Difficulty, Mode, Rules, Threat};

/// Far more than the longest list of waves needs.
const MOST_DRAWS: usize = 5000;

/// Where the seeds that nobody chose come from.
#[derive(Resource)]
pub struct Luck(Xoshiro256PlusPlus);

impl Luck {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Default for Luck {
    fn default() -> Self {
        Self::seeded(rand::random())
    }
}

#[derive(Clone, Debug, Default)]
pub struct RunOrder {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub players: Players,
    /// None leaves it to chance, or to the date.
    pub seed: Option<Seed>,
    pub wave: WaveNumber,
    /// The key of the wave to begin with. Unless a seed is chosen, one is found that draws it.
    pub wave_key: Option<String>,
    pub cannons: [CannonKind; 2],
    pub threat: Threat,
    pub rules: Rules,
    pub bot: Option<Skill>,
}

impl RunOrder {
    /// Another run like this one.
    pub fn like(recording: &Recording, bot: Option<Skill>) -> Self {
        let (setup, marks) = (recording.summary.setup, &recording.summary.marks);
        Self {
            mode: setup.mode,
            difficulty: setup.difficulty,
            players: setup.players,
            seed: marks.contains(&Mark::ChosenSeed).then_some(setup.seed),
            wave: setup.first_wave,
            wave_key: (recording.rules.mode(setup.mode).course == Course::OneWave).then(|| {
                Plan::new(&recording.rules, &setup, setup.first_wave).source.key(&recording.rules)
            }),
            cannons: setup.cannons,
            threat: setup.threat,
            // The built-in rules may have been tuned since it was recorded.
            rules: if marks.contains(&Mark::OwnRules) {
                recording.rules.clone()
            } else {
                Rules::default()
            },
            bot,
        }
    }

    pub fn todays_daily() -> RunSetup {
        Self { mode: Mode::Daily, ..Self::default() }.setup(Timestamp::now())
    }

    pub fn setup(&self, now: Timestamp) -> RunSetup {
        self.setup_with(now, &mut Luck::default())
    }

    pub(super) fn setup_with(&self, now: Timestamp, luck: &mut Luck) -> RunSetup {
        let daily = self.mode == Mode::Daily;
        let mut unchosen = || {
            if daily {
                Seed::of_day(TimeZone::UTC.to_datetime(now).date())
            } else {
                Seed(luck.0.random::<u32>().into())
            }
        };
        let seats = if self.rules.mode(self.mode).cannons { self.players.count() } else { 0 };
        let cannons = [0, 1]
            .map(|seat| if seat < seats { self.cannons[seat] } else { CannonKind::default() });
        let setup = RunSetup {
            mode: self.mode,
            difficulty: if daily { Difficulty::Normal } else { self.difficulty },
            players: self.players,
            cannons,
            seed: self.seed.unwrap_or_else(&mut unchosen),
            first_wave: self.wave,
            threat: if self.rules.mode(self.mode).threats { self.threat } else { Threat(0) },
        }
        .with_drawn_cannon(&self.rules);
        let last = WaveNumber(setup.twisted(&self.rules).last_start(self.mode));
        let setup = RunSetup { first_wave: self.wave.min(last), ..setup };
        let rules = &self.rules;
        let wanted = rules.campaign_waves().filter(|listing| {
            self.seed.is_none() && self.wave_key.as_deref() == Some(rules.waves.name(listing.wave))
        });
        let Some(wanted) = wanted.min_by_key(|listing| listing.number.abs_diff(self.wave.0)) else {
            return setup;
        };
        let first_wave = WaveNumber(wanted.number);
        let mut tries =
            std::iter::repeat_with(|| RunSetup { seed: unchosen(), first_wave, ..setup })
                .take(MOST_DRAWS);
        tries
            .find(|setup| {
                Plan::new(rules, setup, first_wave).source == WaveSource::Written(wanted.wave)
            })
            .unwrap_or(setup)
    }

    pub fn marks(&self) -> BTreeSet<Mark> {
        self.seed.map(|_| Mark::ChosenSeed).into_iter().chain(self.bot.map(|_| Mark::Bot)).collect()
    }
}
