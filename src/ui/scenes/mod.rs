//! The words over the scenes between fights. Each follows its scene's progress, and keeps no clock.

mod captions;
mod credits;
mod skip;
mod tally;
mod timing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        captions::plugin,
        credits::plugin,
        skip::plugin,
        tally::plugin,
        timing::plugin,
    ));
}
