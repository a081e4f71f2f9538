//! The head of a file.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{Checksum, Outcome, Players, RunSetup, Seed, WaveNumber};
use crate::replay::{FileError, Lineage, MAX_TICKS, Mark, Owner, Sitting, Summary};
use crate::rules::{CannonKind, Difficulty, Edition, Mode, Threat};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredSummary {
    pub mode: Mode,
    pub edition: Edition,
    pub difficulty: Difficulty,
    pub players: u8,
    pub seed: u64,
    pub first_wave: u32,
    pub cannons: [CannonKind; 2],
    pub threat: Threat,
    pub rival: Option<Sitting>,
    pub marks: BTreeSet<Mark>,
    pub run: Sitting,
    pub sitting: Sitting,
    pub earlier: Vec<(Sitting, u32)>,
    pub profile: Option<u64>,
    pub name: String,
    pub written: u64,
    pub played: Timestamp,
    pub ticks: u32,
    pub wave: u32,
    pub score: u64,
    pub outcome: Option<Outcome>,
    pub abandoned: bool,
    pub checksum: Option<u32>,
}

impl From<Summary> for StoredSummary {
    fn from(summary: Summary) -> Self {
        let RunSetup { mode, difficulty, players, seed, first_wave, cannons, threat } =
            summary.setup;
        let Lineage { run, sitting, earlier } = summary.lineage;
        let (profile, name) = summary.owner.map(|Owner { profile, name }| (profile, name)).unzip();
        Self {
            mode,
            edition: summary.edition,
            difficulty,
            players: players.count() as u8,
            seed: seed.0,
            first_wave: first_wave.0,
            cannons,
            marks: summary.marks,
            threat,
            rival: summary.rival,
            run,
            sitting,
            earlier,
            profile,
            name: name.unwrap_or_default(),
            written: summary.written,
            played: summary.played,
            ticks: summary.ticks,
            wave: summary.wave.0,
            score: summary.score,
            outcome: summary.outcome,
            abandoned: summary.abandoned,
            checksum: summary.checksum.map(|checksum| checksum.0),
        }
    }
}

impl TryFrom<StoredSummary> for Summary {
    type Error = FileError;

    fn try_from(stored: StoredSummary) -> Result<Self, FileError> {
        if stored.ticks > MAX_TICKS {
            return Err(FileError::TooLarge("24 hours of play"));
        }
        let players = Players::of_count(stored.players);
        Ok(Self {
            setup: RunSetup {
                mode: stored.mode,
                difficulty: stored.difficulty,
                players: players
                    .ok_or_else(|| FileError::Newer(format!("{} players", stored.players)))?,
                seed: Seed(stored.seed),
                first_wave: WaveNumber(stored.first_wave),
                cannons: stored.cannons,
                threat: stored.threat,
            },
            edition: stored.edition,
            marks: stored.marks,
            rival: stored.rival,
            lineage: Lineage { run: stored.run, sitting: stored.sitting, earlier: stored.earlier },
            owner: stored.profile.map(|profile| Owner { profile, name: stored.name }),
            written: stored.written,
            played: stored.played,
            ticks: stored.ticks,
            wave: WaveNumber(stored.wave),
            score: stored.score,
            outcome: stored.outcome,
            abandoned: stored.abandoned,
            checksum: stored.checksum.map(Checksum),
        })
    }
}
