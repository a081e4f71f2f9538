//! The simulation: a pure function of rules, seed and intents.
//!
//! It knows nothing of windows, devices or files. [`WaveStart::begin`] puts a run into a world,
//! [`step`] advances it by one tick, and [`Cue`] messages tell the outside what happened.

pub mod arsenal;
pub mod body;
pub mod bomb;
pub mod bullets;
pub mod bunkers;
mod checksum;
pub mod climate;
pub mod collision;
mod cue;
mod digest;
pub mod enemies;
pub mod grace;
pub mod grid;
mod intent;
pub mod loadout;
mod messages;
pub mod offers;
pub mod pickups;
pub mod player;
pub mod random;
mod run;
pub mod score;
pub mod scoring;
pub mod scrap;
pub mod streak;
mod stunts;
pub mod sweep;
mod tick;
mod twists;
pub mod waves;
pub mod wreck;

use bevy::app::plugin_group;

pub use checksum::{AddToChecksum, Checksum, Checksummed, checksum};
pub use cue::Cue;
pub use intent::{Intent, LastIntent, Seat, Steer};
pub use run::{
    Clock, Culprit, Ending, Outcome, Pick, Players, RunPhase, RunSetup, Scene, Seed, Showing,
    WaveNumber,
};
pub use tick::{IntentSource, Tick, TickSystems, step};
pub use waves::WaveStart;

plugin_group! {
    /// Everything that decides how a run goes.
    #[derive(Default)]
    pub struct SimulationPlugins {
        tick:::TickPlugin,
        player:::PlayerPlugin,
        bullets:::BulletsPlugin,
        enemies:::EnemiesPlugin,
        collision:::CollisionPlugin,
        bunkers:::BunkersPlugin,
climate:::ClimatePlugin,
        pickups:::PickupsPlugin,
        scoring:::ScoringPlugin,
        waves:::WavesPlugin,
    }
}
