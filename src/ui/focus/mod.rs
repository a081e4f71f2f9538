//! One focus for menus, the result and the cards, moved by keyboard, pad, mouse and touch alike.

mod choice;
mod guard;
mod highlight;
mod navigate;
mod pointer;

use bevy::input::mouse::MouseWheel;
use bevy::input_focus::InputFocusPlugin;
use bevy::prelude::*;

pub use choice::{
    Asks, Choice, Choices, Chosen, Dial, Dismissed, FocusGroup, Hotkey, MenuCue, Turned,
};
pub use guard::{Guard, WhenArmed};
pub use highlight::lit;
pub use pointer::{Clickable, Clicked, Modal};

use crate::state::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<InputFocusPlugin>() {
        app.add_plugins(InputFocusPlugin);
    }
    let operate = (
        guard::count,
        guard::follow_skips,
        navigate::by_press,
        navigate::by_wheel,
        pointer::by_mouse,
        pointer::by_touch,
    );
    app.add_message::<MenuCue>()
        .add_message::<CursorMoved>()
        .add_message::<MouseWheel>()
        .add_plugins((choice::plugin, guard::plugin, highlight::plugin, pointer::plugin))
        .add_systems(PreUpdate, operate.chain().in_set(FrameSystems::Decide));
}
