//! Keyboards and pads: presses for the menus, and an intent for each cannon.

mod cannon;
mod labels;
mod presses;

use bevy::prelude::*;

pub use cannon::{Helm, Seating};
pub use labels::{KeyLabels, Prompts};
pub use presses::{Device, Nav, Press};

use crate::game::{Tick, TickSystems};
use crate::state::{FrameSystems, GameState, RunSource};

#[derive(Default)]
pub struct DevicesPlugin;

impl Plugin for DevicesPlugin {
    fn build(&self, app: &mut App) {
        let live = || resource_equals(RunSource::Live);
        app.init_resource::<Messages<Press>>()
            .init_resource::<Device>()
            .init_resource::<KeyLabels>()
            .init_resource::<Helm>()
            .add_systems(
                PreUpdate,
                (presses::expire, presses::from_keys, presses::from_pads, cannon::seat_pads)
                    .chain()
                    .in_set(FrameSystems::Listen),
            )
            .add_systems(
                PreUpdate,
                cannon::latch
                    .in_set(FrameSystems::Decide)
                    .run_if(in_state(GameState::Playing).and_then(live())),
            )
            .add_systems(OnEnter(GameState::Playing), cannon::forget_presses)
            .add_systems(Tick, cannon::fill_intents.in_set(TickSystems::Intent).run_if(live()));
    }
}
