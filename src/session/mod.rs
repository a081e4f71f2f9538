//! Runs as the player meets them: started, paused, saved, continued and watched.

mod autosave;
mod impact;
mod last_resort;
mod launch;
mod order;
mod pace;
mod quit;
mod request;
mod result;
mod rival;
mod sharing;
mod shortcuts;
mod transitions;

use bevy::prelude::*;

use crate::host::Host;

pub use impact::HitStop;
pub use last_resort::LastResort;
pub use order::{Luck, RunOrder};
pub use pace::{GetReady, Transport};
pub use quit::QuitAsked;
pub use request::{Launch, OpenStored, Request};
pub use result::{Judging, RunResult};
pub use rival::{GhostStage, Rival};
pub use sharing::{CopyText, Export, PickFiles};

#[derive(Default)]
pub struct SessionPlugin;

impl Plugin for SessionPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Host>()
            .add_message::<Request>()
            .add_message::<OpenStored>()
            .add_plugins((
                transitions::plugin,
                launch::plugin,
                pace::plugin,
                impact::plugin,
                shortcuts::plugin,
                autosave::plugin,
                last_resort::plugin,
                result::plugin,
                quit::plugin,
                rival::plugin,
                sharing::plugin,
            ));
    }
}
