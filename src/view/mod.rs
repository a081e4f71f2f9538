//! Draws the field onto a 640x360 canvas. It reads the simulation and never writes to it.

mod brush;
mod bunkers;
mod cannons;
mod canvas;
mod effects;
mod invaders;
mod lettering;
mod particles;
mod scenery;
mod sheet;
mod warnings;

use bevy::prelude::*;

pub use canvas::Canvas;
pub use lettering::{Lettering, Type};
pub use sheet::Art;

use crate::art::palette::Ink;
use crate::game::Seat;
use crate::rules::Band;

#[derive(Default)]
pub struct ViewPlugin;

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        app.configure_sets(
            Update,
            (ViewSystems::Prepare, ViewSystems::Draw, ViewSystems::Show).chain(),
        )
        .add_plugins((
            sheet::plugin,
            lettering::plugin,
            canvas::plugin,
            brush::plugin,
            scenery::plugin,
        ))
        .add_plugins((bunkers::plugin, cannons::plugin, invaders::plugin, warnings::plugin))
        .add_plugins((particles::plugin, effects::plugin));
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Time advances, and cues become effects.
    Prepare,
    /// Systems say what is in this frame, with a `Brush`.
    Draw,
    /// That becomes sprites.
    Show,
}

/// From back to front. Bombs come after every effect, so that nothing hides one.
#[derive(Clone, Copy, Debug)]
enum Layer {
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

pub fn band_ink(band: Band) -> Ink {
    match band {
        Band::High => Ink::MIST,
        Band::Middle => Ink::YELLOW,
        Band::Low => Ink::ORANGE,
    }
}

pub fn seat_ink(seat: Seat) -> Ink {
    match seat {
        Seat::First => Ink::CYAN,
        Seat::Second => Ink::YELLOW,
    }
}
