//! The pages of the title and the pause menu, one to a file.

mod attract;
mod build;
mod cannon_dial;
mod co_op;
mod confirm_delete;
mod confirm_restart;
mod controls;
mod files;
mod friends;
mod manual;
mod new_run;
mod own_rules;
mod pause;
mod practice;
mod replays;
mod run_rows;
mod saved_run;
mod saved_runs;
mod scores;
mod settings;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, attract::plugin, own_rules::plugin, new_run::plugin))
        .add_plugins((co_op::plugin, practice::plugin, scores::plugin, replays::plugin))
        .add_plugins((saved_runs::plugin, saved_run::plugin, confirm_delete::plugin))
        .add_plugins((pause::plugin, confirm_restart::plugin, settings::plugin, controls::plugin))
        .add_plugins((
            build::plugin,
            files::plugin,
            friends::plugin,
            manual::plugin,
            run_rows::plugin,
        ));
}
