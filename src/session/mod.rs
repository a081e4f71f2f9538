//! Runs as the player meets them: started, paused, saved, continued and watched.

mod autosave;
mod order;
mod pace;
mod shortcuts;
mod transitions;

use bevy::prelude::*;

pub use order::RunOrder;
pub use pace::Transport;
pub use shortcuts::{QuitAsked, ResultGuard};
pub use transitions::{Request, RunResult};

use crate::state::FrameSystems;

#[derive(Default)]
pub struct SessionPlugin;

impl Plugin for SessionPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Request>()
            .add_plugins((pace::plugin, shortcuts::plugin, autosave::plugin))
            .add_systems(PreUpdate, transitions::obey.in_set(FrameSystems::Obey));
    }
}
