//! The course of a run: what each wave holds, when it arrives, and when it is over.

mod departure;
mod dome;
mod endless;
mod judge;
mod pick;
mod plan;
mod rain;
mod report;
mod scenes;
mod source;
mod start;
mod timeline;

use bevy::prelude::*;

use super::grace::Grace;
use super::messages::Setback;
use super::tick::AddTickMessage;
use super::{AddToChecksum, RunPhase, Tick, TickSystems};

pub use dome::Dome;
pub use plan::Plan;
pub use report::{Merit, WaveReport};
pub use source::WaveSource;
pub use start::{Airborne, CannonStart, WaveStart};

#[derive(Default)]
pub struct WavesPlugin;

impl Plugin for WavesPlugin {
    fn build(&self, app: &mut App) {
        let progress = (
            scenes::play.run_if(|phase: Res<RunPhase>| matches!(*phase, RunPhase::Scene(_))),
            judge::progress,
            pick::choose.run_if(|phase: Res<RunPhase>| matches!(*phase, RunPhase::Pick(_))),
        )
            .chain();
        app.add_tick_message::<Setback>()
            .add_systems(Tick, timeline::arrive.in_set(TickSystems::Arrive))
            .add_systems(Tick, judge::losses.in_set(TickSystems::Judge))
            .add_systems(Tick, progress.in_set(TickSystems::Progress))
            .add_to_checksum::<Dome>("dome")
            .add_to_checksum::<Grace>("grace")
            .add_to_checksum::<timeline::Timeline>("timeline");
    }
}
