//! Every word that the game shows, from the Fluent files in `assets/words`.

mod figures;
mod loader;
mod names;

use bevy::prelude::*;
pub use i18n_embed_fl::fl;
pub use loader::{Words, languages};

use crate::settings::Settings;
use crate::state::FrameSystems;

/// Needs the [`Settings`] resource.
#[derive(Default)]
pub struct WordsPlugin;

impl Plugin for WordsPlugin {
    fn build(&self, app: &mut App) {
        let world = app.init_resource::<SystemLanguages>().world_mut();
        let mut spoken = wanted(world.resource(), world.resource());
        world.get_resource_or_insert_with(|| Words::new(&spoken));
        let follow = move |settings: Res<Settings>,
                           system: Res<SystemLanguages>,
                           mut words: ResMut<Words>| {
            if spoken != wanted(&settings, &system) {
                spoken = wanted(&settings, &system);
                *words = Words::new(&spoken);
            }
        };
        app.add_systems(
            PreUpdate,
            follow.in_set(FrameSystems::Fetch).run_if(resource_changed::<Settings>),
        );
    }
}

/// The desktop's or the browser's, best first.
#[derive(Resource, Default)]
pub struct SystemLanguages(pub Vec<String>);

fn wanted(settings: &Settings, system: &SystemLanguages) -> Vec<String> {
    settings.language.iter().chain(&system.0).cloned().collect()
}
