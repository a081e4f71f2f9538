//! The order in which the view works, and in which it stacks what it draws.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Time advances, and cues become effects.
    Prepare,
    /// Systems say what is in this frame, with a `Brush`.
    Draw,
    /// That becomes meshes.
    Show,
}

/// From back to front. Bombs come after every effect, so that nothing hides one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Backdrop,
    Air,
    Hull,
    Bunker,
    Invader,
    Cannon,
    Shot,
    Effect,
    Score,
    Warning,
    Bomb,
    Panel,
}
