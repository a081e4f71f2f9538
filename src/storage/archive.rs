//! The stored runs, as saves, score tables and recent replays.
//!
//! There is no score file to damage or to fight over: a table is just the best recordings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use jiff::civil::Date;

use crate::game::{Mode, Players};
use crate::replay::Summary;
use crate::rules::Difficulty;

const SCORES_KEPT: usize = 10;
const RECENT_KEPT: usize = 20;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Both lists have the latest first.
    pub saves: Vec<StoredRun>,
    pub runs: Vec<StoredRun>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredRun {
    pub path: PathBuf,
    pub summary: Summary,
}

/// A new run replaces the saved run in its slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub mode: Mode,
    pub players: Players,
    pub ranked: bool,
}

impl Slot {
    pub fn of(summary: &Summary) -> Self {
        Self {
            mode: summary.setup.mode,
            players: summary.setup.players,
            ranked: summary.is_ranked(),
        }
    }
}

/// The runs that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub unranked: bool,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub players: Players,
    /// Daily scores are kept by date.
    pub day: Option<Reverse<Date>>,
}

impl Table {
    pub fn of(summary: &Summary) -> Self {
        let setup = summary.setup;
        let day = setup.day().map(Reverse);
        Self {
            unranked: !summary.is_ranked(),
            mode: setup.mode,
            difficulty: setup.difficulty,
            players: setup.players,
            day,
        }
    }

    pub fn title(&self) -> String {
        let kind = self.day.map_or(self.difficulty.to_string(), |day| day.0.to_string());
        let co_op = if self.players == Players::Two { " · Co-op" } else { "" };
        format!("{} · {kind}{co_op}{}", self.mode, if self.unranked { " · unranked" } else { "" })
    }
}

impl Archive {
    /// Each table with its best runs, best first. Of two equal scores, the earlier leads.
    pub fn tables(&self) -> BTreeMap<Table, Vec<&StoredRun>> {
        let mut tables: BTreeMap<Table, Vec<&StoredRun>> = BTreeMap::new();
        for run in self.ended() {
            tables.entry(Table::of(&run.summary)).or_default().push(run);
        }
        for runs in tables.values_mut() {
            runs.sort_by_key(|run| (Reverse(run.summary.score), run.summary.played));
            runs.truncate(SCORES_KEPT);
        }
        tables
    }

    /// The ranked score to beat for a run like this one.
    pub fn best_for(&self, summary: &Summary) -> Option<u64> {
        let table = Table { unranked: false, ..Table::of(summary) };
        self.ended()
            .filter(|run| Table::of(&run.summary) == table)
            .map(|run| run.summary.score)
            .max()
    }

    /// The latest ranked and the latest unranked runs, counted apart so that neither pushes the other out.
    pub fn recent(&self) -> impl Iterator<Item = &StoredRun> {
        let mut seen = [0; 2];
        self.runs.iter().filter(move |run| {
            let count = &mut seen[usize::from(run.summary.is_ranked())];
            *count += 1;
            *count <= RECENT_KEPT
        })
    }

    /// The runs that are neither a high score nor recent.
    pub(super) fn surplus(&self) -> impl Iterator<Item = &Path> {
        let kept = self.tables().into_values().flatten().chain(self.recent());
        let kept: BTreeSet<&Path> = kept.map(|run| run.path.as_path()).collect();
        self.runs.iter().map(|run| run.path.as_path()).filter(move |path| !kept.contains(path))
    }

    fn ended(&self) -> impl Iterator<Item = &StoredRun> {
        self.runs.iter().filter(|run| run.summary.outcome.is_some())
    }
}
