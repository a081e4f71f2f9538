//! Starts runs.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Lineage, Mark, Playback, Recorder, Recording, Summary};
use crate::game::{RunSetup, WaveNumber, WaveStart};
use crate::rules::{Course, Rules};

/// Puts a new run into the world, and records it.
pub fn begin(world: &mut World, rules: Rules, setup: RunSetup, mut marks: BTreeSet<Mark>) {
    marks.extend((!rules.is_built_in()).then_some(Mark::OwnRules));
    let rules = setup.twisted(&rules);
    let start = WaveStart::opening(&rules, &setup);
    begin_from(world, rules, setup, marks, start);
}

/// Like [`begin`], from a wave of an earlier run, and on rules that have their twists.
pub fn begin_from(
    world: &mut World,
    rules: Rules,
    setup: RunSetup,
    mut marks: BTreeSet<Mark>,
    mut start: WaveStart,
) {
    start.tick = 0;
    let mode = rules.mode(setup.mode);
    marks.extend(match mode.course {
        Course::OneWave => Some(Mark::Practice),
        _ => (setup.first_wave != WaveNumber::default()).then_some(Mark::LateStart),
    });
    let summary = Summary {
        setup,
        edition: mode.edition,
        marks,
        lineage: Lineage::new_run(),
        owner: None,
        rival: None,
        written: 0,
        played: Timestamp::now(),
        ticks: 0,
        wave: start.wave,
        score: 0,
        outcome: None,
        abandoned: false,
        checksum: None,
    };
    world.remove_resource::<Playback>();
    world.insert_resource(rules.clone());
    world.insert_resource(setup);
    let waves = vec![start.clone()];
    world.insert_resource(Recorder(Recording {
        summary,
        rules,
        waves,
        intents: Vec::new(),
        deaths: Vec::new(),
    }));
    start.begin(world);
}
