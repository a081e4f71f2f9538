//! The four states, and the smaller values that refine them. [`crate::session`] makes the transitions.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    MainMenu,
    Playing,
    Paused,
    GameOver,
}

/// Holds while a run is on screen. Unlike `Playing`, it is not left by a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InRun;

impl ComputedStates for InRun {
    type SourceStates = GameState;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(state: GameState) -> Option<Self> {
        (state != GameState::MainMenu).then_some(Self)
    }
}

/// Which page shows inside `MainMenu` or `Paused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Title,
    CoOp,
    Practice,
    ContinueOrNew,
    Scores,
    Replays,
    Settings,
    Controls,
    Pause,
    ConfirmRestart,
}

/// Who plays. It is set anew for each run, and only a live run stores anything.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RunSource {
    #[default]
    Live,
    /// A demo is one that the title started by itself.
    Bot {
        demo: bool,
    },
    Replay,
}

/// What happens in each frame before the state changes and ticks run, so that input waits for no frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Devices become presses.
    Listen,
    /// Presses become intents and requests.
    Decide,
    /// Requests become transitions.
    Obey,
}

/// Something that the player has to be told, whatever is on screen.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub String);

#[derive(Default)]
pub struct StatePlugin;

impl Plugin for StatePlugin {
    fn build(&self, app: &mut App) {
        let frame = (FrameSystems::Listen, FrameSystems::Decide, FrameSystems::Obey).chain();
        app.init_state::<GameState>()
            .add_computed_state::<InRun>()
            .init_resource::<RunSource>()
            .add_message::<Notice>()
            .configure_sets(
                PreUpdate,
                frame.after(bevy::input::InputSystems).after(bevy::ui::UiSystems::Focus),
            );
    }
}
