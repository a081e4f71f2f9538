//! Re-runs a recording from its seed and intents, and checks everything else that it claims.

use bevy::prelude::*;

use super::{Mark, Playback, Recording};
use crate::game::score::Score;

use crate::game::{self, Clock, Cue, Ending, WaveNumber, WaveStart, checksum};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("the stored start of wave {} is not where its intents lead", .0.0)]
    WaveStart(WaveNumber),
    #[error("the run ends at tick {0}, before its intents do")]
    EndsEarly(u32),
    #[error("the stored {0} is not where its intents lead")]
    Result(&'static str),
    #[error("it claims to be ranked, but starts late")]
    NotRanked,
}

/// Leaves the world at the tick where the check stopped.
pub fn verify(world: &mut World, recording: Recording) -> Result<(), Mismatch> {
    let (claimed, mut stored) =
        (recording.summary.clone(), recording.waves.clone().into_iter().peekable());
    // A retry opens with what an earlier run had earned, which this recording cannot show.
    let opening = WaveStart::opening(&recording.rules, &claimed.setup);
    if let Some(first) = stored
        .next()
        .filter(|first| !first.plays_like(&opening) && !claimed.marks.contains(&Mark::Retried))
    {
        return Err(Mismatch::WaveStart(first.wave));
    }
    if claimed.is_ranked() && claimed.setup.first_wave != WaveNumber::default() {
        return Err(Mismatch::NotRanked);
    }
    if claimed.edition != recording.rules.mode(claimed.setup.mode).edition {
        return Err(Mismatch::Result("edition"));
    }
    Playback::start(world, recording);
    for tick in 1..=claimed.ticks {
        game::step(world);
        world.resource_mut::<Messages<Cue>>().clear();
        if world.resource::<Clock>().tick < tick {
            return Err(Mismatch::EndsEarly(tick - 1));
        }
        if let Some(start) = stored.next_if(|start| start.tick == tick)
            && !start.plays_like(world.resource())
        {
            return Err(Mismatch::WaveStart(start.wave));
        }
    }
    let last = world.resource::<WaveStart>();
    if world.resource::<Playback>().waves.last().is_none_or(|stored| stored.tick != last.tick) {
        return Err(Mismatch::WaveStart(last.wave));
    }
    let checks = [
        ("score", claimed.score == world.resource::<Score>().points),
        ("wave", claimed.wave == *world.resource()),
        ("outcome", claimed.outcome == world.get_resource::<Ending>().map(|ending| ending.outcome)),
        ("checksum", claimed.checksum.is_none_or(|claimed| claimed == checksum(world))),
    ];
    checks
        .into_iter()
        .find(|&(_, holds)| !holds)
        .map_or(Ok(()), |(what, _)| Err(Mismatch::Result(what)))
}
