//! The stored runs as the player meets them: unfinished runs, score tables and recent replays.
//!
//! There is no score file to damage or to fight over: a table is just the best recordings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::Resource;
use jiff::civil::Date;

use crate::game::Players;
use crate::replay::{Sitting, Summary};
use crate::rules::{Difficulty, Edition, Mode, Rules};
use crate::words::{Words, fl};

const TABLE_LENGTH: usize = 10;
const RECENT: usize = 20;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// What can be continued. Like `runs`, it has the latest first and no copies.
    pub saves: Vec<Arc<StoredRun>>,
    pub runs: Vec<Arc<StoredRun>>,
    /// Best first. Of two equal scores, the earlier leads.
    pub tables: BTreeMap<ScoreTable, Vec<Arc<StoredRun>>>,
    /// Other people's runs, by name and then best first. None of the above holds any.
    pub friends: Vec<Arc<StoredRun>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredRun {
    pub path: PathBuf,
    pub summary: Summary,
    /// Whether it is in the folder of unfinished runs.
    pub in_saves: bool,
}

/// The runs that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoreTable {
    pub unranked: bool,
    pub mode: Mode,
    pub edition: Reverse<Edition>,
    pub difficulty: Difficulty,
    pub players: Players,
    /// Daily scores are kept by date.
    pub day: Option<Reverse<Date>>,
}

impl ScoreTable {
    pub fn of(summary: &Summary) -> Self {
        let setup = summary.setup;
        Self {
            unranked: !summary.is_ranked(),
            mode: setup.mode,
            edition: Reverse(summary.edition),
            difficulty: setup.difficulty,
            players: setup.players,
            day: setup.day().map(Reverse),
        }
    }

    pub fn title(&self, words: &Words) -> String {
        let Reverse(edition) = self.edition;
        let is_current = edition == Rules::default().mode(self.mode).edition;
        let kind = self.day.map_or_else(
            || words.term("difficulty", self.difficulty),
            |Reverse(day)| words.date(day),
        );
        let tags = [
            Some(words.term("mode", self.mode)),
            Some(kind),
            (self.players == Players::Two).then(|| fl!(words, "co-op")),
            (!is_current).then(|| fl!(words, "edition", number = edition.0)),
            self.unranked.then(|| fl!(words, "unranked-tag")),
        ];
        words.tags(tags.into_iter().flatten())
    }
}

impl Archive {
    /// `profile` is the folder's owner. Runs that they have `claimed` have their own order of writing.
    pub(super) fn new<'a>(
        files: impl Iterator<Item = &'a Arc<StoredRun>>,
        profile: Option<u64>,
        claimed: &BTreeSet<i64>,
    ) -> Self {
        let is_own = |run: &&Arc<StoredRun>| {
            run.summary.owner.as_ref().is_none_or(|owner| {
                Some(owner.profile) == profile || claimed.contains(&(owner.profile as i64))
            })
        };
        let (own, others): (Vec<_>, Vec<_>) = files.partition(is_own);
        let (mut runs, mut friends) =
            (without_copies(own.into_iter()), without_copies(others.into_iter()));
        friends.sort_by_cached_key(|run| {
            (
                run.summary.name().to_lowercase(),
                Reverse(run.summary.score),
                run.summary.lineage.sitting,
            )
        });
        runs.sort_by_cached_key(|run| {
            let Summary { owner, written, played, lineage, .. } = &run.summary;
            let is_own = owner.as_ref().map(|owner| owner.profile) == profile;
            Reverse((
                is_own.then_some(*written).filter(|_| owner.is_some()),
                *played,
                lineage.sitting,
            ))
        });
        // A run with no points is worth going back to only until the next one.
        let latest = runs.first().map(|run| run.summary.lineage.sitting);
        let (saves, runs): (Vec<_>, Vec<_>) = runs.into_iter().partition(|run| {
            let summary = &run.summary;
            run.in_saves
                && !summary.is_closed()
                && (summary.score > 0 || Some(summary.lineage.sitting) == latest)
        });
        Self { tables: tables(&runs), saves, runs, friends }
    }

    /// The ranked run to beat for a run like this one.
    pub fn best_run_for(&self, summary: &Summary) -> Option<&Arc<StoredRun>> {
        self.tables.get(&ScoreTable { unranked: false, ..ScoreTable::of(summary) })?.first()
    }

    pub fn best_for(&self, summary: &Summary) -> Option<u64> {
        self.best_run_for(summary).map(|run| run.summary.score)
    }

    /// From 1, if a ranked run that has just ended is in its table.
    pub fn place_of(&self, summary: &Summary) -> Option<usize> {
        let table = self.tables.get(&ScoreTable::of(summary)).into_iter().flatten();
        let ahead = table
            .filter(|run| {
                run.summary.lineage.run != summary.lineage.run && run.summary.score >= summary.score
            })
            .count();
        (summary.is_ranked() && ahead < TABLE_LENGTH).then_some(ahead + 1)
    }

    /// The latest ranked and the latest unranked runs, counted apart so that neither pushes the other out.
    pub fn recent(&self) -> impl Iterator<Item = &Arc<StoredRun>> {
        let mut seen = [0; 2];
        self.runs.iter().filter(move |run| {
            let count = &mut seen[usize::from(run.summary.is_ranked())];
            *count += 1;
            *count <= RECENT
        })
    }
}

/// One file of each sitting, and none that a later sitting holds all of.
fn without_copies<'a>(files: impl Iterator<Item = &'a Arc<StoredRun>>) -> Vec<Arc<StoredRun>> {
    let mut fullest: HashMap<Sitting, &Arc<StoredRun>> = HashMap::new();
    let mut continued: HashMap<Sitting, u32> = HashMap::new();
    let worth = |run: &'a StoredRun| {
        let shortest_name = Reverse((run.path.as_os_str().len(), run.path.as_os_str()));
        (run.summary.is_closed(), run.in_saves, run.summary.ticks, shortest_name)
    };
    for file in files {
        let lineage = &file.summary.lineage;
        let known = fullest.entry(lineage.sitting).or_insert(file);
        if worth(file) > worth(known) {
            *known = file;
        }
        for &(earlier, tick) in &lineage.earlier {
            continued
                .entry(earlier)
                .and_modify(|furthest| *furthest = tick.max(*furthest))
                .or_insert(tick);
        }
    }
    let outdone = |Summary { lineage, ticks, outcome, .. }: &Summary| {
        outcome.is_none() && continued.get(&lineage.sitting).is_some_and(|from| from >= ticks)
    };
    fullest.into_values().filter(|run| !outdone(&run.summary)).cloned().collect()
}

fn tables(latest_first: &[Arc<StoredRun>]) -> BTreeMap<ScoreTable, Vec<Arc<StoredRun>>> {
    let mut ended: Vec<_> =
        latest_first.iter().rev().filter(|run| run.summary.outcome.is_some()).collect();
    ended.sort_by_key(|run| Reverse(run.summary.score));
    let mut tables: BTreeMap<_, Vec<Arc<StoredRun>>> = BTreeMap::new();
    for run in ended {
        let table = tables.entry(ScoreTable::of(&run.summary)).or_default();
        // A save that was copied and finished twice is still one run.
        let same_run =
            |other: &Arc<StoredRun>| other.summary.lineage.run == run.summary.lineage.run;
        if table.len() < TABLE_LENGTH && !table.iter().any(same_run) {
            table.push(run.clone());
        }
    }
    tables
}
