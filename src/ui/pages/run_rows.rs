//! How the pages describe a stored run.

use std::sync::Arc;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::input::{Press, Prompts};
use crate::replay::Summary;
use crate::rules::{Course, Rules};
use crate::session::OpenStored;
use crate::settings::Control;
use crate::state::FrameSystems;
use crate::storage::{ScoreTable, StoredRun};
use crate::text::clock;
use crate::ui::menu::Row;
use crate::words::{Words, fl};

const RACE_LETTER: char = 'r';
const RACE_BUTTON: GamepadButton = GamepadButton::West;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, race_the_focused.in_set(FrameSystems::Decide));
}

#[derive(Component)]
pub struct Raceable(pub Arc<StoredRun>);

fn race_the_focused(
    mut presses: MessageReader<Press>,
    focus: Res<InputFocus>,
    rows: Query<&Raceable>,
    mut wishes: MessageWriter<OpenStored>,
) {
    let is_asked = presses
        .read()
        .filter(|press| press.is_letter(RACE_LETTER) || press.is_button(RACE_BUTTON))
        .count()
        > 0;
    let run = focus.get().filter(|_| is_asked).and_then(|row| rows.get(row).ok());
    wishes.write_batch(run.map(|run| OpenStored::Race(run.0.clone())));
}

pub fn race_hint(words: &Words, prompts: &Prompts) -> String {
    let key = prompts.either(&[Control::Letter(RACE_LETTER)], &[RACE_BUTTON]);
    prompts.or_by_touch(fl!(words, "key-to-race", key = key), String::new())
}

pub fn continue_row(words: &Words, save: &Arc<StoredRun>) -> Row {
    let cannon = words.tags(kit(words, &save.summary));
    let help = words.tags([kind(words, &save.summary), cannon, progress(words, &save.summary)]);
    Row::new(fl!(words, "continue")).writes(OpenStored::Continue(save.clone())).help(help)
}

pub fn watch_row(words: &Words, prompts: &Prompts, label: String, run: &Arc<StoredRun>) -> Row {
    let summary = &run.summary;
    let outcome = summary
        .outcome
        .map_or_else(|| fl!(words, "unfinished"), |outcome| words.term("outcome", outcome));
    let facts =
        [fl!(words, "watch-replay"), race_hint(words, prompts), clock(summary.ticks), outcome];
    let help = words.tags(facts.into_iter().chain(words.terms("mark", &summary.marks)));
    Row::new(label).writes(OpenStored::Watch(run.clone())).with(Raceable(run.clone())).help(help)
}

/// What it was played with.
pub fn kit(words: &Words, summary: &Summary) -> Vec<String> {
    [words.term("cannon", summary.setup.cannons[0])]
        .into_iter()
        .chain(words.threat(&summary.setup))
        .collect()
}

pub fn kind(words: &Words, summary: &Summary) -> String {
    ScoreTable::of(summary).title(words)
}

pub fn progress(words: &Words, summary: &Summary) -> String {
    let points = fl!(words, "points", count = summary.score, points = words.grouped(summary.score));
    words.tags([extent(words, summary), points])
}

/// Where waves go unnoticed, a run is measured in time.
pub fn extent(words: &Words, summary: &Summary) -> String {
    match Rules::default().mode(summary.setup.mode).course {
        Course::Rain => clock(summary.ticks),
        _ => fl!(words, "wave-tag", number = summary.wave.0),
    }
}
