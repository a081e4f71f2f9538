//! Leaves only once the run is on the disk, or the player has been told that it is not.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::{Request, autosave, last_resort};
use crate::host::Host;
use crate::notice::{Notice, Unsaved};
use crate::state::{FrameSystems, GameState};
use crate::storage::{Disk, Store};
use crate::text::printable;
use crate::words::Words;

/// For this long after the warning, quitting again leaves without the run.
const WARNING_HOLDS: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    let asked = |mut requests: MessageReader<Request>,
                 mut closes: MessageReader<WindowCloseRequested>| {
        requests.read().filter(|request| matches!(request, Request::Quit)).count()
            + closes.read().count()
            > 0
    };
    // A paused or ended run was saved as it stopped.
    let save = || autosave::save.run_if(in_state(GameState::Playing));
    app.add_message::<WindowCloseRequested>()
        .add_systems(
            PreUpdate,
            (save(), quit_if_saved)
                .chain()
                .in_set(FrameSystems::Fetch)
                .run_if(asked.and_then(resource_equals(Host::Desktop))),
        )
        .add_systems(OnExit(GameState::Paused), |mut commands: Commands| {
            commands.remove_resource::<QuitAsked>()
        })
        .add_systems(
            Last,
            (save(), last_resort::disarm, report_losses)
                .chain()
                .after(bevy::window::ExitSystems)
                .run_if(on_message::<AppExit>),
        );
}

/// Present while the game is paused because of Q.
#[derive(Resource)]
pub struct QuitAsked;

fn quit_if_saved(
    disk: Res<Disk>,
    time: Res<Time<Real>>,
    mut warned: Local<Option<Duration>>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
    mut exit: MessageWriter<AppExit>,
) {
    let is_a_run =
        |failure: &Notice| matches!(failure, Notice::CannotSave { what: Unsaved::Run, .. });
    let insists = warned.is_some_and(|at| time.elapsed() - at < WARNING_HOLDS);
    if insists || disk.now(Store::flush).is_some_and(|failures| !failures.iter().any(is_a_run)) {
        exit.write(AppExit::Success);
    } else {
        *warned = Some(time.elapsed());
        notices.write(Notice::QuitWouldLose);
        requests.write(Request::Pause);
    }
}

/// The window is going, so the terminal is the only place left to say it.
fn report_losses(disk: Res<Disk>) {
    for failure in disk.now(Store::flush).unwrap_or_default() {
        error!("{}", printable(&failure.text(&Words::default())));
    }
}
