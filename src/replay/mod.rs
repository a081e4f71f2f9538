//! Recordings. A saved run is one that has not ended, and a high score is one that has.

mod error;
mod file;
mod lineage;
mod opening;
mod playback;
mod recorder;
mod recording;
mod soundness;
mod stored;
mod summary;
mod verify;
mod version_1;

use bevy::prelude::*;

pub use error::FileError;
pub use file::{EXTENSION, read_summary};
pub use lineage::{Lineage, Owner, Sitting};
pub use opening::{begin, begin_from};
pub use playback::{Playback, advance, resume, seek};
pub use recorder::Recorder;
pub use recording::{MAX_TICKS, Recording};
pub use summary::{Mark, Summary};
pub use verify::{Mismatch, verify};

use crate::game::{IntentSource, Tick, TickSystems};

#[derive(Default)]
pub struct ReplayPlugin;

impl Plugin for ReplayPlugin {
    fn build(&self, app: &mut App) {
        let feed = playback::feed_intents.run_if(resource_exists::<Playback>);
        let record = recorder::record_tick.run_if(resource_exists::<Recorder>);
        app.add_systems(Tick, feed.in_set(IntentSource::Replay))
            .add_systems(Tick, record.in_set(TickSystems::Remember));
    }
}
