//! Writes down each tick as it is played.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Recording, Summary};
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::game::{Clock, Ending, Intent, Seat, WaveStart, checksum};

/// While this exists, the run is being recorded.
#[derive(Resource, Deref, DerefMut)]
pub struct Recorder(pub Recording);

impl Recorder {
    /// The run so far, with its summary brought up to date.
    pub fn snapshot(world: &mut World) -> Recording {
        let mut recording = world.resource::<Self>().0.clone();
        Self::catch_up(&mut recording, world);
        recording.summary.checksum = Some(checksum(world));
        recording
    }

    /// Brings an earlier copy of the run up to date but for its checksum, however long the run is.
    pub fn catch_up(copy: &mut Recording, world: &World) {
        let own = world.resource::<Self>();
        let (tick, wave) = (world.resource::<Clock>().tick, world.resource::<WaveStart>());
        copy.intents.extend(own.intents.iter().skip(copy.intents.len()));
        copy.deaths.clone_from(&own.deaths);
        if copy.wave_at(tick).tick < own.wave_at(tick).tick {
            copy.waves.clone_from(&own.waves);
        }
        copy.note(tick, wave, world.resource());
        copy.summary = Summary {
            played: Timestamp::now(),
            ticks: tick,
            wave: wave.wave,
            score: world.resource::<Score>().points,
            outcome: world.get_resource::<Ending>().map(|ending| ending.outcome),
            checksum: None,
            ..own.summary.clone()
        };
    }
}

impl Recording {
    /// Catches up with what the tick that brought the clock to `tick` did.
    fn note(&mut self, tick: u32, wave: &WaveStart, tally: &Tally) {
        if self.wave_at(tick).tick < wave.tick {
            self.add_wave(wave.clone());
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
    clock: Res<Clock>,
    wave: Res<WaveStart>,
    tally: Res<Tally>,
) {
    let recording = &mut recorder.0;
    recording.note(clock.tick - 1, &wave, &tally);
    let first = recording.intents.len();
    recording.intents.resize(first + recording.summary.setup.players.count(), default());
    for (&seat, &intent) in &cannons {
        recording.intents[first + seat as usize] = intent;
    }
}
