//! Recordings. A saved run is one that has not ended, and a high score is one that has.

mod file;
mod playback;
mod recorder;
mod recording;
mod verify;

use bevy::prelude::*;

pub use file::{EXTENSION, FileError, MAX_TICKS, read_summary};
pub use playback::{Playback, advance, resume, seek};
pub use recorder::{Recorder, begin, begin_from};
pub use recording::{Mark, Recording, Summary};
pub use verify::{Mismatch, verify};

use crate::game::{Tick, TickSystems};

#[derive(Default)]
pub struct ReplayPlugin;

impl Plugin for ReplayPlugin {
    fn build(&self, app: &mut App) {
        let feed = playback::feed_intents.run_if(resource_exists::<Playback>);
        let record = recorder::record_tick.run_if(resource_exists::<Recorder>);
        app.add_systems(Tick, feed.in_set(TickSystems::Intent))
            .add_systems(Tick, record.in_set(TickSystems::Remember));
    }
}
