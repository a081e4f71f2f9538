//! Every word that the game shows, from the Fluent files in `assets/words`.

mod loader;
mod names;

use bevy::prelude::*;
pub use i18n_embed_fl::fl;
pub use loader::Words;

#[derive(Default)]
pub struct WordsPlugin;

impl Plugin for WordsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Words>();
    }
}
