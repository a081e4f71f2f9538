//! What a run is, where it stands and how it ended.

use bevy::prelude::*;
use jiff::civil::Date;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Seat;

use crate::rules::{CannonKind, Difficulty, Enemy, Id, Mode, Seconds, Tables, Threat, Upgrade};

/// With the rules and the intents, this decides a whole run.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct RunSetup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub players: Players,
    pub seed: Seed,
    pub first_wave: WaveNumber,
    /// By seat.
    pub cannons: [CannonKind; 2],
    pub threat: Threat,
}

impl RunSetup {
    /// The day that a Daily run belongs to: the reverse of [`Seed::of_day`].
    pub fn day(&self) -> Option<Date> {
        let digits = (self.mode == Mode::Daily).then_some(self.seed.0)?;
        Date::new(
            (digits / 10_000).try_into().ok()?,
            (digits / 100 % 100) as i8,
            (digits % 100) as i8,
        )
        .ok()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::Display,
)]
pub enum Players {
    #[default]
    #[strum(to_string = "1")]
    One,
    #[strum(to_string = "2")]
    Two,
}

impl Players {
    pub fn seats(self) -> &'static [Seat] {
        match self {
            Self::One => &[Seat::First],
            Self::Two => &[Seat::First, Seat::Second],
        }
    }

    pub fn of_count(count: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|players| players.count() == usize::from(count))
    }

    pub fn count(self) -> usize {
        self.seats().len()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The date's digits, such as 20270102.
    pub fn of_day(date: Date) -> Self {
        let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
            .map(i16::unsigned_abs)
            .map(u64::from);
        Self(year * 10_000 + month * 100 + day)
    }
}

/// Counts from 1. As a resource, the wave in play.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WaveNumber(pub u32);

impl WaveNumber {
    pub fn index(self) -> usize {
        self.0.saturating_sub(1) as usize
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Default for WaveNumber {
    fn default() -> Self {
        Self(1)
    }
}

/// How many ticks of the run have been played.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize)]
pub struct Clock {
    pub tick: u32,
}

impl Clock {
    /// True in this many ticks a second, evenly spread.
    pub fn beats(self, per_second: f32) -> bool {
        per_second > 0.0 && self.tick.is_multiple_of(Seconds(1.0 / per_second).ticks().max(1))
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
pub enum RunPhase {
    Intro { left: u32 },
    Fight,
    LifeLost { left: u32 },
    Pick(Pick),
    Scene(Showing),
}

/// What is shown while there is no fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Scene {
    /// A boss's.
    Death,
    Dawn,
    Tally,
    Credits,
    /// To the next sector.
    Journey,
}

/// A scene as far as it has come. All that is drawn of it follows from this, so it can be sought into.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Showing {
    pub scene: Scene,
    pub elapsed: u32,
    pub length: u32,
}

impl Showing {
    pub fn progress(self) -> f32 {
        self.elapsed as f32 / self.length as f32
    }
}

impl RunPhase {
    /// From 0 to 1, while this is the scene.
    pub fn progress(&self, wanted: Scene) -> Option<f32> {
        match *self {
            Self::Scene(showing) if showing.scene == wanted => Some(showing.progress()),
            _ => None,
        }
    }
}

/// A choice among upgrades.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pick {
    pub offers: Vec<Id<Upgrade>>,
    pub cursor: usize,
    pub chooser: Seat,
    /// Ticks for which input is still ignored.
    pub guard: u32,
    /// It is for a boss.
    pub is_prize: bool,
}

impl Pick {
    /// The players take turns, and this is the `turn` from 0.
    pub(super) fn new(
        offers: Vec<Id<Upgrade>>,
        turn: u32,
        rules: &Tables,
        setup: &RunSetup,
    ) -> Self {
        let (seats, guard) = (setup.players.seats(), rules.pacing.pick_guard.ticks());
        Self {
            cursor: offers.len() / 2,
            offers,
            chooser: seats[turn as usize % seats.len()],
            guard,
            is_prize: false,
        }
    }
}

/// Present once the run is over.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Ending {
    pub outcome: Outcome,
    pub culprit: Option<Culprit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Victory,
    Landed,
    Destroyed,
}

/// The enemy that landed or hit the cannon, and where.
#[derive(Clone, Copy, Debug)]
pub struct Culprit {
    pub kind: Id<Enemy>,
    pub at: Vec2,
}
