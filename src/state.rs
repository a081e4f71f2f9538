//! The four states, and those that refine them. [`crate::session`] makes the transitions.

use bevy::prelude::*;
use bevy::state::state::{EnterSchedules, ExitSchedules};

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    MainMenu,
    Playing,
    Paused,
    GameOver,
}

/// Who plays. It is set once for each run, even to the value that it has.
#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RunSource {
    #[default]
    Nobody,
    /// Only a live run stores anything.
    Live,
    Bot,
    /// A bot that the title started by itself.
    Demo,
    Replay,
}

/// Lasts for one run. A pause does not leave it, and a restart leaves it and enters it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InRun;

impl ComputedStates for InRun {
    type SourceStates = RunSource;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = true;

    fn compute(source: RunSource) -> Option<Self> {
        (source != RunSource::Nobody).then_some(Self)
    }
}

/// What happens in each frame before the state changes and ticks run, so that input waits for no frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Devices become presses.
    Listen,
    /// A screen that waits for any press at all takes it.
    Capture,
    /// Presses become intents and requests.
    Decide,
    /// Requests get what they need from the disk, and a replay moves to where it is wanted.
    Fetch,
    /// A request becomes the next state.
    Transition,
    /// The finer states follow.
    Refine,
}

/// In `OnEnter(InRun)` and `OnExit(InRun)`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RunSystems {
    /// The run is put into the world.
    Start,
    /// Whatever reads it, from then until it goes.
    Use,
    /// It is taken out again.
    Clear,
}

#[derive(Default)]
pub struct StatePlugin;

impl Plugin for StatePlugin {
    fn build(&self, app: &mut App) {
        use FrameSystems::{Capture, Decide, Fetch, Listen, Refine, Transition};

        let frame = (Listen, Capture, Decide, Fetch, Transition, Refine).chain();
        app.init_state::<GameState>()
            .init_state::<RunSource>()
            .add_computed_state::<InRun>()
            .configure_sets(PreUpdate, frame.after(bevy::input::InputSystems))
            .configure_sets(OnEnter(InRun), (RunSystems::Start, RunSystems::Use).chain())
            .configure_sets(OnExit(InRun), (RunSystems::Use, RunSystems::Clear).chain())
            // A run is there before any of its states, and outlasts them.
            .configure_sets(
                StateTransition,
                (
                    EnterSchedules::<InRun>::default()
                        .before(EnterSchedules::<GameState>::default()),
                    ExitSchedules::<InRun>::default().after(ExitSchedules::<GameState>::default()),
                ),
            );
    }
}
