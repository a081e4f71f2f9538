//! A window outlives its monitor.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};

use crate::session::Request;

pub fn plugin(app: &mut App) {
    app.add_observer(loosen).add_observer(pause);
}

/// The monitor that a window was last seen on.
#[derive(Component)]
pub(super) struct ShownOn(pub Entity);

/// Bevy despawns whatever is `OnMonitor` along with it: bevyengine/bevy#24867.
fn loosen(
    linked: On<Insert<OnMonitor>>,
    mut commands: Commands,
    links: Query<&OnMonitor>,
) -> Result {
    commands
        .entity(linked.entity)
        .insert(ShownOn(links.get(linked.entity)?.0))
        .remove::<OnMonitor>();
    Ok(())
}

fn pause(_: On<Remove<Monitor>>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Pause);
}
