//! What a recording holds.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::game::{
    Checksum, Intent, Outcome, RunSetup, SIMULATION_VERSION, Seat, WaveNumber, WaveStart,
};
use crate::rules::Rules;
use crate::text::grouped;

#[derive(Clone, Debug)]
pub struct Recording {
    pub summary: Summary,
    pub rules: Rules,
    /// In order of their ticks, the first at tick 0.
    pub waves: Vec<WaveStart>,
    /// One for each cannon for each tick.
    pub intents: Vec<Intent>,
    /// The ticks on which a life was lost.
    pub deaths: Vec<u32>,
}

/// All that a list of runs needs. It is stored first, so that it can be read alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub simulation: u16,
    pub setup: RunSetup,
    /// Why the run is unranked, if it is.
    pub marks: BTreeSet<Mark>,
    pub played: Timestamp,
    pub ticks: u32,
    pub wave: WaveNumber,
    pub score: u64,
    /// None while the run goes on.
    pub outcome: Option<Outcome>,
    pub checksum: Checksum,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
pub enum Mark {
    #[strum(to_string = "bot")]
    Bot,
    #[strum(to_string = "practice")]
    Practice,
    #[strum(to_string = "own rules")]
    OwnRules,
    #[strum(to_string = "taken over")]
    TakenOver,
    #[strum(to_string = "retried")]
    Retried,
    #[strum(to_string = "late start")]
    LateStart,
    #[strum(to_string = "chosen seed")]
    ChosenSeed,
    #[strum(to_string = "slowed")]
    Slowed,
}

impl Summary {
    pub fn is_ranked(&self) -> bool {
        self.marks.is_empty()
    }

    /// Recorded before a fix that changed outcomes.
    pub fn is_older(&self) -> bool {
        self.simulation < SIMULATION_VERSION
    }

    /// The UTC day on which it was last played. A Daily run keeps the day that it began on.
    pub fn date(&self) -> Date {
        self.setup.day().unwrap_or_else(|| TimeZone::UTC.to_datetime(self.played).date())
    }

    /// A Daily run's result, short enough to pass on.
    pub fn share_line(&self) -> Option<String> {
        self.setup
            .day()
            .map(|day| format!("Groundfall {day} · wave {} · {}", self.wave.0, grouped(self.score)))
    }

    /// Everything that sets it apart from a plain ranked run, in words.
    pub fn notes(&self) -> Vec<String> {
        self.marks
            .iter()
            .map(Mark::to_string)
            .chain(self.is_older().then(|| "older".to_owned()))
            .collect()
    }

    /// The outcome, or what to call a run that has none.
    pub fn outcome_or(&self, unfinished: &str) -> String {
        self.outcome.map_or(unfinished.to_owned(), |outcome| outcome.to_string())
    }
}

impl Recording {
    /// The intent for the tick that brings the clock to `tick`.
    pub fn intent(&self, tick: u32, seat: Seat) -> Intent {
        let index = (tick as usize - 1) * self.summary.setup.players.count() + seat as usize;
        self.intents.get(index).copied().unwrap_or_default()
    }

    /// The last wave that had begun by `tick`.
    pub fn wave_at(&self, tick: u32) -> &WaveStart {
        &self.waves[self.waves.partition_point(|wave| wave.tick <= tick) - 1]
    }

    /// Forgets everything after `tick`.
    pub fn truncate(&mut self, tick: u32) {
        self.intents.truncate(tick as usize * self.summary.setup.players.count());
        self.waves.retain(|wave| wave.tick <= tick);
        self.deaths.retain(|&death| death <= tick);
    }
}
