//! Draws the field onto the canvas. It reads the simulation and never writes to it.

mod backdrops;
mod bands;
mod batches;
mod brush;
mod bunkers;
mod cannons;
mod canvas;
mod climate;
mod effects;
mod fire;
mod inks;
mod invaders;
mod layers;
mod lettering;
mod numbers;
mod panels;
mod particles;
mod projection;
mod pull;
mod scenery;
mod sheet;
mod stage;
mod stakes;
mod texture;
mod warnings;
mod wreck;

use bevy::prelude::*;

pub use brush::Stamps;

pub use inks::{band_ink, seat_ink};
pub use layers::ViewSystems;
pub use lettering::Typeface;
pub use projection::ProjectionPlugin;
pub use sheet::Art;
pub use stage::Stage;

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
            panels::plugin,
        ))
        .add_plugins((stage::plugin, backdrops::plugin, bands::plugin, climate::plugin))
        .add_plugins((pull::plugin, wreck::plugin, numbers::plugin))
        .add_plugins((bunkers::plugin, cannons::plugin, invaders::plugin, warnings::plugin))
        .add_plugins((stakes::plugin, fire::plugin, particles::plugin, effects::plugin));
    }
}

/// Makes every texture anew, after the art has been reloaded.
#[cfg(feature = "dev")]
pub fn repaint(world: &mut World) {
    let (art, panel) = (Art::from_world(world), panels::Panels::from_world(world));
    world.insert_resource(art);
    world.insert_resource(panel);
    world.insert_resource(backdrops::BakedBackdrops::default());
}
