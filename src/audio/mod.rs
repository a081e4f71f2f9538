//! Tells the [`crate::synth`] mixer what the game is doing.

mod effects;
mod music;
mod speaker;

use bevy::prelude::*;

pub use speaker::{Feed, Speaker};

use crate::session::Judging;
use crate::state::GameState;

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
        )
        .add_systems(OnEnter(GameState::GameOver), effects::hail_a_record.after(Judging));
    }
}
