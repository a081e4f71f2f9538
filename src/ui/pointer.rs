//! Keeps the mouse pointer off the field while the keyboard or a pad is in use.

use bevy::prelude::*;
use bevy::window::CursorOptions;

use crate::input::Press;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show(false).run_if(on_message::<Press>), show(true).run_if(on_message::<CursorMoved>))
            .chain(),
    );
}

fn show(visible: bool) -> impl Fn(Single<&mut CursorOptions>) {
    move |pointer| {
        _ = pointer.into_inner().map_unchanged(|pointer| &mut pointer.visible).set_if_neq(visible)
    }
}
