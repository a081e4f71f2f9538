//! Keyboards, pads and touch: presses for the screens, and an intent for each cannon.

mod controls;
mod intents;
mod joysticks;
mod keyboard;
mod layout;
mod pads;
mod press;
mod prompts;
mod touch;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::game::{IntentSource, Tick};
use crate::settings::Settings;
use crate::state::{FrameSystems, GameState, InRun, RunSource};

pub use controls::Controls;
pub use intents::PlayerInput;
pub use joysticks::unnamed_button;
pub use layout::{ActiveBindings, KeyLabels};
pub use pads::PadSeats;
pub use press::{Device, Nav, Press};
pub use prompts::{PAUSE_SIGN, Prompts, prompts_changed};
pub use touch::{Gesture, Thumb};

#[derive(Default)]
pub struct DevicesPlugin;

impl Plugin for DevicesPlugin {
    fn build(&self, app: &mut App) {
        let rebind = || {
            layout::place_bindings
                .run_if(resource_changed::<Settings>.or_eager(resource_changed::<KeyLabels>))
        };
        let listen = (
            press::expire,
            layout::learn_labels,
            rebind(),
            keyboard::listen,
            pads::note_focus,
            pads::listen,
            touch::listen,
        );
        let live = || in_state(RunSource::Live);
        let latch = intents::latch.run_if(in_state(GameState::Playing).and_then(live()));
        app.init_resource::<Messages<Press>>()
            .add_message::<WindowFocused>()
            .init_resource::<Messages<Gesture>>()
            .init_resource::<Thumb>()
            .init_resource::<Device>()
            .init_resource::<KeyLabels>()
            .init_resource::<ActiveBindings>()
            .init_resource::<PadSeats>()
            .init_resource::<PlayerInput>()
            .add_systems(PreUpdate, listen.chain().in_set(FrameSystems::Listen))
            .add_systems(PreUpdate, latch.in_set(FrameSystems::Decide))
            // Again, so that a page is redrawn with the binding that it has just changed.
            .add_systems(PreUpdate, rebind().in_set(FrameSystems::Fetch))
            .add_systems(OnEnter(GameState::Playing), intents::forget_presses)
            .add_systems(OnExit(InRun), |mut input: ResMut<PlayerInput>| *input = default())
            .add_systems(
                Tick,
                (intents::fill, intents::follow_thumb)
                    .chain()
                    .in_set(IntentSource::Devices)
                    .run_if(live()),
            );
    }
}
