//! Plays a recording back, to any tick and at the cost of one wave at most.

use bevy::prelude::*;

use super::{Recorder, Recording};

use crate::game::score::Score;
use crate::game::{self, Clock, Cue, Ending, Intent, Seat, WaveStart, checksum};

/// While this exists, the recording plays every cannon.
#[derive(Resource, Deref)]
pub struct Playback(pub Recording);

impl Playback {
    /// Puts the recording's first tick into the world.
    pub fn start(world: &mut World, recording: Recording) {
        let first = recording.waves[0].clone();
        world.remove_resource::<Recorder>();
        world.insert_resource(recording.rules.clone());
        world.insert_resource(recording.summary.setup);
        world.insert_resource(Self(recording));
        first.begin(world);
    }

    /// Stops playing back, and records on from this tick.
    pub fn take_over(world: &mut World) {
        if let Some(Self(mut recording)) = world.remove_resource::<Self>() {
            recording.truncate(world.resource::<Clock>().tick);
            world.insert_resource(Recorder(recording));
        }
    }
}

pub(super) fn feed_intents(
    playback: Res<Playback>,
    clock: Res<Clock>,
    mut cannons: Query<(&Seat, &mut Intent)>,
) {
    for (&seat, mut intent) in &mut cannons {
        *intent = playback.intent(clock.tick, seat);
    }
}

/// Plays one tick of the run in the world, and says whether there are more.
///
/// Should a recording ever drift, each of its waves starts from what was stored.
pub fn advance(world: &mut World) -> bool {
    let Some(length) = world.get_resource::<Playback>().map(|playback| playback.summary.ticks)
    else {
        game::step(world);
        return !world.contains_resource::<Ending>();
    };
    if world.resource::<Clock>().tick >= length {
        return false;
    }
    game::step(world);
    let (playback, tick) = (world.resource::<Playback>(), world.resource::<Clock>().tick);
    let ended = world.contains_resource::<Ending>();
    let next = playback.waves.get(playback.waves.partition_point(|wave| wave.tick < tick));
    match next.filter(|wave| wave.tick == tick || ended) {
        Some(wave) if !wave.plays_like(world.resource()) => wave.clone().begin(world),
        None if ended => return false,
        _ => {}
    }
    world.resource::<Clock>().tick < length
}

/// Brings a playback to `tick`, without a sound or a spark from the ticks on the way.
pub fn seek(world: &mut World, tick: u32) {
    let (playback, now) = (world.resource::<Playback>(), world.resource::<Clock>().tick);
    let tick = tick.min(playback.summary.ticks);
    let wave = playback.wave_at(tick);
    let current = world.resource::<WaveStart>();
    if !(wave.tick..=tick).contains(&now) || current.tick <= wave.tick && !wave.plays_like(current)
    {
        wave.clone().begin(world);
    }
    for _ in world.resource::<Clock>().tick..tick {
        game::step(world);
    }
    world.resource_mut::<Messages<Cue>>().clear();
}

/// Puts a saved run into the world to be played on, and says whether it is at its exact tick.
///
/// One that no longer plays out as it did resumes at the start of its wave.
pub fn resume(world: &mut World, recording: Recording) -> bool {
    let (summary, wave_start) =
        (recording.summary.clone(), recording.wave_at(recording.summary.ticks).tick);
    Playback::start(world, recording);
    seek(world, summary.ticks);
    let exact = summary.checksum.is_none_or(|stored| stored == checksum(world))
        && summary.score == world.resource::<Score>().points
        && !world.contains_resource::<Ending>();
    if !exact {
        world.resource::<Playback>().wave_at(wave_start).clone().begin(world);
    }
    Playback::take_over(world);
    let tick = world.resource::<Clock>().tick;
    world.resource_mut::<Recorder>().summary.lineage.continue_from(tick);
    exact
}
