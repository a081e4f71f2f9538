//! How the pages describe a stored run.

use std::sync::Arc;

use crate::replay::Summary;
use crate::rules::{Course, Rules};
use crate::session::OpenStored;
use crate::storage::{ScoreTable, StoredRun};
use crate::text::{clock, grouped};
use crate::ui::menu::Row;
use crate::words::{Words, fl};

pub fn continue_row(words: &Words, save: &Arc<StoredRun>) -> Row {
    let cannon = words.term("cannon", save.summary.setup.cannons[0]);
    let help = words.tags([kind(words, &save.summary), cannon, progress(words, &save.summary)]);
    Row::new(fl!(words, "continue")).writes(OpenStored::Continue(save.clone())).help(help)
}

pub fn watch_row(words: &Words, label: String, run: &Arc<StoredRun>) -> Row {
    let summary = &run.summary;
    let outcome = summary
        .outcome
        .map_or_else(|| fl!(words, "unfinished"), |outcome| words.term("outcome", outcome));
    let facts = [
        fl!(words, "watch-replay"),
        words.term("cannon", summary.setup.cannons[0]),
        clock(summary.ticks),
        outcome,
    ];
    let help = words.tags(facts.into_iter().chain(words.terms("mark", &summary.marks)));
    Row::new(label).writes(OpenStored::Watch(run.clone())).help(help)
}

pub fn kind(words: &Words, summary: &Summary) -> String {
    ScoreTable::of(summary).title(words)
}

pub fn progress(words: &Words, summary: &Summary) -> String {
    let points = fl!(words, "points", count = summary.score, points = grouped(summary.score));
    words.tags([extent(words, summary), points])
}

/// Where waves go unnoticed, a run is measured in time.
pub fn extent(words: &Words, summary: &Summary) -> String {
    match Rules::default().mode(summary.setup.mode).course {
        Course::Rain => clock(summary.ticks),
        _ => fl!(words, "wave-tag", number = summary.wave.0),
    }
}
