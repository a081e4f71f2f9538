//! Plays the [`crate::synth`] mixer as one endless stream, and tells it what the game is doing.

mod effects;
mod music;
mod stream;

use bevy::prelude::*;

pub use stream::{Speaker, SpeakerPlugin};

/// Needs the [`Speaker`] resource.
#[derive(Default)]
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            Update,
            (
                music::conduct,
                effects::play_cues,
                effects::play_menus,
                effects::repeat_while_lasting,
            )
                .chain(),
        );
    }
}
