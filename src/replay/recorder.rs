//! Starts runs, and writes down each tick as it is played.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Mark, Playback, Recording, Summary};
use crate::game::scoring::{Score, Tally};
use crate::game::waves::CurrentWave;
use crate::game::{
    Clock, Ending, Intent, Mode, RunSetup, SIMULATION_VERSION, Seat, WaveNumber, WaveStart,
    checksum,
};
use crate::rules::Rules;

/// While this exists, the run is being recorded.
#[derive(Resource)]
pub struct Recorder(pub Recording);

/// Puts a new run into the world, and records it.
pub fn begin(world: &mut World, rules: Rules, setup: RunSetup, marks: BTreeSet<Mark>) {
    let start = WaveStart::opening(&rules, &setup);
    begin_from(world, rules, setup, marks, start);
}

/// Like [`begin`], from a wave of an earlier run.
pub fn begin_from(
    world: &mut World,
    rules: Rules,
    setup: RunSetup,
    mut marks: BTreeSet<Mark>,
    mut start: WaveStart,
) {
    start.tick = 0;
    marks.extend((!rules.is_built_in()).then_some(Mark::OwnRules));
    marks.extend(match setup.mode {
        Mode::Practice => Some(Mark::Practice),
        _ => (setup.first_wave != WaveNumber::default()).then_some(Mark::LateStart),
    });
    let summary = Summary {
        simulation: SIMULATION_VERSION,
        setup,
        marks,
        played: Timestamp::now(),
        ticks: 0,
        wave: start.wave,
        score: 0,
        outcome: None,
        checksum: default(),
    };
    world.remove_resource::<Playback>();
    world.insert_resource(rules.clone());
    world.insert_resource(setup);
    world.insert_resource(Recorder(Recording {
        summary,
        rules,
        waves: vec![start.clone()],
        intents: Vec::new(),
        deaths: Vec::new(),
    }));
    start.begin(world);
}

impl Recorder {
    /// The run so far, with its summary brought up to date.
    pub fn snapshot(world: &mut World) -> Recording {
        let mut recording = world.resource::<Self>().0.clone();
        let (tick, wave) = (world.resource::<Clock>().tick, world.resource::<CurrentWave>());
        recording.note(tick, wave, world.resource());
        recording.summary = Summary {
            played: Timestamp::now(),
            ticks: tick,
            wave: wave.start.wave,
            score: world.resource::<Score>().points,
            outcome: world.get_resource::<Ending>().map(|ending| ending.outcome),
            checksum: checksum(world),
            ..recording.summary
        };
        recording
    }
}

impl Recording {
    /// Catches up with what the tick that brought the clock to `tick` did.
    fn note(&mut self, tick: u32, wave: &CurrentWave, tally: &Tally) {
        if self.wave_at(tick).tick < wave.start.tick {
            self.waves.push(wave.start.clone());
        }
        while self.deaths.len() as u32 + self.waves[0].tally.lives_lost
            < tally.lives_lost.min(self.waves[0].tally.lives_lost + tick)
        {
            self.deaths.push(tick);
        }
    }
}

pub(super) fn record_tick(
    mut recorder: ResMut<Recorder>,
    cannons: Query<(&Seat, &Intent)>,
    (clock, wave, tally): (Res<Clock>, Res<CurrentWave>, Res<Tally>),
) {
    let recording = &mut recorder.0;
    recording.note(clock.tick - 1, &wave, &tally);
    let first = recording.intents.len();
    recording.intents.resize(first + recording.summary.setup.players.count(), default());
    for (&seat, &intent) in &cannons {
        recording.intents[first + seat as usize] = intent;
    }
}
